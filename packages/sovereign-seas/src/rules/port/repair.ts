import { defineRule, sumBy, wholeSchema } from '@age-of-sail/core/authoring';
import { portId, ratedShipId, shipId } from '../../model/ids.js';
import { isPeace, sideOf } from '../../model/look-ups.js';
import { SIDES, type Side } from '../../model/nations.js';
import { countSchema, type Ship } from '../../model/pieces.js';
import { standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import { tellSide } from '../basics/fog-of-war.js';
import { changeShips } from '../basics/squadrons.js';
import { type Action, type Cause, type Context, type State, sealed } from '../builders.js';
import { endPeace } from '../turn/peace.js';
import { hasLeftPort } from './delayed-repair.js';

const parts = defineRule({
  sections: ['9.2', '4.F'],
  frames: { repair: {} },
  decisions: {
    /** Which ship a side repairs next, if any. Sealed. */
    repair: {},
  },
  actions: {
    /** Removes damage from a ship. */
    repair: {
      /** The ship that is repaired. */
      ship: ratedShipId,
      /** How much. */
      points: wholeSchema(1, 50),
    },
  },
  events: {
    /** Damage is removed. Only her own side sees it. */
    repaired: {
      /** The ship that is repaired. */
      ship: shipId,
      /** The port that does the work. */
      port: portId,
      /** How much. */
      points: countSchema,
    },
  },
  refusals: {
    /** The ship is not in a friendly port. */
    NO_DOCKYARD: { ship: shipId },
    /** The ship has less damage left than that. */
    NOT_THAT_DAMAGED: { ship: shipId },
    /** Her port has too few repair points left. */
    DOCKYARD_SPENT: { ship: shipId },
  },
});

type Repairing = Action<'repair' | 'done'>;
type Docked = Ship & { readonly port: string };

function damagedShips(state: State, side: Side): Docked[] {
  const { squadrons, reserve } = state.forces[side];
  const docked: Docked[] = [];
  const note = (ship: Ship, port: string | null) => ship.damage > 0 && port !== null && docked.push({ ...ship, port });
  for (const { ships, port } of squadrons) for (const ship of ships) note(ship, port);
  for (const ship of reserve) note(ship, ship.port);
  return docked;
}

const pointsFor = (picks: readonly Repairing[], isMeant: (ship: string) => boolean): number =>
  sumBy(picks, (pick) => (pick.type === 'repair' && isMeant(pick.ship) ? pick.points : 0));

function repairFault(
  { state, pack }: Context,
  side: Side,
  docked: readonly Docked[],
  picks: readonly Repairing[],
  ship: Docked,
  points: number,
): Cause | null {
  if (standing(state, ship.port, side) !== 'friendly') return 'NO_DOCKYARD';
  if (hasLeftPort(state, side, ship)) return 'REPAIR_DELAYED';
  if (points > ship.damage - pointsFor(picks, (id) => id === ship.id)) return 'NOT_THAT_DAMAGED';
  const spent = pointsFor(picks, (id) => docked.some((other) => other.id === id && other.port === ship.port));
  return points > componentsOf(pack).port(ship.port).rating - spent ? 'DOCKYARD_SPENT' : null;
}

/** Each friendly port removes damage up to its rating. Both sides are always asked, since damage is secret. */
export const repair = parts.with(
  sealed('repair', {
    asks: ['repair'],
    takes: ['repair', 'done'],
    place: { phases: ['repairs'], next: [] },
    ask: (_context, _frame, _player, picks) => (picks.at(-1)?.type === 'done' ? null : { kind: 'repair' }),
    offers(context, _frame, player, picks) {
      const side = sideOf(context.state, player);
      const docked = damagedShips(context.state, side);
      const offers: Repairing[] = [];
      for (const ship of docked) {
        for (let points = 1; !repairFault(context, side, docked, picks, ship, points); points++)
          offers.push({ type: 'repair', player, ship: ship.id, points });
      }
      return [...offers, { type: 'done', player }];
    },
    refuse(context, _frame, action, picks) {
      if (action.type === 'done') return null;
      const side = sideOf(context.state, action.player);
      const docked = damagedShips(context.state, side);
      const ship = docked.find(({ id }) => id === action.ship);
      return ship ? repairFault(context, side, docked, picks, ship, action.points) : 'UNKNOWN_SHIP';
    },
    resolve(game, _frame, picksOf) {
      for (const side of SIDES) {
        const picks = picksOf(game.state.seats[side]);
        const mended = (ship: Ship) => pointsFor(picks, (id) => id === ship.id);
        for (const ship of damagedShips(game.state, side).filter((it) => mended(it) > 0))
          tellSide(game, side, { type: 'repaired', rule: '9.2', ship: ship.id, port: ship.port, points: mended(ship) });
        changeShips(game, side, (ship) => (mended(ship) > 0 ? { ...ship, damage: ship.damage - mended(ship) } : ship));
      }
      if (isPeace(game.state)) endPeace(game);
      else game.next({ kind: 'endYear' });
    },
  }),
);
