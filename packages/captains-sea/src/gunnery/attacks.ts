// §11.3, §11.4.1 to §11.4.6 From fire orders to attacks.
import { sumBy, sumOf } from '@age-of-sail/core/authoring';
import { MAX_DICE } from '../frames.js';
import type { Charts } from '../pack/look-up.js';
import type { Board, Ship } from '../ship.js';
import { BATTERIES, SECTIONS_OF } from '../terms.js';
import type { Attack, FireOrder } from '../types.js';
import { rakeAgainst, sectionDice } from './bearing.js';
import { defenseDice } from './dice.js';

const NO_DAMAGE = { rigging: 0, hull: 0, crew: 0 };

/** §11.4.4 The dice of an attack's sections together. */
export const attackDice = ({ sections }: Attack): number => sumBy(sections, ({ dice }) => dice);

/**
 * One ship's broadside attacks on one target, the fore section's first. Sections with the same aim and shot make one
 * attack. Two attacks have half the defense dice each, and `oddDie` says whether one is left over.
 */
export function attacksOn(charts: Charts, board: Board, orders: readonly FireOrder[], ship: Ship, target: Ship) {
  const attacks: Attack[] = [];
  for (const battery of BATTERIES) {
    for (const section of SECTIONS_OF[battery]) {
      const order = orders.find((it) => it.ship === ship.id && it.target === target.id && it.guns === section);
      const dice = order ? sectionDice(charts, ship, section, target) : 0;
      if (!order || dice === 0) continue;
      // A view does not show the enemy's face-down shot, and a preview then reckons with round shot.
      const shot = ship.loads[section].shot ?? 'round';
      const [fore] = attacks;
      if (fore?.aim === order.aim && fore.shot === shot)
        attacks[0] = { ...fore, sections: [...fore.sections, { section, dice }] };
      else {
        attacks.push({
          ship: ship.id,
          target: target.id,
          battery,
          sections: [{ section, dice }],
          aim: order.aim,
          shot,
          rake: rakeAgainst(ship, target),
          defenseDice: 0,
          hits: 0,
          damage: NO_DAMAGE,
          moraleDice: 0,
          fireDice: 0,
        });
      }
    }
  }
  const defense = attacks.length > 0 ? defenseDice(board, ship, target) : [];
  const total = Math.min(MAX_DICE, sumOf(defense));
  return {
    attacks: attacks.map((attack): Attack => ({ ...attack, defenseDice: Math.floor(total / attacks.length) })),
    defense,
    oddDie: attacks.length > 1 && total % 2 === 1,
  };
}
