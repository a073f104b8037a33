// Joins the parts of the review: it shows the draft, or else the chosen answer of an open log.
import { forgetDocumentsExcept, isChecked } from "./checking.js";
import { find, setText } from "./dom.js";
import { downloadDraft, downloadLog } from "./downloads.js";
import * as drafts from "./draft.js";
import { area, claimAtCaret, revealChosen, scrollBoxToChosen, showMarks } from "./editor.js";
import { submitOnControlEnter } from "./forms.js";
import * as logs from "./log.js";
import { allMarks } from "./marks.js";
import { onCardChosen, revealCard, showResult, visibleClaims } from "./results.js";

const { draft } = drafts;
const { log } = logs;
const [section, form] = ["#check", "#draft"].map(find);
const { question, byLine } = form.elements;
const alert = form.querySelector("[role=alert]");
const isSideBySide = matchMedia("(min-width: 56rem)");

let shown;
// The position of the claim that the reviewer has chosen, and of the one that is open.
let picked;
let open;
let problem = "";

const currentResult = () => shown.partial ?? shown.result;

function weakest(result) {
  const scores = (result?.claims ?? []).map((claim) => (isChecked(claim) ? claim.score : 2));
  return scores.length && "score" in result ? scores.indexOf(Math.min(...scores)) : 0;
}

export function redraw() {
  const work = logs.chosenAnswer() ?? draft;
  const [isDraft, isOther] = [work === draft, work !== shown];
  if (isOther) [shown, picked] = [work, undefined];
  section.classList.toggle("in-log", !isDraft);
  section.classList.toggle("own-documents", Boolean(work.documents));
  for (const [field, value] of [[area, work.text], [question, work.question]]) {
    if (field.value !== value) field.value = value;
    field.readOnly = !isDraft;
  }
  byLine.checked = draft.byLine;
  find("#restore").hidden = !drafts.setAside().length;
  setText(alert, problem || work.problem || log.problem || "");

  const result = currentResult();
  if (result && picked !== undefined && document.activeElement === area) picked = claimAtCaret(result) ?? picked;
  const chosen = picked < result?.claims.length ? picked : weakest(result);
  const staleness = isDraft ? drafts.staleness() : logs.isOutdated(work) && "the documents have changed. Check again.";
  showMarks(result, chosen);
  showResult(result, { text: work.text, chosen, isRunning: work.isRunning, staleness, canEdit: isDraft });
  for (const button of find("#downloads").children) button.disabled = !work.result;
  if ((isOther || chosen !== open) && !section.hidden) {
    revealCard(chosen);
    if (document.activeElement !== area) scrollBoxToChosen();
  }
  open = section.hidden || !result ? undefined : chosen;
}

function choose(position) {
  if (position === undefined) return;
  picked = position;
  logs.keepChosenAnswer();
  redraw();
}

// Shows what went wrong with anything but a check.
async function attempt(action) {
  problem = "";
  await action().catch((error) => (problem = error.message));
  redraw();
  if (problem) alert.scrollIntoView({ block: "nearest" });
}

async function checkAndShow(check) {
  [picked, problem] = [undefined, ""];
  const revealResults = () => find(".summary").scrollIntoView({ block: isSideBySide.matches ? "nearest" : "start" });
  const checked = check();
  revealResults();
  await checked;
  if (alert.textContent) alert.scrollIntoView({ block: "nearest" });
  else if (picked === undefined) revealResults();
}

submitOnControlEnter(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (shown === draft) checkAndShow(drafts.checkDraft);
  else logs.checkLog();
});
form.addEventListener("input", ({ target }) => {
  problem = "";
  if (![area, question, byLine].includes(target)) return redraw();
  if (target === area) picked ??= open;
  drafts.edit({ text: area.value, question: question.value, byLine: byLine.checked });
});
for (const type of ["click", "keyup"])
  area.addEventListener(type, (event) => {
    if (!event.key || /^(Arrow|Home|End|Page)/.test(event.key)) choose(claimAtCaret(currentResult()));
  });
onCardChosen((position) => {
  choose(position);
  if (isSideBySide.matches && shown === draft) revealChosen();
});
find(".totals").addEventListener("change", () => visibleClaims().includes(open) || choose(visibleClaims()[0]));

find("#example")?.addEventListener("click", () => checkAndShow(drafts.useExample));
find("#restore").addEventListener("click", drafts.restore);
find("#open-log").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) attempt(() => logs.openLog(file).finally(() => (target.value = "")));
});
find("#downloads").addEventListener("click", ({ target: { value } }) => {
  if (value) attempt(() => (shown === draft ? downloadDraft(value, draft.result) : downloadLog(value, log)));
});
find("#tools").addEventListener("click", () => logs.keepChosenAnswer());

const KEYS = {
  n: () => choose(visibleClaims().find((position) => position > open) ?? visibleClaims()[0]),
  p: () => choose(visibleClaims().findLast((position) => position < open) ?? visibleClaims().at(-1)),
  r: () => find("#findings #right")?.click(),
  w: () => find("#findings #wrong")?.click(),
};
section.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches(":read-write, select")) return;
  // Otherwise the caret would choose the claim again.
  if (event.target !== area) KEYS[event.key.toLowerCase()]?.();
});

for (const { changes } of [drafts, logs]) changes.addEventListener("change", redraw);
forgetDocumentsExcept([...[draft, ...drafts.setAside(), ...log.answers].map((each) => each.result), ...allMarks()]);
