import { type BareModifier, counted, defineRule, must, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { lineTouches, rangeBetween } from '../../model/grid.js';
import type { Attack, FireOrder } from '../../model/position.js';
import type { Board, Ship } from '../../model/ship.js';
import { BATTERIES, divided, MAX_DICE, SECTIONS_OF, type Section } from '../../model/terms.js';
import { type Charts, cardOf } from '../../pack/look-ups.js';
import type { ShipCard } from '../../pack/schema.js';
import { modifier, when } from '../builders.js';
import { mannedBox } from '../crew/tasks.js';
import { CARRONADE_RANGE, LONG_GUN_RANGE, POINT_BLANK, rakeAgainst } from './arcs.js';

const parts = defineRule({
  sections: ['11.4.4', '11.3', '11.4.6', '3.10'],
  modifiers: {
    /** A die for each long gun that is manned. */
    longGuns: {},
    /** A die for each carronade that is manned and in range. */
    carronades: {},
    /** A second die for each carronade at point-blank range. */
    pointBlank: { rule: '11.2' },
    /** A defense die for each two movement points of range. */
    range: { rule: '11.4.6' },
    /** The defense dice of the smoke on the line of fire. */
    smoke: { rule: '11.4.6' },
    /** A defense die for each of the two ships that is burning. */
    fireAboard: { rule: '11.4.6' },
  },
});

/** The dice of one gunnery box at a range (11.4.4). */
export function boxDice(card: ShipCard, section: Section, box: number, range: number): number {
  const guns = card.sections[section][box - 1];
  if (!guns || range > LONG_GUN_RANGE) return 0;
  if (range > CARRONADE_RANGE) return guns.long;
  return guns.long + guns.carronades * (range <= POINT_BLANK ? 2 : 1);
}

/** The dice that a section rolls against a target (11.4.4). */
export const sectionDice = (charts: Charts, ship: Ship, section: Section, target: Ship): number =>
  boxDice(cardOf(charts, ship), section, mannedBox(ship, section), rangeBetween(ship, target));

/** Where an attack's dice come from. */
export function firepowerOf(charts: Charts, ship: Ship, sections: readonly Section[], range: number): BareModifier[] {
  const card = cardOf(charts, ship);
  const boxes = sections.map((section) => must(card.sections[section][mannedBox(ship, section) - 1]));
  const carronades = sumBy(boxes, (box) => box.carronades);
  return counted([
    modifier(
      'longGuns',
      sumBy(boxes, (box) => box.long),
    ),
    when(range <= CARRONADE_RANGE, 'carronades', carronades),
    when(range <= POINT_BLANK, 'pointBlank', carronades),
  ]);
}

/** The defense dice, by their cause (11.4.6). */
export function defenseDice(board: Board, ship: Ship, target: Ship): BareModifier[] {
  let smoke = 0;
  for (const square of board.smoke) {
    if (lineTouches(ship, target, square)) smoke += 2 * square.smoke2 + square.smoke1;
  }
  return counted([
    modifier('range', divided(rangeBetween(ship, target), 2)),
    modifier('smoke', smoke),
    modifier('fireAboard', Number(ship.onFire) + Number(target.onFire)),
  ]);
}

const NO_DAMAGE = { rigging: 0, hull: 0, crew: 0 };

/** The dice of an attack's sections together (11.4.4). */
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

/** Fire orders become attacks, each with its attack and defense dice. */
export const attacks = parts.with();
