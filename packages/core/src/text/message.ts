/** The values that a message's sentence is made from. Pieces and places are given by id. */
export type Params = Readonly<Record<string, unknown>>;

/** Something to be said, in no language yet. */
export interface Message {
  /** Its key in a catalogue, such as `event.shipSunk`. */
  readonly id: string;
  /** The values that its sentence is made from. */
  readonly params: Params;
}

/** A message with its sentence. */
export interface WordedMessage extends Message {
  /** The sentence, in the engine's language. */
  readonly text: string;
}

/** The words of one language: an ICU MessageFormat string for each message id. */
export type Catalogue = Readonly<Record<string, string>>;

/** How `withText` reads a catalogue. */
export interface TextOptions {
  /** The language tag, such as `pl`, whose plurals and numbers the catalogue uses; `en` if left out. */
  readonly locale?: string | undefined;
}

/** The parameters of a message that has none. */
export const NO_PARAMS: Params = Object.freeze({});
