// §11.4.5 to §11.5 The rolls of one attack, and its effects.
import type { Roll } from '@age-of-sail/core';
import { must, sumOf } from '@age-of-sail/core/authoring';
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { rangeBetween } from '../concepts/grid.js';
import { forMorale, modifier } from '../concepts/modifiers.js';
import { hitHull, hitRigging } from '../damage/hits.js';
import type { Ship } from '../ship.js';
import { editShip, shipOf } from '../sides.js';
import type { Attack, Frame, Game, Throw } from '../types.js';
import { procedure } from '../types.js';
import { attackDice } from './attacks.js';
import { attackModifiers, damageModifiers, defenseModifiers, TO_HIT } from './dice.js';
import { adjusted, fireDice, moraleDice, tableDamage } from './effects.js';
import { NO_HITS, partStruck } from './hull-hits.js';

/** §11.4.9 A double-shotted section that rolls less than this takes a hit. */
const TO_HOLD_TOGETHER = 3;
/** §11.5 A die below this starts a fire. */
export const TO_ESCAPE_FIRE = 2;
/** §11.4.8 Two dice of one colour, and an odd one. */
export const DAMAGE_DICE = 3;

function attackOf(game: Game, frame: Frame<'roll' | 'attack'>) {
  const place = must(frame.attack);
  const attack = must(game.state.attacks[place]);
  return { place, attack, ship: shipOf(game.state, attack.ship), target: shipOf(game.state, attack.target) };
}

function announce(game: Game, { ship, target, hits, damage: { rigging, hull, crew } }: Attack): void {
  game.emit({ type: 'attackResolved', rule: '11.4.8', ship, target, netHits: hits, rigging, hull, crew });
}

/** §11.4.8 Net hits call for the damage roll. The usual discard helps it toward what was aimed at. */
function rollForDamage(game: Game, frame: Frame<'roll'>, hits: number): void {
  const { place, attack, ship } = attackOf(game, frame);
  game.edit('attacks', place).hits = hits;
  const planned = throwOf(ship, DAMAGE_DICE, damageModifiers(ship, attack.battery, attack.aim, game.state.wind), null);
  if (hits === 0) announce(game, { ...attack, hits });
  else roll(game, 'damage', [{ ...planned, bonusValue: attack.aim === 'high' ? 1 : -1 }], { attack: place });
}

/** §11.4.5 Hits are rolled; §11.4.7 the defender then rolls against them. */
export const attackResult: RollResult = (game, [{ successes }], frame) => {
  const { place, attack, ship, target } = attackOf(game, frame);
  if (successes === 0 || attack.defenseDice === 0) return rollForDamage(game, frame, successes);
  game.edit('attacks', place).hits = successes;
  roll(game, 'defense', [throwOf(target, attack.defenseDice, defenseModifiers(rangeBetween(ship, target)), TO_HIT)], {
    attack: place,
  });
};

/** §11.4.7 Each success cancels a hit. */
export const defenseResult: RollResult = (game, [{ successes }], frame) =>
  rollForDamage(game, frame, Math.max(0, attackOf(game, frame).attack.hits - successes));

/** §11.4.11 The last damage die is the odd-coloured one. */
function oddDieOf({ dice }: Roll, { oddDie }: Throw, target: Ship): Roll {
  const face = must(dice.at(-1));
  const modifiers = [...forMorale(target), ...modifier('discard', oddDie)];
  return { die: 'd6', dice: [face], modifiers, total: face + sumOf(modifiers) };
}

/** §11.4.8, §11.4.9, §11.4.11, §11.5 Reads the tables. */
export const damageResult: RollResult = (game, [{ rolls, total }], frame) => {
  const { place, attack, target } = attackOf(game, frame);
  const { pack } = game;
  const oddDie = oddDieOf(must(rolls[0]), must(frame.throws[0]), target);
  const resolved = {
    ...attack,
    damage: adjusted(tableDamage(pack, attack.hits, total), attack, target.sail),
    moraleDice: moraleDice(pack, attack.hits, oddDie.total),
    fireDice: fireDice(pack, attack.hits, total),
  };
  game.edit('attacks')[place] = resolved;
  announce(game, resolved);
  game.emit({ type: 'moraleEffect', rule: '11.4.11', ship: target.id, roll: oddDie, dice: resolved.moraleDice });
};

/** §11.4.9 Each double-shotted section rolls, whatever its fire did. */
export const doubleShot = procedure('doubleShot', (game, { ship, section }) =>
  roll(game, 'doubleShot', [throwOf(shipOf(game.state, ship), 1, [], TO_HOLD_TOGETHER)], { track: section }),
);

/** §11.4.9 On 2 or less the section takes a hull hit. */
export const doubleShotResult: RollResult = (game, [{ ship, successes }], { track }) => {
  if (successes > 0 || track === null || track === 'rigging' || ship.hull[track] === 0) return;
  hitHull(game, ship.id, { ...NO_HITS, [track]: 1 }, '11.4.9');
};

/** §11.4.10, §11.4.11 Marks an attack's hits, and calls for its checks. */
function apply(game: Game, frame: Frame<'attack'>): void {
  const { attack, ship, target } = attackOf(game, frame);
  if (attack.hits === 0) return;
  const { rigging, hull, crew } = attack.damage;
  editShip(game, target.id).hitThisTurn = true;
  hitRigging(game, target.id, rigging, '11.4.10');
  if (hull > 0) game.next({ kind: 'hullHits', ship: target.id, part: partStruck(ship, target), hits: hull });
  if (crew > 0) game.next({ kind: 'crewHits', ship: target.id, hits: crew });
  if (attack.moraleDice > 0) game.next({ kind: 'moraleCheck', ship: target.id, dice: attack.moraleDice, penalty: 0 });
  if (attack.fireDice > 0) game.next({ ...frame, step: 'checkForFire' });
}

/** §11.5 A ship that is not burning yet is checked for fire. */
function checkForFire(game: Game, frame: Frame<'attack'>): void {
  const { attack, target } = attackOf(game, frame);
  if (!target.onFire) roll(game, 'fireAboard', [throwOf(target, attack.fireDice, [], TO_ESCAPE_FIRE)]);
}

/** §11.5 Any 1 sets her on fire. */
export const fireAboardResult: RollResult = (game, [{ ship, rolls, successes }]) => {
  if (successes === rolls.length) return;
  editShip(game, ship.id).onFire = true;
  game.emit({ type: 'caughtFire', rule: '11.5', ship: ship.id });
};

/** One step of one attack. */
export const attackFrame = procedure('attack', (game, frame) => {
  if (frame.step === 'apply') return apply(game, frame);
  if (frame.step === 'checkForFire') return checkForFire(game, frame);
  const { place, attack, ship } = attackOf(game, frame);
  roll(game, 'attack', [throwOf(ship, attackDice(attack), attackModifiers(ship, attack.shot), TO_HIT)], {
    attack: place,
  });
});
