// The end of a move, with the wear and tear of 11.A1 and 11.A2.
import { countOf } from '@age-of-sail/core/authoring';
import { isSunk } from '../combat/lines.js';
import { leadersAboard } from '../forces/command.js';
import type { Ship, Squadron } from '../forces/schema.js';
import type { Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { refuse } from '../refusals.js';
import { alter, recordSinking, rollDice } from '../table.js';
import { decision, type Order, type Play, type Position, type State, sealed } from '../types.js';
import { combine, disbandIfCrowded, equalsAt } from './combine.js';
import { moverOf } from './mover.js';

const AREAS_PER_VOYAGE = 8;
const MOST_VOYAGES = 3;
const STATION_RANGE = 2;

/** Adds damage outside battle, ship by ship. The leader of a ship that sinks goes ashore without a roll. */
export function sufferDamage(
  game: Play,
  side: Side,
  squadron: Squadron,
  damage: readonly number[],
  rule: string,
): void {
  const box = componentsOf(game.pack);
  const ships = squadron.ships.map((ship, place) => ({ ...ship, damage: ship.damage + (damage[place] ?? 0) }));
  const sunk = ships.filter((ship) => isSunk(box, ship));
  for (const { id } of sunk) recordSinking(game, id, rule);
  game.edit('forces', side, 'ashore').push(...leadersAboard(sunk));
  alter(game, side, squadron.id, { ships: ships.filter((ship) => !sunk.includes(ship)) });
}

/** Gives the moving squadron a marker as it enters its 8th, 16th and 24th area (11.A2). */
export function markVoyage(game: Play): void {
  const { move, squadron } = moverOf(game.state);
  const voyages = Math.min(MOST_VOYAGES, Math.floor(move.route.length / AREAS_PER_VOYAGE));
  if (voyages === squadron.voyages) return;
  alter(game, move.side, squadron.id, { voyages });
  game.emit({ type: 'voyageMarked', rule: '11.A2', side: move.side, token: squadron.token, voyages });
}

const wearRule = (state: State): string => (moverOf(state).squadron.onStation ? '11.A1' : '11.A2');

function settle(game: Play): void {
  const { move, squadron } = moverOf(game.state);
  if (squadron.area === null) disbandIfCrowded(game, move.side, squadron.id);
  else combine(game, move.side, squadron.id, move.keep);
  game.edit().move = null;
}

function rollForWear(game: Play): void {
  const { move, squadron } = moverOf(game.state);
  const dice = squadron.onStation ? 1 : squadron.voyages;
  if (dice === 0) {
    settle(game);
    return;
  }
  const rule = wearRule(game.state);
  const roll = rollDice(game, dice, rule, 'wear and tear');
  game.emit({ type: 'wearRolled', rule, side: move.side, token: squadron.token, roll });
  game.next({ kind: 'wear', points: roll.total });
}

/** Ends the move where the squadron now is: station, then wear, then combining with a friend. */
export function endMove(game: Play, keep?: string): void {
  const { move, squadron } = moverOf(game.state);
  if (keep) game.edit('move').keep = keep;
  const mayStation =
    game.state.options.onStation &&
    move.side === 'england' &&
    squadron.area !== null &&
    move.route.length <= STATION_RANGE;
  if (mayStation) game.next({ kind: 'station' });
  else rollForWear(game);
}

/** An English squadron that has moved two areas or fewer may go on station (11.A1). */
export const station = decision('station', {
  takes: ['goOnStation', 'done'],
  ask: ({ state }) => ({
    player: state.seats.england,
    kind: 'station',
    rule: '11.A1',
    prompt: 'Go on station, for +3 in searches at the price of one die of damage?',
  }),
  offers: (_position, _frame, player) => [
    { type: 'goOnStation', player },
    { type: 'done', player },
  ],
  answer(game, _frame, action) {
    if (action.type === 'goOnStation') {
      const { move, squadron, area } = moverOf(game.state);
      alter(game, move.side, squadron.id, { onStation: true });
      game.emit({ type: 'wentOnStation', rule: '11.A1', side: move.side, token: squadron.token, area });
    }
    rollForWear(game);
  },
});

type WearPick = Order<'assignWear' | 'done' | 'combineUnder'>;

const wearOn = ({ id }: Ship, picks: readonly WearPick[]): number =>
  picks.filter((pick) => pick.type === 'assignWear' && pick.ship === id).length;

const stillAfloat = ({ state, pack }: Position, picks: readonly WearPick[]): Ship[] =>
  moverOf(state).squadron.ships.filter(
    (ship) => ship.damage + wearOn(ship, picks) <= componentsOf(pack).ship(ship.id).defense,
  );

const isSpread = (points: number, picks: readonly WearPick[]): boolean =>
  picks.length >= points || picks.at(-1)?.type === 'done';

/** The squadrons to choose between where wear has sunk a flagship, and so left the leaders equal (6.1). */
function newEquals(position: Position, picks: readonly WearPick[]): string[] {
  const { move, squadron } = moverOf(position.state);
  if (move.keep !== null || squadron.area === null) return [];
  return equalsAt(position, move.side, { ...squadron, ships: stillAfloat(position, picks) }, squadron.area);
}

/** The owner spreads the damage in secret. A decoy is asked too, though it can only answer `done` (6.61). */
export const wear = sealed('wear', {
  takes: ['assignWear', 'done', 'combineUnder'],
  ask(position, { points }, player, picks) {
    const { state } = position;
    if (player !== state.seats[moverOf(state).move.side] || picks.at(-1)?.type === 'combineUnder') return null;
    if (!isSpread(points, picks)) {
      const prompt = `Assign ${countOf(points - picks.length, 'point')} of wear and tear.`;
      return { kind: 'wear', rule: wearRule(state), prompt };
    }
    if (newEquals(position, picks).length === 0) return null;
    return { kind: 'combine', rule: '6.1', prompt: 'The leaders are now equal. Choose the squadron that stays.' };
  },
  offers(position, { points }, player, picks) {
    if (isSpread(points, picks))
      return newEquals(position, picks).map((squadron) => ({ type: 'combineUnder', player, squadron }));
    const ships = stillAfloat(position, picks);
    return ships.length > 0
      ? ships.map(({ id }) => ({ type: 'assignWear', player, ship: id }))
      : [{ type: 'done', player }];
  },
  refuse: (position, { points }, action, picks) =>
    refuse(position, action, ({ type }) => {
      if (isSpread(points, picks)) return type === 'combineUnder' ? 'UNKNOWN_SQUADRON' : null;
      return type === 'assignWear' ? 'UNKNOWN_SHIP' : 'WEAR_UNASSIGNED';
    }),
  resolve(game, _frame, picksOf) {
    const { move, squadron } = moverOf(game.state);
    const picks = picksOf(game.state.seats[move.side]);
    const last = picks.at(-1);
    if (last?.type === 'combineUnder') game.edit('move').keep = last.squadron;
    sufferDamage(
      game,
      move.side,
      squadron,
      squadron.ships.map((ship) => wearOn(ship, picks)),
      wearRule(game.state),
    );
    settle(game);
  },
});
