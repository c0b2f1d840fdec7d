// The rules of the game that is on the table: over its pack, and in the player's language.

import { engine, type Pack, type Queries } from 'age-of-sail/captains-sea';
import { catalogue } from 'age-of-sail/captains-sea/text/ja';
import { nameOf } from 'age-of-sail/core';
import { engineOnTable } from '../../board/pack.js';

const rules = engineOnTable(engine, catalogue);

/** Its components. */
export const pack = (): Pack => rules().pack;

/** Its queries. */
export const ask = (): Queries => rules().queries;

/** The name of a piece, a place or a term. */
export const name = (kind: string, id: string | number): string => nameOf(rules(), null, kind, id);
