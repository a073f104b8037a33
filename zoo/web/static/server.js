// The server has read the request, and says what is wrong with it.
export class Refusal extends Error {}

const UNREACHABLE = "The request did not get through. Is the server running?";
export const MOST_BYTES = Number(document.querySelector("[data-most-bytes]").dataset.mostBytes);

// `body` is a FormData, or else is sent as JSON.
export async function post(address, body, signal) {
  const content =
    body instanceof FormData ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  // A browser reports the server's early refusal of a large body as a broken connection.
  if (new Blob(body instanceof FormData ? [...body.values()] : [content.body]).size > MOST_BYTES)
    throw new Refusal(`This is over the ${MOST_BYTES / 1e6} MB that the server takes at once. The command line has no such limit.`);
  const response = await fetch(address, { method: "POST", signal, ...content }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  const Kind = [413, 422].includes(response.status) ? Refusal : Error;
  throw new Kind(detail ?? `The server failed (status ${response.status}). Its log says why.`);
}

export const postForJson = async (...request) => (await post(...request)).json();

export function formOf(...fields) {
  const form = new FormData();
  for (const field of fields) form.append(...field);
  return form;
}

// The records of a response in JSON lines, in groups as they arrive.
export async function* recordsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => {
      throw new Error(UNREACHABLE);
    });
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    const records = lines.map((line) => JSON.parse(line));
    if (records.at(-1)?.detail) throw new Refusal(records.at(-1).detail);
    if (records.length) yield records;
  }
}
