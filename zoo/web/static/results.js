// The column beside the text: the score of the whole, and a card for each claim.
import { isChecked, toneOf } from "./checking.js";
import { counted, element, find, fromServer, percent, setText } from "./dom.js";
import { replaceStretch } from "./editor.js";
import { showMark } from "./marks.js";
import { shiftBetween } from "./offsets.js";
import { centreHighlight, showSource } from "./source.js";

const column = find("#results");
const [summary, overall, progress, scroller] = [".summary", ".overall", "progress", ".scroller"].map((each) =>
  column.querySelector(each),
);
const [list, tools, stale] = ["#findings", "#tools", "#stale"].map(find);
const toolsHome = tools.parentElement;
const cardSources = new WeakMap();

function showSummary(result, { isRunning, staleness }) {
  const claims = result?.claims ?? [];
  const done = claims.filter(isChecked).length;
  progress.hidden = !isRunning;
  if (result && !("score" in result)) {
    Object.assign(progress, { max: claims.length || 1, value: done });
    setText(overall, `Checked ${done} of ${counted(claims.length, "claim")}…`);
  } else if (result) {
    progress.removeAttribute("value");
    const [tone, name] = result.grounded ? ["supports", "Grounded"] : ["refutes", "Not grounded"];
    const badge = element("span", { className: `badge ${tone}` }, name);
    const score = claims.length ? ` Score: ${percent(result.score)}` : " It asserts nothing.";
    overall.title = "The chance that all of it is supported. The weakest claim sets it.";
    if (overall.textContent !== name + score) overall.replaceChildren(badge, score);
  } else {
    progress.removeAttribute("value");
    setText(overall, "Checking…");
  }
  for (const label of summary.querySelectorAll(".totals label")) {
    const tone = label.querySelector("input").value;
    setText(label.querySelector(".count"), `${claims.filter((each) => tone === "all" || toneOf(each) === tone).length}`);
  }
  stale.hidden = !staleness;
  setText(stale, staleness ? `Out of date: ${staleness}` : "");
  summary.classList.toggle("stale", Boolean(staleness));
}

function newCard(claim) {
  const card = claim.html
    ? fromServer(claim.html).firstElementChild
    : element("article", { className: "finding card waiting source", dir: "auto" }, `Waiting: ${claim.claim}`);
  card.tabIndex = 0;
  cardSources.set(card, claim.html ?? claim.claim);
  return card;
}

// Cards that have not changed stay in place, and so does the keyboard's focus.
function showCards(claims, shiftOf, chosen) {
  claims.forEach((claim, at) => {
    const card = list.children[at];
    if (!card) list.append(newCard(claim));
    else if (cardSources.get(card) !== (claim.html ?? claim.claim)) card.replaceWith(newCard(claim));
    list.children[at].classList.toggle("chosen", at === chosen);
    list.children[at].classList.toggle("edited", shiftOf(claim) === undefined);
  });
  while (list.children.length > claims.length) list.lastElementChild.remove();
}

function showTools(result, chosen, shift) {
  const [claim, card] = [result?.claims[chosen], list.children[chosen]];
  if (!claim || !isChecked(claim)) return toolsHome.append(tools);
  const buttons = (shift === undefined ? [] : claim.corrections).map(({ start, end, claimed, found }) => {
    const onclick = () => replaceStretch(start + shift, end + shift, found);
    return element("button", { type: "button", onclick }, `Change ${claimed} to ${found}`);
  });
  const corrections = tools.querySelector("#corrections");
  const signature = JSON.stringify([claim.corrections, shift]);
  if (corrections.dataset.signature !== signature) corrections.replaceChildren(...buttons);
  corrections.dataset.signature = signature;
  showMark(result, claim);
  showSource(result, claim);
  if (tools.parentElement === card) return;
  card.insertBefore(tools, card.querySelector("details"));
  centreHighlight();
}

// `text` is what the editor holds now. `staleness` says why the result is out of date, if it is.
export function showResult(result, { text, chosen, isRunning, staleness, canEdit }) {
  summary.hidden = !result && !isRunning;
  column.querySelector(".empty").hidden = !summary.hidden;
  showSummary(result, { isRunning, staleness });
  const shiftOf = shiftBetween(result?.text ?? "", text);
  showCards(result?.claims ?? [], shiftOf, chosen);
  showTools(result, chosen, canEdit && result?.claims[chosen] ? shiftOf(result.claims[chosen]) : undefined);
  find("#notes").replaceChildren(...(result?.unread ?? []).map((note) => element("p", { className: "notice" }, note)));
  const skipped = (result?.skipped ?? []).filter((each) => each.reason !== "markup");
  const line = (each) => [`Not checked (${each.reason}), line ${each.line}: `, element("bdi", {}, each.text)];
  find("#skipped").replaceChildren(...skipped.map((each) => element("p", { className: "source" }, ...line(each))));
}

// Scrolls the column alone, so that the text stays where it is.
export function revealCard(position) {
  const card = list.children[position];
  if (!card) return;
  if (!card.checkVisibility()) summary.querySelector("[value=all]").checked = true;
  scroller.scrollTop = card.offsetTop;
}

// The positions of the claims that the filter lets through.
export const visibleClaims = () => [...list.children].flatMap((card, at) => (card.checkVisibility() ? [at] : []));

export function onCardChosen(listener) {
  function choose(event) {
    const card = event.target.closest(".finding");
    if (card && !card.matches(".chosen")) listener([...list.children].indexOf(card));
  }
  list.addEventListener("click", choose);
  list.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && choose(event));
}
