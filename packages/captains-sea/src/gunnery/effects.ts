import { must } from '@age-of-sail/core/authoring';
import { divided } from '../concepts/modifiers.js';
import { bandIndex, bandOf } from '../pack/look-up.js';
import type { Pack } from '../pack/schema.js';
import type { Ship } from '../ship.js';
import type { Aim, End, Shot } from '../terms.js';

/** The hits that one attack does to each track. */
export interface Damage {
  readonly rigging: number;
  readonly hull: number;
  readonly crew: number;
}

/** §11.5 The total from which a column's header gives the fire dice. */
const HEADER_FROM = 11;

/** §11.4.8 Reads the damage effects table. */
export function tableDamage(pack: Pack, hits: number, total: number): Damage {
  const { columns, rows } = pack.damageEffects;
  const [rigging, hull, crew] = must(bandOf(rows, total).cells[bandIndex(columns, hits)]);
  return { rigging, hull, crew };
}

/** §11.4.9, §11.8 Adjusts the table's hits for the target's sail, the shot and a stern rake. */
export function adjusted(
  { rigging, hull, crew }: Damage,
  { aim, shot, rake }: { readonly aim: Aim; readonly shot: Shot | null; readonly rake: End | null },
  sail: Ship['sail'],
): Damage {
  if (aim === 'high') {
    const aloft = sail === 'fighting' ? divided(rigging, 2) : rigging;
    return shot === 'chain' ? { rigging: aloft + 1, hull: 0, crew } : { rigging: aloft, hull, crew };
  }
  if (shot === 'chain') return { rigging, hull: 0, crew };
  return { rigging, hull: rake === 'stern' ? divided(3 * hull, 2) : hull, crew };
}

/** §11.4.11 Reads the morale effects table: the dice of the morale check. */
export function moraleDice(pack: Pack, hits: number, oddDie: number): number {
  const { columns, rows } = pack.moraleEffects;
  return must(bandOf(rows, oddDie).cells[bandIndex(columns, hits)]);
}

/** §11.5 The dice of the check for fire. */
export function fireDice(pack: Pack, hits: number, total: number): number {
  const column = bandOf(pack.damageEffects.columns, hits);
  return total >= HEADER_FROM ? column.headerFireDice : column.footerFireDice;
}
