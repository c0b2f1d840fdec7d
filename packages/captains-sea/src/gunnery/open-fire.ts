// §11.0 Both sides' fire is simultaneous: every attack is worked out before any of its hits are marked.

import { eachDie } from '../cards/rolls.js';
import { rangeBetween } from '../concepts/grid.js';
import { hitRigging } from '../damage/hits.js';
import { MAX_DICE } from '../frames.js';
import { nameOf, refusal } from '../refusals.js';
import { EMPTY, enemiesOf, type Ship } from '../ship.js';
import { captainOf, editShip, initiativeShipsLast } from '../sides.js';
import type { End } from '../terms.js';
import type { Attack, Frame, Game, State } from '../types.js';
import { decision, procedure } from '../types.js';
import { attackDice, attacksOn } from './attacks.js';
import { chaserDice } from './bearing.js';
import { reloadBox, setLoad } from './reloading.js';

/** §11.9 The natural roll with which a chaser hits. */
export const CHASER_HITS_ON = 6;

/** §11.9 Nothing modifies a chaser's dice, and every hit goes to the rigging. */
function fireChaser(game: Game, id: string, end: End, target: string): void {
  const ship = editShip(game, id);
  ship.chasersDue = { ...ship.chasersDue, [end]: reloadBox(game, ship) };
  const label = `${nameOf(game, id)}'s ${end} chasers`;
  const { dice } = game.roll({ die: 'd6', count: chaserDice(ship, end), label, rule: '11.9' });
  game.emit({
    type: 'rolled',
    rule: '11.9',
    purpose: 'chaser',
    ship: id,
    rolls: eachDie(dice, [], 0),
    needs: CHASER_HITS_ON,
  });
  const hits = dice.filter((face) => face >= CHASER_HITS_ON).length;
  if (hits > 0) editShip(game, target).hitThisTurn = true;
  hitRigging(game, target, hits, '11.9');
}

/** Shows the shot of one ship's attacks on one target, and adds them to the impulse's list. */
function addAttacks(game: Game, ship: Ship, target: Ship, all: Attack[]): void {
  const { attacks, defense, oddDie } = attacksOn(game.pack, game.state, game.state.orders, ship, target);
  if (oddDie) game.next({ kind: 'oddDie', attack: all.length });
  for (const attack of attacks) {
    const { battery, aim, shot, rake } = attack;
    const sections = attack.sections.map(({ section }) => section);
    const [range, dice] = [rangeBetween(ship, target), attackDice(attack)];
    const shown = { ship: ship.id, target: target.id, battery, sections, aim, shot, rake, range, dice, defense };
    game.emit({ type: 'fired', rule: '11.4.4', ...shown, reveals: true });
    all.push(attack);
  }
}

/** Once both sides have declared, the guns go off. The side without the initiative rolls first. */
export const openFire = procedure('openFire', (game) => {
  const { orders } = game.state;
  if (orders.length === 0) return;
  const attacks: Attack[] = [];
  for (const ship of initiativeShipsLast(game.state)) {
    for (const target of enemiesOf(game.state, ship)) addAttacks(game, ship, target, attacks);
  }
  for (const { ship, target, guns } of orders) {
    editShip(game, ship).firedThisTurn = true;
    if (guns === 'bow' || guns === 'stern') fireChaser(game, ship, guns, target);
    else setLoad(game, ship, guns, EMPTY);
  }
  Object.assign(game.edit(), { orders: [], attacks });
  if (attacks.length === 0) return;
  for (const [attack, { ship, shot, sections }] of attacks.entries()) {
    game.next({ kind: 'attack', attack, step: 'roll' });
    if (shot === 'double') for (const { section } of sections) game.next({ kind: 'doubleShot', ship, section });
  }
  for (const attack of attacks.keys()) game.next({ kind: 'attack', attack, step: 'apply' });
  game.next({ kind: 'ceaseFire' }, { kind: 'chooseLoads' });
});

const pairOf = (state: State, { attack }: Frame<'oddDie'>): Attack[] => state.attacks.slice(attack, attack + 2);

/** §11.4.2 The defender gives the odd defense die to one of two attacks, before either is rolled. */
export const oddDie = decision('oddDie', {
  takes: ['placeOddDie'],
  ask({ state }, frame) {
    const [fore] = pairOf(state, frame);
    if (!fore) return null;
    const prompt = 'Against which section do you roll the odd defense die?';
    return { player: captainOf(state, fore.target), kind: 'oddDie', rule: '11.4.2', prompt };
  },
  offers: ({ state }, frame, player) =>
    pairOf(state, frame).flatMap(({ sections }) =>
      sections.map(({ section }) => ({ type: 'placeOddDie', player, section })),
    ),
  refuse: () => refusal('NOT_ATTACKING', '11.4.2', 'Name one of the two sections that are firing.'),
  answer(game, frame, { section }) {
    const place = pairOf(game.state, frame).findIndex(({ sections }) => sections.some((it) => it.section === section));
    const attack = game.edit('attacks', frame.attack + place);
    attack.defenseDice = Math.min(MAX_DICE, attack.defenseDice + 1);
  },
});
