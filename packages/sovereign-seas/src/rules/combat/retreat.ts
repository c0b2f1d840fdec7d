import { defineRule, must, type Route } from '@age-of-sail/core/authoring';
import { areaId, portId, shipId } from '../../model/ids.js';
import { battleOf, squadronAt } from '../../model/look-ups.js';
import { enemyOf, SIDES, type Side, sideOfNation } from '../../model/nations.js';
import type { ReserveShip } from '../../model/pieces.js';
import { standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import { nearestOf, routesFrom } from '../../pack/routes.js';
import type { Port } from '../../pack/schema.js';
import { readSecretsOf } from '../basics/fog-of-war.js';
import { unknownPlace } from '../basics/map.js';
import { beganNeutral, friendlyPorts } from '../basics/ports.js';
import { hasRussians, watersOf } from '../basics/russian-waters.js';
import { sightInPort } from '../basics/sightings.js';
import { moveReserveShip } from '../basics/squadrons.js';
import { isCampaigning } from '../basics/steps.js';
import { type Context, decision, type Game, invariant, procedure } from '../builders.js';
import { barsRetreat } from '../scoring/control.js';
import { endBattle } from './battles.js';

const parts = defineRule({
  sections: ['7.31', '7.6', '4.C'],
  frames: { retreats: {}, retreat: { ship: shipId } },
  decisions: {
    /** To which of the equally near ports a ship falls back. */
    retreat: { ship: shipId },
  },
  actions: {
    /** Sends a ship out of the battle to one of the equally near ports. */
    retreat: {
      /** The ship that falls back. */
      ship: shipId,
      /** The port whose reserve she joins. */
      port: portId,
    },
  },
  events: {
    /** A ship reaches port from a battle. */
    retreated: {
      /** The ship that falls back. */
      ship: shipId,
      /** The port whose reserve she joins. */
      port: portId,
      /** The area of the battle. An event that 0.1.0 stored has none. */
      from: areaId.optional(),
    },
  },
});

/** For each of a side's ships, the equally near ports that she may go to. */
export function havens(context: Context, side: Side): (ship: ReserveShip) => Port[] {
  const { state, pack } = context;
  const components = componentsOf(pack);
  const { area } = battleOf(state);
  const friendly = friendlyPorts(components, state, side);
  const neutral = pack.ports.list.filter(({ id }) => standing(state, id, side) === 'neutral');
  const charts = new Map<string, ReadonlyMap<string, Route<string>>>();
  return (ship) => {
    const mayEnter = watersOf(components, [ship]);
    const mayGoNeutral = ship.damage > 1 && !beganNeutral(state.forces[side], [ship]);
    const nearest = (way: string, isOpen: (to: string) => boolean, mayEnd = mayEnter): Port[] | null => {
      const key = `${way} ${hasRussians(components, [ship])}`;
      const chart = charts.get(key) ?? routesFrom(components, area, (_from, to) => isOpen(to));
      charts.set(key, chart);
      const among = (ports: readonly Port[]) =>
        nearestOf(
          chart,
          ports.filter((port) => mayEnd(port.area)),
        );
      const [home, refuge] = [among(friendly), among(mayGoNeutral ? neutral : [])];
      const { ports } = refuge.distance < home.distance ? refuge : home;
      return ports.length > 0 ? ports : null;
    };
    const anywhere = () => true;
    // The enemy's areas are barred (4.C). The rules sink no ship for being cut off, so she then slips through.
    return (
      nearest('wary', (to) => mayEnter(to) && !barsRetreat(context, enemyOf(side), to)) ??
      nearest('bold', mayEnter) ??
      nearest('any', anywhere) ??
      must(nearest('any', anywhere, anywhere), 'A port')
    );
  };
}

function reachPort(game: Game, side: Side, ship: string, port: string): void {
  moveReserveShip(game, side, ship, port);
  sightInPort(game, side, ship, port);
  game.emit({ type: 'retreated', rule: '7.31', ship, port, from: battleOf(game.state).area });
}

/** Sends each ship to her port, England's first, and then reforms the lines or ends the battle. */
function sendShipsBack(game: Game): void {
  for (const side of SIDES) {
    const leaving = game.state.forces[side].reserve.filter(({ port }) => port === null);
    if (leaving.length === 0) continue;
    // Her way depends on the size of the enemy's squadrons, and on where she began the year.
    for (const owner of SIDES) readSecretsOf(game, owner);
    const havensOf = havens(game, side);
    for (const ship of leaving) {
      const ports = havensOf(ship);
      if (ports.length > 1) {
        game.next({ kind: 'retreat', ship: ship.id });
        return;
      }
      reachPort(game, side, ship.id, must(ports[0]).id);
    }
  }
  const { area } = battleOf(game.state);
  const [winner = null, rival] = SIDES.filter((side) => squadronAt(game.state, side, area));
  if (rival) game.next({ kind: 'reform' });
  else {
    if (!winner && !game.state.abandoned.includes(area)) game.edit('abandoned').push(area);
    endBattle(game, area, winner, '7.6');
  }
}

const sideOfShip = ({ pack }: Context, ship: string): Side => sideOfNation(componentsOf(pack).ship(ship).nation);

/** Disabled ships, and those of a side that disengages, go singly to the nearest port. Their owner settles ties. */
export const retreat = parts.with(
  procedure('retreats', { place: { phases: ['combat'], next: [] }, run: sendShipsBack }),
  decision('retreat', {
    asks: ['retreat'],
    takes: ['retreat'],
    place: { phases: ['combat'], next: [] },
    ask: (context, { ship }) => ({
      player: context.state.seats[sideOfShip(context, ship)],
      kind: 'retreat',
      params: { ship },
    }),
    offers(context, { ship }, player) {
      const side = sideOfShip(context, ship);
      const leaving = must(
        context.state.forces[side].reserve.find(({ id, port }) => id === ship && port === null),
        'The retreating ship',
      );
      return havens(context, side)(leaving).map(({ id }) => ({ type: 'retreat', player, ship, port: id }));
    },
    refuse: (context, { ship }, action) =>
      unknownPlace(context, action) ?? (action.ship === ship ? 'NOT_NEAREST_PORT' : 'OUT_OF_ORDER'),
    answer(game, _frame, { ship, port }) {
      reachPort(game, sideOfShip(game, ship), ship, port);
      game.next({ kind: 'retreats' });
    },
  }),
  invariant(({ state }, report) => {
    if (!state.outcome && !isCampaigning(state) && state.abandoned.length > 0)
      report(['abandoned'], 'must be empty until a battle is fought');
  }),
);
