// The text, marked by verdict. A transparent text area lies on the marks, so editing is the browser's own.
import { toneOf } from "./checking.js";
import { element, find } from "./dom.js";
import { codePoints, shiftBetween, stringIndex } from "./offsets.js";

export const area = find(".editor textarea");
const marks = find(".editor .marks");

// The claims and skipped stretches that no edit has touched, where they stand now.
function stretchesOf(result) {
  if (!result) return [];
  const shiftOf = shiftBetween(result.text, area.value);
  return [...result.claims.map((claim, position) => ({ ...claim, position })), ...result.skipped]
    .map((each) => ({ ...each, shift: shiftOf(each) }))
    .filter((each) => each.shift !== undefined)
    .sort((a, b) => a.start - b.start);
}

export function showMarks(result, chosen) {
  const letters = [...area.value];
  let done = 0;
  const upTo = (end) => letters.slice(done, (done = Math.max(done, end))).join("");
  const nodes = [];
  for (const each of stretchesOf(result)) {
    nodes.push(upTo(each.start + each.shift));
    const className = each.reason ? "skipped" : `claim ${toneOf(each)}${each.position === chosen ? " chosen" : ""}`;
    const span = element("span", { className });
    for (const [start, end] of each.spans ?? [])
      span.append(upTo(start + each.shift), element("u", {}, upTo(end + each.shift)));
    span.append(upTo(each.end + each.shift));
    nodes.push(span);
  }
  // Without the space, an empty last line would have no height.
  marks.replaceChildren(...nodes, upTo(letters.length), " ");
}

export function claimAtCaret(result) {
  const caret = codePoints(area.value, area.selectionStart);
  const holds = (each) => each.start + each.shift <= caret && caret <= each.end + each.shift;
  return stretchesOf(result).find((each) => !each.reason && holds(each))?.position;
}

export function revealChosen() {
  marks.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
}

// A logged answer has a box of limited height. This scrolls that box, and not the page.
export function scrollBoxToChosen() {
  const [box, chosen] = [marks.parentElement, marks.querySelector(".chosen")];
  box.scrollTop = chosen ? chosen.offsetTop - (box.clientHeight - chosen.offsetHeight) / 2 : 0;
}

export function replaceStretch(start, end, text) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(stringIndex(area.value, start), stringIndex(area.value, end));
  // Unlike setRangeText, this can be undone.
  document.execCommand("insertText", false, text);
}
