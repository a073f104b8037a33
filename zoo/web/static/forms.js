export function submitOnControlEnter(form) {
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

// A form with its answer beside it. `ask` gives the nodes to show and a line for screen readers.
export function answerWith(section, ask) {
  const [form, answer, status, alert] = ["form", ".answer", "[role=status]", "[role=alert]"].map((selector) =>
    section.querySelector(selector),
  );
  let latest;
  submitOnControlEnter(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    latest?.abort();
    const { signal } = (latest = new AbortController());
    answer.replaceChildren();
    alert.textContent = "";
    status.textContent = "Working…";
    try {
      const [nodes, summary] = await ask(form, signal);
      answer.replaceChildren(...nodes);
      status.textContent = summary;
      answer.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (signal.aborted) return;
      status.textContent = "";
      alert.textContent = error.message;
    }
  });
}
