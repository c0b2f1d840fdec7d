import { InvalidDataError } from 'age-of-sail/core';

/** Control characters, and those that reorder text, with which a ship's name could take over a terminal. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** The text as one harmless line. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\ufffd');

/** Prints one line. */
export function say(line = ''): void {
  process.stdout.write(`${printable(line)}\n`);
}

/** Prints one line beside the output. */
export function warn(line: string): void {
  process.stderr.write(`${printable(line.replace(/\s*[\r\n]+\s*/g, ' '))}\n`);
}

/** Prints one line of complaint, and makes the command fail. */
export function complain(line: string): void {
  warn(line);
  process.exitCode = 1;
}

/** Does some work, and complains of each problem that it finds in a user's data. */
export async function listingProblems(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    for (const problem of error.problems) complain(`${problem.path}: ${problem.message}`);
  }
}
