// The result as a report, a table or JSON. The server writes them, as `factzoo verify --output` does.
import { withoutCards } from "./checking.js";
import { saveFile } from "./dom.js";
import { post } from "./server.js";

const recordOf = (id, result) => ({ ...result, id, claims: withoutCards(result.claims), stamp: undefined });

async function download(format, kind, about, answers) {
  const response = await post("review/download", { format, kind, about, answers });
  saveFile(`factzoo-${about.Date}.${format}`, await response.blob());
}

export function downloadDraft(format, result) {
  const about = { ...(result.question && { Question: result.question }), ...result.about };
  return download(format, result.byLine ? "claims" : "text", about, [recordOf(1, result)]);
}

export function downloadLog(format, { name, answers }) {
  const checked = answers.filter((answer) => answer.result);
  const others = checked.find((answer) => !answer.documents)?.result.about;
  const about = {
    Checked: checked.length < answers.length ? `${checked.length} of the ${answers.length} answers in ${name}` : name,
    ...checked.at(-1).result.about,
    Against: `Each answer's own documents${others ? `, or else: ${others.Against}` : ""}`,
    Files: others?.Files,
  };
  return download(format, "answers", about, checked.map(({ id, result }) => recordOf(id, result)));
}
