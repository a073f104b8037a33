import { find, fromServer } from "./dom.js";
import { answerWith } from "./forms.js";
import { formOf, post } from "./server.js";

answerWith(find("#relations"), async (form, signal) => {
  const { model, text } = form.elements;
  const files = [...form.elements.files.files];
  const body = formOf(["model", model.value], ["text", text.value], ...files.map((file) => ["files", file]));
  const content = fromServer(await (await post("relations", body, signal)).text());
  return [[content], content.querySelector("h2").textContent];
});
