import { type Message, NO_PARAMS, type Params } from './text/message.js';

/** Why an action is not allowed. */
export interface Refusal<Code extends string = string> extends Message {
  /** A stable name for the cause, such as `OUT_OF_ARC`. */
  readonly code: Code;
  /** The rulebook section that forbids the action. */
  readonly rule: string;
  /** A sentence that a player can act on, in the engine's language. */
  readonly message: string;
}

/** One fault in a state, save, pack, scenario or set-up. */
export interface Problem {
  /** Where it is, such as `scenario.ships[3].heading`. */
  readonly path: string;
  /** What is wrong there. */
  readonly message: string;
}

// A program that mixes `import` and `require` loads core twice; the brands keep `instanceof` true across both copies.
const ILLEGAL_ACTION = Symbol.for('age-of-sail.IllegalActionError');
const INVALID_DATA = Symbol.for('age-of-sail.InvalidDataError');
const PROBLEMS_IN_MESSAGE = 5;

const hasBrand = (value: unknown, brand: symbol): boolean =>
  typeof value === 'object' && value !== null && brand in value;

/** Thrown for an action that is not among the legal ones. The state is unchanged. */
export class IllegalActionError extends Error implements Refusal {
  /** The class name. */
  override readonly name = 'IllegalActionError';
  /** A stable name for the cause, such as `OUT_OF_ARC`. */
  readonly code: string;
  /** The rulebook section that forbids the action. */
  readonly rule: string;
  /** The id of its message in the catalogue. */
  readonly id: string;
  /** The values that its message is made from. */
  readonly params: Params;

  /** Makes the error for a refusal. */
  constructor(refusal: Omit<Refusal, keyof Message> & Partial<Message>) {
    super(refusal.message);
    this.code = refusal.code;
    this.rule = refusal.rule;
    this.id = refusal.id ?? `refusal.${refusal.code}`;
    this.params = refusal.params ?? NO_PARAMS;
    Object.defineProperty(this, ILLEGAL_ACTION, { value: true });
  }

  /** Also recognises the errors of another loaded copy of the library. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return hasBrand(value, ILLEGAL_ACTION);
  }
}

/** Thrown for a bad state, save, pack, scenario or set-up. Its message names the path and the cause. */
export class InvalidDataError extends Error {
  /** The class name. */
  override readonly name = 'InvalidDataError';
  /** Where the first problem is. */
  readonly path: string;
  /** The problems that were found. The search stops at 40. */
  readonly problems: readonly Problem[];

  /** Makes the error for one problem or several. */
  constructor(found: Problem | readonly Problem[]) {
    const problems = 'path' in found ? [found] : found;
    const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map(({ path, message }) => `${path}: ${message}`);
    if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more`);
    super(lines.join('; '));
    this.path = problems[0]?.path ?? '';
    this.problems = problems;
    Object.defineProperty(this, INVALID_DATA, { value: true });
  }

  /** Also recognises the errors of another loaded copy of the library. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return hasBrand(value, INVALID_DATA);
  }
}

/** Returns a value that validation has already shown to exist, and throws if it does not. */
export function must<Value>(value: Value | null | undefined, what = 'A required value'): Value {
  if (value === undefined || value === null) throw new Error(`${what} is missing.`);
  return value;
}
