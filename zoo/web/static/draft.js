// The visitor's own text. Once it has a result, an edit has the changed sentences checked again.
import { check } from "./checking.js";
import { chooseCorpus, chosenDocuments, corpusChoice, stamp } from "./documents.js";
import { load, save } from "./storage.js";

const EXAMPLE =
  "Marie Curie was born in Warsaw, the capital of Poland. She moved to Paris to study in 1901. " +
  "She kept a pet parrot.\n\nHope this helps!";
const PAUSE_IN_TYPING_MS = 900;

export const changes = new EventTarget();
// `result` is the last whole one. `partial` stands in for it while a check runs.
export const draft = { text: "", question: "", byLine: false, ...load("draft"), result: load("result") };
let running;
let timer;

function update(fields) {
  Object.assign(draft, fields);
  changes.dispatchEvent(new Event("change"));
}

function stop() {
  clearTimeout(timer);
  running?.abort();
  return { isRunning: false, partial: undefined };
}

function saveText({ text, question, byLine }) {
  save("draft", { text, question, byLine });
}

export function staleness() {
  const result = draft.partial ?? draft.result;
  if (!result) return "";
  if (draft.problem) return "the last check failed.";
  if (result.text !== draft.text || result.byLine !== draft.byLine) return "the text has changed.";
  if (result.question !== draft.question) return "the question has changed.";
  return result.stamp === stamp() ? "" : "the documents have changed. Check again.";
}

export async function checkDraft(earlier) {
  stop();
  const { signal } = (running = new AbortController());
  update({ isRunning: true, partial: undefined, problem: "" });
  try {
    if (!draft.text.trim()) throw new Error("Type or paste a text to check.");
    const documents = await chosenDocuments();
    const onProgress = (partial) => signal.aborted || update({ partial });
    const result = await check({ ...draft, documents, stamp: stamp() }, { earlier, signal, onProgress });
    if (signal.aborted) return;
    save("result", result);
    update({ result, isRunning: false, partial: undefined });
  } catch (error) {
    if (!signal.aborted) update({ problem: error.message, isRunning: false, partial: undefined });
  }
}

export function edit(fields) {
  clearTimeout(timer);
  update({ ...fields, problem: "" });
  saveText(draft);
  if ((draft.result || draft.isRunning) && draft.text.trim())
    timer = setTimeout(() => checkDraft(draft.partial ?? draft.result), PAUSE_IN_TYPING_MS);
}

// Texts that the example has replaced, the latest last.
export const setAside = () => load("set aside") ?? [];

function ownText() {
  const { text, question, byLine, result } = draft;
  return text.trim() && text !== EXAMPLE ? [{ text, question, byLine, result, against: corpusChoice() }] : [];
}

function replaceDraft({ against, ...fields }) {
  chooseCorpus(against);
  update({ ...stop(), ...fields, problem: "" });
  saveText(draft);
  save("result", draft.result);
}

export function useExample() {
  save("set aside", [...setAside(), ...ownText()]);
  replaceDraft({ text: EXAMPLE, question: "", byLine: false, result: undefined, against: "server" });
  return checkDraft();
}

// Whatever was typed over the example is set aside in its turn, so no text is lost.
export function restore() {
  const latest = setAside().at(-1);
  save("set aside", [...ownText(), ...setAside().slice(0, -1)]);
  replaceDraft(latest);
}
