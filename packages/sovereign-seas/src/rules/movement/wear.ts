import { defineRule, rollSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { ratedShipId, squadronId } from '../../model/ids.js';
import { moverOf } from '../../model/look-ups.js';
import { countSchema, markerFields, type Ship } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { sufferDamage } from '../basics/losses.js';
import { disbandIfCrowded } from '../basics/ports.js';
import { type Action, type Context, type Game, type State, sealed } from '../builders.js';
import { combineAtSea, equalsAt } from './combine.js';

const parts = defineRule({
  sections: ['11.A1', '11.A2'],
  frames: { wear: { points: wholeSchema(1, 18) } },
  decisions: {
    /** Which ship takes the next point of wear and tear. The answer is secret. */
    wear: {
      /** The points still to be given. */
      points: countSchema,
    },
    /** Which squadron stays, where wear has sunk a flagship and left two leaders equal. The answer is secret. */
    combine: { rule: '6.1' },
  },
  actions: {
    /** Gives one point of wear and tear to a ship. */
    assignWear: {
      /** The ship that takes the point. */
      ship: ratedShipId,
    },
    /** Picks the squadron that stays, where wear has left two leaders equal. */
    combineUnder: {
      rule: '6.1',
      /** The squadron that stays and heads the line. */
      squadron: squadronId,
    },
  },
  events: {
    /** A squadron rolls for its points of wear and tear. */
    wearRolled: {
      ...markerFields,
      /** A die for being on station, or one for each Long Voyage marker. */
      roll: rollSchema,
    },
  },
  refusals: {
    /** Some wear has yet to be given to a ship. */
    WEAR_UNASSIGNED: {},
  },
  rolls: {
    /** The roll for wear and tear. */
    wear: {},
  },
});

const wearRule = (state: State): string => (moverOf(state).squadron.onStation ? '11.A1' : '11.A2');

function settle(game: Game): void {
  const { move, squadron } = moverOf(game.state);
  if (squadron.area === null) disbandIfCrowded(game, move.side, squadron.id);
  else combineAtSea(game, move.side, squadron.id, move.keep);
  game.edit().move = null;
}

/** Rolls a die of wear for being on station, or one for each Long Voyage marker. With none, the move is over. */
export function rollForWear(game: Game): void {
  const { move, squadron } = moverOf(game.state);
  const dice = squadron.onStation ? 1 : squadron.voyages;
  if (dice === 0) {
    settle(game);
    return;
  }
  const rule = wearRule(game.state);
  const roll = game.roll({ id: 'wear', rule, die: 'd6', count: dice });
  game.emit({ type: 'wearRolled', rule, side: move.side, token: squadron.token, roll });
  game.next({ kind: 'wear', points: roll.total });
}

type WearPick = Action<'assignWear' | 'done' | 'combineUnder'>;

const wearOn = ({ id }: Ship, picks: readonly WearPick[]): number =>
  picks.filter((pick) => pick.type === 'assignWear' && pick.ship === id).length;

const stillAfloat = ({ state, pack }: Context, picks: readonly WearPick[]): Ship[] =>
  moverOf(state).squadron.ships.filter(
    (ship) => ship.damage + wearOn(ship, picks) <= componentsOf(pack).ship(ship.id).defense,
  );

const isSpread = (points: number, picks: readonly WearPick[]): boolean =>
  picks.length >= points || picks.at(-1)?.type === 'done';

/** The squadrons to choose between where wear has sunk a flagship, and so left the leaders equal (6.1). */
function newEquals(context: Context, picks: readonly WearPick[]): string[] {
  const { move, squadron } = moverOf(context.state);
  if (move.keep !== null || squadron.area === null) return [];
  return equalsAt(context, move.side, { ...squadron, ships: stillAfloat(context, picks) }, squadron.area);
}

/** The owner spreads the damage in secret. A decoy is asked too, though it can only answer `done` (6.61). */
export const wear = parts.with(
  sealed('wear', {
    asks: ['wear', 'combine'],
    takes: ['assignWear', 'done', 'combineUnder'],
    place: { phases: ['movement'], next: ['orders'] },
    ask(context, { points }, player, picks) {
      const { state } = context;
      if (player !== state.seats[moverOf(state).move.side] || picks.at(-1)?.type === 'combineUnder') return null;
      if (!isSpread(points, picks))
        return { kind: 'wear', rule: wearRule(state), params: { points: points - picks.length } };
      return newEquals(context, picks).length > 0 ? { kind: 'combine' } : null;
    },
    offers(context, { points }, player, picks) {
      if (isSpread(points, picks))
        return newEquals(context, picks).map((squadron) => ({ type: 'combineUnder', player, squadron }));
      const ships = stillAfloat(context, picks);
      return ships.length > 0
        ? ships.map(({ id }) => ({ type: 'assignWear', player, ship: id }))
        : [{ type: 'done', player }];
    },
    refuse(_context, { points }, { type }, picks) {
      if (isSpread(points, picks)) return type === 'combineUnder' ? 'UNKNOWN_SQUADRON' : null;
      return type === 'assignWear' ? 'UNKNOWN_SHIP' : 'WEAR_UNASSIGNED';
    },
    resolve(game, _frame, picksOf) {
      const { move, squadron } = moverOf(game.state);
      const picks = picksOf(game.state.seats[move.side]);
      const last = picks.at(-1);
      if (last?.type === 'combineUnder') game.edit('move').keep = last.squadron;
      const damage = squadron.ships.map((ship) => wearOn(ship, picks));
      sufferDamage(game, move.side, squadron, damage, wearRule(game.state));
      settle(game);
    },
  }),
);
