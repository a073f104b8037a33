// The server counts characters as Unicode code points, and JavaScript's strings do not.
export const codePoints = (text, index) => [...text.slice(0, index)].length;

export const stringIndex = (text, offset) => [...text].slice(0, offset).join("").length;

// For a stretch of `before`: how far it has moved in `after`, or undefined if the edit touched it.
export function shiftBetween(before, after) {
  if (before === after) return () => 0;
  const [old, now] = [[...before], [...after]];
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && old[head] === now[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return ({ start, end }) => (end <= head ? 0 : start >= old.length - tail ? now.length - old.length : undefined);
}
