// What a text is checked against: the server's corpus, or the visitor's files and pasted text.
import { counted, element, find } from "./dom.js";
import { formOf, MOST_BYTES, postForJson, Refusal } from "./server.js";
import { load, save } from "./storage.js";

const box = find("#sources");
const { against, pasted, files: picker } = box.form.elements;
const MOST_DOCUMENTS = Number(box.dataset.mostDocuments);
// Room for the form around a file.
const MOST_FILE_BYTES = MOST_BYTES - 100_000;

// Each is {name, stamp}, with `parsed` or an `error` once it has been read. A PDF keeps its `content`.
let files = (load("files") ?? []).filter((file) => file.parsed || file.error);
let reading = Promise.resolve();

const usable = () => files.filter((file) => !file.error);

// Changes whenever the documents do.
export const stamp = () =>
  against.value === "own" ? JSON.stringify([pasted.value.trim(), usable().map((file) => file.stamp)]) : "server";

// In the form of a logged answer's `documents`, or null for the server's corpus.
export async function chosenDocuments() {
  if (against.value !== "own") return null;
  for (let awaited; awaited !== reading; ) await (awaited = reading);
  const documents = usable().map((file) => file.parsed);
  if (pasted.value.trim()) documents.unshift({ name: "Pasted text", text: pasted.value });
  if (!documents.length) throw new Error("Add a file that can be read, or paste a document.");
  return documents;
}

export const pdfNamed = (name) => files.find((file) => file.parsed?.name === name)?.content;

export function chooseCorpus(value) {
  against.value = value;
  saveChoice();
}

export const corpusChoice = () => against.value;

function saveChoice() {
  save("against", { against: against.value, pasted: pasted.value });
}

function describe({ error, parsed }) {
  if (error) return `Left out: ${error}`;
  if (!parsed) return "Reading…";
  // A page is [id, title, sentences, is tokenised, what could not be read].
  const sentences = parsed.factzoo_pages.reduce((sum, page) => sum + page[2].length, 0);
  return [`${counted(sentences, "sentence")}.`, ...parsed.factzoo_pages.flatMap((page) => page[4])].join(" ");
}

function show() {
  const items = files.map((file) => {
    const button = element("button", { type: "button", ariaLabel: `Remove ${file.name}` }, "Remove");
    button.addEventListener("click", () => {
      files = files.filter((each) => each !== file);
      changed();
      picker.focus();
    });
    const state = element("span", { className: "source" }, describe(file));
    return element("li", { className: file.error ? "refutes" : "" }, element("bdi", {}, file.name), state, button);
  });
  box.querySelector(".files").replaceChildren(...items);
}

function changed() {
  save("files", files);
  show();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

// Citations go by name, so a second notes.txt becomes (2) notes.txt.
function freeName(name) {
  for (let number = 1; ; number++) {
    const candidate = number > 1 ? `(${number}) ${name}` : name;
    if (!files.some((file) => file.name === candidate)) return candidate;
  }
}

async function read(uploads) {
  try {
    const form = formOf(...uploads.map(([file, content]) => ["files", content, file.name]));
    const answers = await postForJson("review/files", form);
    for (const [at, [file, content]] of uploads.entries()) {
      // A copy, because the file on disk may change.
      if (answers[at].parsed && /\.pdf$/i.test(file.name)) file.content = new Blob([await content.arrayBuffer()]);
      Object.assign(file, answers[at]);
    }
  } catch (error) {
    // Alone, only the file at fault fails.
    if (uploads.length > 1 && error instanceof Refusal) for (const upload of uploads) await read([upload]);
    else for (const [file] of uploads) file.error = error.message;
  }
  changed();
}

function add(chosen) {
  const batches = [];
  let room = 0;
  for (const content of chosen) {
    const stamp = [content.name, content.size, content.lastModified].join("/");
    files = files.filter((file) => file.stamp !== stamp || !file.error);
    if (files.some((file) => file.stamp === stamp)) continue;
    const file = { name: freeName(content.name), stamp };
    if (content.size > MOST_FILE_BYTES) file.error = `it is over ${MOST_BYTES / 1e6} MB. Split it.`;
    else if (usable().length >= MOST_DOCUMENTS)
      file.error = `a check takes ${MOST_DOCUMENTS} documents. For more, start the server with --corpus.`;
    files.push(file);
    if (file.error) continue;
    if (content.size >= room) {
      batches.push([]);
      room = MOST_FILE_BYTES;
    }
    batches.at(-1).push([file, content]);
    room -= content.size;
  }
  for (const batch of batches) reading = reading.then(() => read(batch));
  changed();
}

picker.addEventListener("change", () => {
  add([...picker.files]);
  picker.value = "";
});
box.addEventListener("input", saveChoice);

against.value = load("against")?.against ?? "server";
pasted.value = load("against")?.pasted ?? "";
show();
