/** Control characters, and those that reorder text, with which a ship's name could take over a terminal. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** The text as one harmless line. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\ufffd');

/** Prints one line. */
export function say(line = ''): void {
  process.stdout.write(`${printable(line)}\n`);
}

/** Prints one line of complaint, and makes the command fail. */
export function complain(line: string): void {
  process.stderr.write(`${printable(line.replace(/\s*[\r\n]+\s*/g, ' '))}\n`);
  process.exitCode = 1;
}
