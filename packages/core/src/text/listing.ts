// A game's messages, for a translator and for the tests that keep a catalogue whole.
import type { Engine } from '../engine.js';
import { recorderOf } from '../runtime/recorder.js';
import { verbatim } from './icu.js';
import type { Catalogue } from './message.js';

/** One thing that a sentence may say or choose by. */
export interface MessageParameter {
  /** Text is shown, a choice is selected on, and a number may be shown or counted. */
  readonly type: 'text' | 'choice' | 'number';
  /** The values of a choice, where they are known. */
  readonly values?: readonly string[];
}

/** Every message of a game by id, with the parameters that its sentence may use. */
export function messagesOf(engine: Engine): Readonly<Record<string, Readonly<Record<string, MessageParameter>>>> {
  const { messages } = recorderOf(engine).rules.vocabulary.language;
  const listed = (id: string): Record<string, MessageParameter> =>
    Object.fromEntries(
      [...messages.parametersOf(id)].map(([name, { type, values }]) => [
        name,
        type === 'choice' && values ? { type, values } : { type },
      ]),
    );
  return Object.fromEntries(Object.keys(messages.english).map((id) => [id, listed(id)]));
}

/** The English catalogue's entries for the names that the default pack prints, so that they can be translated. */
export const printedNames = (
  kind: string,
  pieces: readonly ({ readonly id: string | number } & ({ readonly name: string } | { readonly title: string }))[],
): Catalogue =>
  Object.fromEntries(pieces.map((it) => [`name.${kind}.${it.id}`, verbatim('name' in it ? it.name : it.title)]));
