const LONGEST_WORD = 100;

/** How many letters must be added, dropped, changed or swapped to turn one word into another. */
function distance(a: string, b: string): number {
  let before: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? before[j - 1] : undefined;
      const change = (last[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      row.push(Math.min(change, (last[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1, (swap ?? change) + 1));
    }
    [before, last] = [last, row];
  }
  return last[b.length] ?? 0;
}

/** The word that a mistyped one most likely stands for, or `undefined` if none is near. */
export function nearestWord(typed: string, words: Iterable<string>): string | undefined {
  if (typeof typed !== 'string' || typed.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let least = Math.min(3, Math.floor(typed.length / 3)) + 1;
  for (const word of words) {
    if (Math.abs(word.length - typed.length) >= least) continue;
    const edits = distance(typed.toLowerCase(), word.toLowerCase());
    if (edits < least) [best, least] = [word, edits];
  }
  return best;
}
