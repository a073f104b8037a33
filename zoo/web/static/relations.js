const section = document.getElementById("relations");
const [form, answer, status, alert] = ["form", ".answer", "[role=status]", "[role=alert]"].map((selector) =>
  section.querySelector(selector),
);

async function findRelations(signal) {
  const { model, text, files } = form.elements;
  const most = Number(form.dataset.mostBytes);
  if ([...files.files].reduce((sum, file) => sum + file.size, 0) > most)
    throw new Error(`The files may hold ${most / 1e6} MB in all.`);
  const body = new FormData();
  body.append("model", model.value);
  body.append("text", text.value);
  for (const file of files.files) body.append("files", file);
  const response = await fetch("relations", { method: "POST", body, signal }).catch(() => {
    throw new Error("The request did not get through. Is the server running? If a file has changed, choose it again.");
  });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Error(problem.detail ?? `The server failed (status ${response.status}). Its log says why.`);
  }
  // The server renders this with the report's template, which escapes all text.
  return Object.assign(document.createElement("template"), { innerHTML: await response.text() }).content;
}

let latest;
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  latest?.abort();
  const { signal } = (latest = new AbortController());
  answer.replaceChildren();
  alert.textContent = "";
  status.textContent = "Working…";
  try {
    answer.replaceChildren(await findRelations(signal));
    status.textContent = answer.querySelector("h2").textContent;
  } catch (error) {
    if (signal.aborted) return;
    status.textContent = "";
    alert.textContent = error.message;
  }
});
