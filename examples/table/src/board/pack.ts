// The pack of the game that is on the table. A board is drawn afresh for each game, so it need not watch for a change.
import type { BasePack, Catalogue, Engine, GameTypes } from 'age-of-sail/core';
import { spoken } from '../words/language.js';

let own: { readonly game: string; readonly pack: BasePack } | null = null;

/** Says which pack the game with that key is played with; `null` is the default one. */
export function layPack(game: string, pack: BasePack | null): void {
  // Each snapshot brings a new copy. Keeping the first saves the helpers from checking it again.
  if (own?.game !== game) own = pack && { game, pack };
}

/** Gives something that is made from the pack on the table, and makes it again only for another pack. */
export function fromPack<Pack extends BasePack, Made>(defaultPack: Pack, make: (pack: Pack) => Made): () => Made {
  let last: { readonly pack: Pack; readonly made: Made } | undefined;
  return () => {
    const pack = (own?.pack ?? defaultPack) as Pack;
    if (last?.pack !== pack) last = { pack, made: make(pack) };
    return last.made;
  };
}

/** Gives a game's engine over the pack on the table, in the player's language. */
export function engineOnTable<T extends GameTypes>(engine: Engine<T>, japanese: Catalogue): () => Engine<T> {
  const overPack = fromPack(engine.defaultPack, (pack) =>
    pack === engine.defaultPack ? engine : (engine.createEngine(pack) as unknown as Engine<T>),
  );
  return () => spoken(overPack(), japanese);
}
