// A file of logged answers, which are checked one by one. Each is shown as a draft is.
import { check } from "./checking.js";
import { chosenDocuments, stamp } from "./documents.js";
import { counted, element, find, percent, setText } from "./dom.js";
import { formOf, postForJson, Refusal } from "./server.js";
import { keysUnder, load, remove, save } from "./storage.js";

const section = find("#log");
const [list, order] = ["[role=radiogroup]", "select"].map((each) => section.querySelector(each));
// Answers without a score come last.
const ORDERS = {
  lowest: (answer) => answer.result?.score ?? 2,
  highest: (answer) => -(answer.result?.score ?? -2),
  file: () => 0,
};

export const changes = new EventTarget();
export const log = { name: "", answers: [] };
let running;
let picked = load("log/picked");

const sorted = () => log.answers.toSorted((a, b) => ORDERS[order.value](a) - ORDERS[order.value](b));

// Until the reviewer picks one, it is the first in the list.
export const chosenAnswer = () => log.answers[picked] ?? sorted()[0];

export function keepChosenAnswer() {
  if (picked === undefined && log.answers.length) save("log/picked", (picked = chosenAnswer().position));
}

export const isOutdated = (answer) => Boolean(answer.result) && !answer.documents && answer.result.stamp !== stamp();

function rowOf(answer) {
  const radio = element("input", { type: "radio", name: "answer", value: answer.position, title: `${answer.id}` });
  const opening = element("span", { className: "opening", dir: "auto" }, answer.text.slice(0, 160));
  const id = element("bdi", { className: "identifier" }, `${answer.id}`);
  return element("label", {}, radio, element("span", { className: "badge" }), opening, id);
}

function show() {
  section.hidden = !log.answers.length;
  setText(section.querySelector("h2"), log.name);
  const [chosen, focused] = [chosenAnswer(), list.querySelector(":focus")];
  sorted().forEach((answer, at) => {
    const { result, problem, row } = answer;
    row.className = `logged ${result ? (result.grounded ? "supports" : "refutes") : problem ? "unknown" : "waiting"}`;
    const score = result && `${result.grounded ? "✓" : "✗"} ${percent(result.score)}`;
    setText(row.querySelector(".badge"), score ?? (problem ? "failed" : "…"));
    row.firstChild.checked = answer === chosen;
    if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
  });
  // Moving a row takes the focus from it.
  if (focused) chosen?.row.firstChild.focus({ preventScroll: true });
  const results = log.answers.flatMap((answer) => answer.result ?? []);
  const grounded = `${results.filter((each) => each.grounded).length} of ${counted(results.length, "answer")} grounded.`;
  const waiting = log.answers.length - results.length;
  setText(find("#log-totals"), grounded + (waiting ? ` ${waiting} not checked${running ? " yet" : ""}.` : ""));
  changes.dispatchEvent(new Event("change"));
}

async function checkAnswer(answer, signal) {
  const { text, question } = answer;
  const documents = answer.documents ?? (await chosenDocuments());
  const onProgress = (partial) => {
    answer.partial = partial;
    if (answer === chosenAnswer()) changes.dispatchEvent(new Event("change"));
  };
  const result = await check({ text, question, documents, stamp: answer.documents ? "" : stamp() }, { signal, onProgress });
  if (!signal.aborted) save(`log/result/${answer.position}`, (answer.result = result));
}

// Checks the answers that have no result, or an outdated one. The chosen answer goes first.
export async function checkLog() {
  running?.abort();
  const { signal } = (running = new AbortController());
  const waiting = new Set(log.answers.filter((answer) => !answer.result || isOutdated(answer)));
  log.problem = "";
  while (waiting.size && !log.problem) {
    const answer = waiting.has(chosenAnswer()) ? chosenAnswer() : waiting.values().next().value;
    waiting.delete(answer);
    Object.assign(answer, { isRunning: true, problem: "" });
    show();
    // A refusal is about this answer alone. Any other failure would repeat.
    await checkAnswer(answer, signal).catch((error) => {
      if (!signal.aborted) (error instanceof Refusal ? answer : log).problem = error.message;
    });
    Object.assign(answer, { isRunning: false, partial: undefined });
    if (signal.aborted) return;
  }
  running = undefined;
  show();
}

function start({ name, rows }) {
  log.name = name;
  log.answers = rows.map((row, position) => ({ ...row, position, result: load(`log/result/${position}`) }));
  for (const answer of log.answers) answer.row = rowOf(answer);
  list.replaceChildren();
  checkLog();
}

function close() {
  remove(...keysUnder("log/"));
  picked = undefined;
  start({ name: "", rows: [] });
}

export async function openLog(file) {
  const rows = await postForJson("review/log", formOf(["file", file]));
  close();
  save("log/file", { name: file.name, rows });
  start(load("log/file"));
  chosenAnswer().row.firstChild.focus();
}

list.addEventListener("click", ({ target }) => {
  if (!target.matches("input")) return;
  save("log/picked", (picked = Number(target.value)));
  changes.dispatchEvent(new Event("change"));
});
order.addEventListener("change", () => {
  save("order", order.value);
  remove("log/picked");
  picked = undefined;
  show();
  list.scrollTop = 0;
});
find("#close-log").addEventListener("click", close);

order.value = load("order") ?? "lowest";
if (load("log/file")) start(load("log/file"));
