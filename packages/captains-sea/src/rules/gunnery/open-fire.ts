import { defineRule, modifierSchema, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { rangeBetween, sameSquare } from '../../model/grid.js';
import { gunsOf, gunsSchema } from '../../model/guns.js';
import { captainOf, initiativeShipsLast, shipOf } from '../../model/look-ups.js';
import { type Attack, attackPlaceSchema } from '../../model/position.js';
import { EMPTY, enemiesOf, inAction, type Ship } from '../../model/ship.js';
import {
  aimSchema,
  batterySchema,
  countSchema,
  endSchema,
  MAX_DICE,
  sectionSchema,
  sectionsSchema,
  shipId,
  shotSchema,
} from '../../model/terms.js';
import { bandOf } from '../../pack/look-ups.js';
import { editShip } from '../basics/command.js';
import { setSmoke } from '../basics/smoke.js';
import { decision, eventExtras, type Frame, type Game, invariant, procedure, type State } from '../builders.js';
import { awaits, ENDS_IMPULSE, inPhase } from '../places.js';
import { attackDice, attacksOn, firepowerOf } from './attacks.js';
import { fireChaser } from './chasers.js';
import { setLoad } from './reloading.js';

const parts = defineRule({
  sections: ['11.0', '11.4.2', '11.6'],
  frames: { openFire: {}, oddDie: { attack: attackPlaceSchema }, ceaseFire: {} },
  decisions: {
    /** Against which of two attacks the odd defense die is rolled. */
    oddDie: { rule: '11.4.2' },
  },
  actions: {
    /** Gives the odd defense die to one section's attack. */
    placeOddDie: { rule: '11.4.2', section: sectionSchema },
  },
  events: {
    /** An attack was made. */
    fired: {
      rule: '11.4.4',
      ship: shipId,
      /** The ship that is fired at. */
      target: shipId,
      battery: batterySchema,
      sections: sectionsSchema,
      aim: aimSchema,
      shot: shotSchema,
      /** The end of the target that it rakes (11.8). */
      rake: endSchema.nullable(),
      /** The distance in movement points (11.2). */
      range: countSchema,
      /** Its attack dice. */
      dice: countSchema,
      /** The defense dice by their cause, before they are split between two attacks. */
      defense: z.array(modifierSchema).max(3),
      /** The attack dice by their cause. An event that 0.1.0 stored has none. */
      firepower: z.array(modifierSchema).max(3).optional(),
      extra: {
        guns: gunsSchema,
        /** The defense dice together. */
        against: countSchema,
      },
    },
    /** Smoke was added to a ship's square. */
    smokeLaid: {
      rule: '11.6',
      ship: shipId,
      /** The defense dice that it is worth. */
      value: countSchema,
      /** The dice of each section that fired. A record of format 1 lacks them. */
      sectionDice: z.array(countSchema).optional(),
    },
  },
  refusals: {
    /** That section makes neither of the two attacks. */
    NOT_ATTACKING: { rule: '11.4.2' },
  },
});

/** Shows the shot of one ship's attacks on one target, and adds them to the impulse's list. */
function addAttacks(game: Game, ship: Ship, target: Ship, all: Attack[]): void {
  const { attacks, defense, oddDie } = attacksOn(game.pack, game.state, game.state.orders, ship, target);
  if (oddDie) game.next({ kind: 'oddDie', attack: all.length });
  for (const attack of attacks) {
    const { battery, aim, shot, rake } = attack;
    const sections = attack.sections.map(({ section }) => section);
    const range = rangeBetween(ship, target);
    game.emit({
      type: 'fired',
      rule: '11.4.4',
      ship: ship.id,
      target: target.id,
      battery,
      sections,
      aim,
      shot,
      rake,
      range,
      dice: attackDice(attack),
      defense: game.explain(defense),
      firepower: game.explain(firepowerOf(game.pack, ship, sections, range)),
      reveals: true,
    });
    all.push(attack);
  }
}

const pairOf = (state: State, { attack }: Frame<'oddDie'>): Attack[] => state.attacks.slice(attack, attack + 2);

/** Both sides' fire is simultaneous: every attack is worked out before any of its hits are marked. */
export const openFire = parts.with(
  // Once both sides have declared, the guns go off. The side without the initiative rolls first.
  procedure('openFire', {
    place: ENDS_IMPULSE,
    run(game) {
      const { orders } = game.state;
      if (orders.length === 0) return;
      const attacks: Attack[] = [];
      for (const ship of initiativeShipsLast(game.state)) {
        for (const target of enemiesOf(game.state, ship)) {
          if (orders.some((order) => order.ship === ship.id && order.target === target.id))
            addAttacks(game, ship, target, attacks);
        }
      }
      for (const { ship, target, guns } of orders) {
        editShip(game, ship).firedThisTurn = true;
        if (guns === 'bow' || guns === 'stern') fireChaser(game, ship, guns, target);
        else setLoad(game, ship, guns, EMPTY);
      }
      const state = game.edit();
      state.orders = [];
      state.attacks = attacks;
      if (attacks.length === 0) return;
      for (const [attack, { ship, shot, sections }] of attacks.entries()) {
        game.next({ kind: 'attack', attack, step: 'roll' });
        if (shot === 'double') for (const { section } of sections) game.next({ kind: 'doubleShot', ship, section });
      }
      for (const attack of attacks.keys()) game.next({ kind: 'attack', attack, step: 'apply' });
      game.next({ kind: 'ceaseFire' }, { kind: 'chooseLoads' });
    },
  }),
  // The defender gives the odd defense die to one of two attacks, before either is rolled (11.4.2).
  decision('oddDie', {
    asks: ['oddDie'],
    takes: ['placeOddDie'],
    place: inPhase('impulses', 'oddDie', 'chaser', 'attack'),
    validate({ state }, frame, report) {
      const [fore, aft] = pairOf(state, frame);
      if (!fore || fore.ship !== aft?.ship || fore.target !== aft.target)
        report(['attack'], 'is not the first of two attacks');
    },
    ask({ state }, frame) {
      const [fore] = pairOf(state, frame);
      return fore ? { player: captainOf(state, fore.target), kind: 'oddDie' } : null;
    },
    offers: ({ state }, frame, player) =>
      pairOf(state, frame).flatMap(({ sections }) =>
        sections.map(({ section }) => ({ type: 'placeOddDie', player, section })),
      ),
    refuse: () => 'NOT_ATTACKING',
    answer(game, frame, { section }) {
      const place = pairOf(game.state, frame).findIndex(({ sections }) =>
        sections.some((it) => it.section === section),
      );
      const attack = game.edit('attacks', frame.attack + place);
      attack.defenseDice = Math.min(MAX_DICE, attack.defenseDice + 1);
    },
  }),
  // Each section that fired lays smoke in her square, by its own dice (11.6). That ends the impulse's attacks.
  procedure('ceaseFire', {
    place: inPhase('impulses', 'chooseLoads'),
    run(game) {
      for (const { ship: id, sections } of game.state.attacks) {
        const { x, y } = shipOf(game.state, id);
        const laid = { smoke2: 0, smoke1: 0 };
        for (const { dice } of sections) {
          const { smoke2, smoke1 } = bandOf(game.pack.smoke.rows, dice);
          laid.smoke2 += smoke2;
          laid.smoke1 += smoke1;
        }
        const before = game.state.smoke.find((square) => sameSquare(square, { x, y }));
        const after = {
          x,
          y,
          smoke2: laid.smoke2 + (before?.smoke2 ?? 0),
          smoke1: laid.smoke1 + (before?.smoke1 ?? 0),
        };
        setSmoke(game, [...game.state.smoke.filter((square) => square !== before), after]);
        const sectionDice = sections.map(({ dice }) => dice);
        game.emit({ type: 'smokeLaid', rule: '11.6', ship: id, value: 2 * laid.smoke2 + laid.smoke1, sectionDice });
      }
      game.edit().attacks = [];
    },
  }),
  eventExtras('fired', ({ sections, defense }) => ({ guns: gunsOf(sections), against: sumOf(defense) })),
  invariant(({ state }, report) => {
    if (state.outcome) return;
    if (state.attacks.length > 0 && !awaits(state, 'ceaseFire')) report(['attacks'], 'would never be finished');
    for (const [index, attack] of state.attacks.entries()) {
      const [ship, target] = [shipOf(state, attack.ship), shipOf(state, attack.target)];
      if (!inAction(ship) || !enemiesOf(state, ship).includes(target))
        report(['attacks', index], 'is not between enemies in action');
    }
  }),
);
