// The reviewer's judgements of verdicts, which download as the labelled rows that `factzoo calibrate` takes.
import { documentsOf, keepDocuments } from "./checking.js";
import { counted, find, saveFile, setText } from "./dom.js";
import { keysUnder, load, remove, save } from "./storage.js";

const ROWS_TO_CALIBRATE = 30;
const [right, wrong, truth, totals] = ["#right", "#wrong", "#truth", "#marks"].map(find);
let result;
let claim;

export const allMarks = () => keysUnder("mark/").map(load);

// A mark belongs to a claim in its context, against its documents. It outlasts edits elsewhere in the text.
const markKey = () => `mark/${JSON.stringify([result.evidence, claim.context, claim.claim])}`;

const agrees = (label) =>
  label === claim.predicted_label || (label === "unsupported" && claim.predicted_label !== "SUPPORTS");

function setLabel(label) {
  // The whole text goes with it, so that calibrating reads the claim exactly as this check did.
  const place = result.byLine
    ? { text: claim.claim }
    : { text: result.text, claim_span: [claim.start, claim.end], question: result.question };
  const { predicted_label, score } = claim;
  // Another tab may have found them unused, and removed them.
  if (!allMarks().some((each) => each.evidence === result.evidence)) keepDocuments(result);
  if (label) save(markKey(), { claim: claim.claim, label, predicted_label, score, ...place, evidence: result.evidence });
  else remove(markKey());
  showMark(result, claim);
  showTotals();
}

export function showMark(ofResult, ofClaim) {
  [result, claim] = [ofResult, ofClaim];
  const label = load(markKey())?.label;
  right.ariaPressed = Boolean(label) && agrees(label);
  wrong.ariaPressed = Boolean(label) && !agrees(label);
  truth.hidden = wrong.ariaPressed !== "true";
  for (const option of truth.options) option.hidden = option.disabled = agrees(option.value);
  truth.value = label;
}

function showTotals() {
  const count = keysUnder("mark/").length;
  const advice = count < ROWS_TO_CALIBRATE ? `Calibrating needs ${ROWS_TO_CALIBRATE}.` : "That is enough for factzoo calibrate.";
  totals.hidden = !count;
  setText(totals.firstElementChild, `${counted(count, "verdict")} marked. ${advice}`);
}

right.addEventListener("click", () => setLabel(right.ariaPressed !== "true" && claim.predicted_label));
wrong.addEventListener("click", () => {
  const opposite = claim.predicted_label === "SUPPORTS" ? "unsupported" : "SUPPORTS";
  setLabel(wrong.ariaPressed !== "true" && opposite);
});
truth.addEventListener("change", () => setLabel(truth.value));

find("#download-marks").addEventListener("click", () => {
  const lines = allMarks().map(({ evidence, ...row }) => {
    const documents = documentsOf({ evidence }) ?? undefined;
    return `${JSON.stringify({ ...row, documents })}\n`;
  });
  saveFile("marks.jsonl", new Blob(lines));
});
showTotals();
