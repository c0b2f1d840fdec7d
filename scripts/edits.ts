/** Text to put at one place, or in place of all from there to `end`. */
export interface Edit {
  readonly at: number;
  readonly end?: number;
  readonly text: string;
}

/** The text with some edits, which must not overlap. Those at one place keep their order. */
export function edited(text: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(done, edit.at) + edit.text;
    done = edit.end ?? edit.at;
  }
  return result + text.slice(done);
}
