// "Try a model".
import { element, find } from "./dom.js";
import { answerWith } from "./forms.js";
import { postForJson } from "./server.js";
import { load, save } from "./storage.js";

const ROWS = { article: 8, "first entity": 1, "second entity": 1 };
const section = find("#try");
const choice = section.querySelector("select");
// The texts are kept by their field's name, so that one input can be tried on several models.
const trial = load("trial") ?? { texts: {} };

const fieldNames = () => JSON.parse(choice.selectedOptions[0].dataset.fields);

function showFields() {
  const fields = fieldNames().map((name) => {
    const value = trial.texts[name] ?? "";
    const box = element("textarea", { name, value, rows: ROWS[name] ?? 3, required: true, dir: "auto" });
    return element("label", { className: "field" }, name, box);
  });
  find("#fields").replaceChildren(...fields);
}

const headline = (result) => result.predicted_label ?? result.triple?.join(" → ") ?? "No relation found";

function card({ model, result }) {
  const made = element("div", { className: "card result" }, element("p", { className: "source" }, model));
  made.append(element("h2", { dir: "auto" }, headline(result)));
  if (result.truncated)
    made.append(element("p", { className: "notice" }, "The text is too long for this model, which read its key sentences."));
  const shares = result.probabilities ?? (result.triple ? { confidence: result.confidence } : {});
  for (const [name, value] of Object.entries(shares)) {
    const share = element("span", {}, `${(100 * value).toFixed(1)}%`);
    made.append(element("label", { className: "bar" }, name, element("progress", { value }), share));
  }
  for (const sentence of result.sentences ?? [])
    made.append(element("p", { className: "source", dir: "auto" }, `Read: ${sentence}`));
  return made;
}

answerWith(section, async (form, signal) => {
  const model = choice.value;
  const inputs = [fieldNames().map((name) => trial.texts[name])];
  const [result] = (await postForJson("api/run", { model, inputs }, signal)).results;
  trial.answer = { model, result };
  save("trial", trial);
  return [[card(trial.answer)], headline(result)];
});

section.addEventListener("input", ({ target }) => {
  if (target === choice) {
    trial.model = choice.value;
    showFields();
  } else trial.texts[target.name] = target.value;
  save("trial", trial);
});

if ([...choice.options].some((each) => each.value === trial.model)) choice.value = trial.model;
showFields();
if (trial.answer) section.querySelector(".answer").replaceChildren(card(trial.answer));
