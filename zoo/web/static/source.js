// The chosen claim's source: the cited sentence highlighted in its document, or on the image of its PDF page.
import { documentsOf } from "./checking.js";
import { pdfNamed } from "./documents.js";
import { element, find } from "./dom.js";
import { formOf, postForJson } from "./server.js";

const viewer = find("#viewer");
const [caption, numbers, pane] = ["bdi", "[role=group]", ".document"].map((each) => viewer.querySelector(each));
// Someone who holds an arrow key down passes many claims, whose sources need not be fetched.
const DELAY_MS = 120;
let shown;
let latest;

const note = (text) => element("p", { className: "source" }, text);

async function textNodes({ document, line, location, text }, documents, signal) {
  const holdsIt = (file) => file.factzoo_pages?.some(([id]) => id === document) ?? true;
  const body = { document, line, location, text, documents: documents?.filter(holdsIt) ?? null };
  const nodes = [];
  let title;
  for (const sentence of await postForJson("review/passage", body, signal)) {
    if (sentence.title !== title) {
      title = sentence.title;
      nodes.push(...(title ? [element("h3", { dir: "auto" }, title)] : []), element("p", { dir: "auto" }));
    }
    nodes.at(-1).append(sentence.line === line ? element("mark", {}, sentence.text) : sentence.text, " ");
  }
  return nodes;
}

async function imageNodes(citation, documents, signal) {
  const form = formOf(...["document", "line", "location", "text"].map((name) => [name, citation[name]]));
  if (documents) form.append("file", pdfNamed(citation.document), "cited.pdf");
  const { image, boxes } = await postForJson("review/image", form, signal);
  const picture = element("img", { src: image, alt: `${citation.location}: ${citation.text}` });
  await picture.decode();
  const sheet = element("div", { className: "sheet", title: "Click to zoom" }, picture);
  for (const box of boxes) {
    const [left, top, width, height] = box.map((share) => `${100 * share}%`);
    Object.assign(sheet.appendChild(element("span", { className: "highlight" })).style, { left, top, width, height });
  }
  sheet.addEventListener("click", () => {
    sheet.classList.toggle("zoomed");
    centreHighlight();
  });
  if (boxes.length) return [sheet];
  return [note("The sentence is not highlighted: it may have been read from a scan or a picture."), sheet];
}

async function showCitation(result, claim, number) {
  const [citation, documents] = [claim.evidence[number], documentsOf(result)];
  latest?.abort();
  const { signal } = (latest = new AbortController());
  [...numbers.children].forEach((button, at) => (button.ariaPressed = at === number));
  caption.textContent = citation.location;
  pane.replaceChildren(note("Opening the source…"));
  await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
  const hasImage = /\.pdf, page \d+$/i.test(citation.location) && (!documents || pdfNamed(citation.document));
  const nodes = await (hasImage ? imageNodes(citation, documents, signal) : Promise.reject())
    .catch(() => textNodes(citation, documents, signal))
    .catch((error) => [note(error.message)]);
  if (signal.aborted) return;
  pane.replaceChildren(...nodes);
  centreHighlight();
  revealHighlight();
}

// On a low screen, a long card can push it out of the column.
function revealHighlight() {
  const [first, column] = [pane.querySelector("mark, .highlight"), pane.closest(".scroller")];
  if (!first || !column) return;
  column.scrollTop += Math.max(0, first.getBoundingClientRect().top + 48 - column.getBoundingClientRect().bottom);
}

export function centreHighlight() {
  const first = pane.querySelector("mark, .highlight");
  if (!first) return;
  pane.scrollTo(first.offsetLeft - 40, first.offsetTop - Math.max(16, (pane.clientHeight - first.offsetHeight) / 2 - 16));
}

export function showSource(result, claim) {
  viewer.hidden = !claim.evidence.length;
  if (shown === claim.key || viewer.hidden) return;
  shown = claim.key;
  const buttons = claim.evidence.map((citation, at) => {
    const ariaLabel = `Sentence ${at + 1}: ${citation.location}`;
    return element("button", { type: "button", ariaLabel, onclick: () => showCitation(result, claim, at) }, `${at + 1}`);
  });
  numbers.replaceChildren(...buttons);
  showCitation(result, claim, 0);
}
