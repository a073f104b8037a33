// Checking one text. A result has the fields of `verify_text`'s, and says what it was made from.
import { post, recordsOf } from "./server.js";
import { keysUnder, load, remove, save } from "./storage.js";

export const TONES = { SUPPORTS: "supports", REFUTES: "refutes", "NOT ENOUGH INFO": "unknown" };

// Until its verdict comes, a claim has only its text and its place.
export const isChecked = (claim) => "predicted_label" in claim;

export const toneOf = (claim) => TONES[claim.predicted_label] ?? "waiting";

export const withoutCards = (claims) => claims.map(({ html, ...claim }) => claim);

// Results and marks share their documents, which are kept once. Null stands for the server's corpus.
export const documentsOf = ({ evidence }) => load(`evidence/${evidence}`) ?? null;

export function keepDocuments(result, documents = documentsOf(result)) {
  if (documents) save(`evidence/${result.evidence}`, documents);
}

export function forgetDocumentsExcept(users) {
  const used = new Set(users.map((each) => `evidence/${each?.evidence}`));
  remove(...keysUnder("evidence/").filter((key) => !used.has(key)));
}

// The server takes over those of the `earlier` verdicts that cannot have changed.
export async function check({ text, question, byLine, documents, stamp }, { earlier, signal, onProgress }) {
  const known = withoutCards(earlier?.claims.filter(isChecked) ?? []);
  const response = await post("review/check", { text, question, by_line: Boolean(byLine), documents, known }, signal);
  const result = { text, question, byLine, stamp };
  for await (const records of recordsOf(response)) {
    for (const record of records) {
      if (record.finding) result.claims[record.position] = record.finding;
      else Object.assign(result, record.whole ?? record);
    }
    if (!documentsOf(result)) keepDocuments(result, documents);
    if ("score" in result) return result;
    onProgress(result);
  }
  throw new Error("The server stopped before it had finished. Its log says why.");
}
