// One melee, its losses, and Nelson's patent bridge (3.8.1 d, 3.8.2).
import { idsOf, must, sumBy } from '@age-of-sail/core/authoring';
import { endEffects, hasEffect, openWindow, sideHasEffect } from '../cards/effects.js';
import { inflict, mishap } from '../damage/hits.js';
import { capture } from '../damage/loss.js';
import { partnersOf, shipOf } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { when } from '../rolls.js';
import { decision, type Frame, type Game, type Position, procedure, type Ship } from '../types.js';
import { favoursAttackers, mayBoard, meleeDice, meleeStrength } from './odds.js';

type Parties = Frame<'melee'>['parties'];

const loseMarine = (game: Game, ship: string): void => inflict(game, mishap(ship, 'melee', { marines: 1 }));

const sideOfParties = (position: Position, parties: Parties): string => shipOf(position, must(parties[0]).ship).side;

/** Rolls both sides' dice, and returns by how much the attack is ahead. */
function rollMelee(game: Game, parties: Parties, target: Ship): number {
  const { state } = game;
  const attackers = parties.map(({ ship }) => shipOf(state, ship));
  const attackStrength = sumBy(parties, ({ strength }) => strength);
  const defenceStrength = meleeStrength(state, target);
  const dice = meleeDice(attackStrength, defenceStrength, favoursAttackers(attackers, target));
  const rollFor = (side: string, label: string, count: number, extraDie: boolean) => {
    const modifiers = [when(sideHasEffect(state, 'followMeWhoCan', side), 'Follow Me Who Can', 4)];
    return game.roll({ die: 'd10', count: count + (extraDie ? 1 : 0), label, rule: '3.8.1', modifiers });
  };
  const attack = rollFor(
    sideOfParties(state, parties),
    `boarding ${target.name}`,
    dice.attack,
    hasEffect(state, 'grapeShot'),
  );
  const defence = rollFor(target.side, `defending ${target.name}`, dice.defence, hasEffect(state, 'repelBoarders'));
  endEffects(game, 'roll');
  const ships = idsOf(attackers);
  game.emit({
    type: 'boarded',
    rule: '3.8.1',
    ships,
    target: target.id,
    attackStrength,
    defenceStrength,
    attack,
    defence,
  });
  return attack.total - defence.total;
}

/** Hands on the prizes that the boarders have crossed, if any. */
const crossedIn = ({ ships }: Frame<'melee'> | Frame<'meleeLoss'>) => (ships ? { ships } : {});

/** Fights one melee. A struck ship is taken without dice. */
export const melee = procedure('melee', (game, frame) => {
  const { parties } = frame;
  const target = shipOf(game.state, frame.target);
  const side = sideOfParties(game.state, parties);
  if (target.struck) {
    capture(game, target.id, side);
    return game.next({ kind: 'bridge', target: target.id, parties, ...crossedIn(frame) });
  }
  if (!frame.ready) {
    openWindow(
      game,
      'melee',
      parties.map(({ ship }) => ship),
      target.id,
    );
    return game.next({ ...frame, ready: true });
  }
  const lead = rollMelee(game, parties, target);
  if (lead < 0) {
    for (const { ship } of parties) loseMarine(game, ship);
    return;
  }
  if (lead > 0) capture(game, target.id, side);
  else loseMarine(game, target.id);
  game.next({ kind: 'meleeLoss', target: target.id, parties, won: lead > 0, ...crossedIn(frame) });
});

function takeLoss(game: Game, frame: Frame<'meleeLoss'>, ship: string): void {
  const { target, parties, won } = frame;
  loseMarine(game, ship);
  const left = parties.map((party) =>
    party.ship === ship ? { ...party, strength: Math.max(1, party.strength - 1) } : party,
  );
  if (won) game.next({ kind: 'bridge', target, parties: left, ...crossedIn(frame) });
}

/** After a tie or a win, the attacker chooses the ship that loses a marine. */
export const meleeLoss = decision('meleeLoss', {
  takes: ['takeLoss'],
  ask: ({ state }, { parties }) =>
    parties.length > 1
      ? {
          player: seatOf(state, sideOfParties(state, parties)),
          kind: 'takeLoss',
          rule: '3.8.1',
          prompt: 'Which ship loses a marine?',
        }
      : null,
  offers: (_context, { parties }, player) => parties.map(({ ship }) => ({ type: 'takeLoss', player, ship })),
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NOT_AN_ATTACKER'),
  answer: (game, frame, { ship }) => takeLoss(game, frame, ship),
  otherwise: (game, frame) => takeLoss(game, frame, must(frame.parties[0]).ship),
});

/** The patent bridge for ships that have taken a prize without a fight, and so have all their strength. */
export const bridgeFrom = (position: Position, captors: readonly Ship[], target: string): Frame<'bridge'> => ({
  kind: 'bridge',
  target,
  parties: captors.map((ship) => ({ ship: ship.id, target, strength: meleeStrength(position, ship) })),
});

/** What is left of the boarders that could go on to another ship. */
const partiesFor = (position: Position, parties: Parties, target: Ship): Parties =>
  parties.flatMap(({ ship: id, strength }) => {
    const ship = shipOf(position, id);
    const party = { ship: id, target: target.id, strength: Math.min(strength, meleeStrength(position, ship)) };
    return ship.side !== target.side && mayBoard(position, ship, target) ? [party] : [];
  });

const prizesOf = ({ target, ships = [] }: Frame<'bridge'>): string[] => [target, ...ships];

function shipsBeyond(position: Position, frame: Frame<'bridge'>): Ship[] {
  const fouled = new Set(prizesOf(frame).flatMap((prize) => partnersOf(position, prize, 'fouled')));
  return [...fouled].filter((other) => partiesFor(position, frame.parties, other).length > 0);
}

/** The captors may go on to board an enemy that is fouled with any prize that they have just taken (3.8.2). */
export const bridge = decision('bridge', {
  takes: ['boardAcross', 'pass'],
  ask({ state }, frame) {
    const { side, name } = shipOf(state, frame.target);
    const prompt = `Board another ship across ${name}, or pass.`;
    return shipsBeyond(state, frame).length > 0
      ? { player: seatOf(state, side), kind: 'boardAcross', rule: '3.8.2', prompt }
      : null;
  },
  offers: ({ state }, frame, player) => [
    ...shipsBeyond(state, frame).map(({ id }) => ({ type: 'boardAcross', player, target: id }) as const),
    { type: 'pass', player },
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_BOARD'),
  answer(game, frame, action) {
    if (action.type === 'pass') return;
    const parties = partiesFor(game.state, frame.parties, shipOf(game.state, action.target));
    game.next({ kind: 'melee', target: action.target, parties, ready: false, ships: prizesOf(frame) });
  },
});
