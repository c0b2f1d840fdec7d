// Disabled ships, and those of a side that disengages, go singly to the nearest port (7.31, 7.6).
import { must, type Route } from '@age-of-sail/core/authoring';
import { hasRussians, watersOf } from '../forces/command.js';
import type { ReserveShip } from '../forces/schema.js';
import { beganNeutral, friendlyPorts, standing } from '../movement/ports.js';
import { nearestOf, routesFrom } from '../movement/routes.js';
import { enemyOf, SIDES, type Side, sideOfNation } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { refuse } from '../refusals.js';
import { barsRetreat } from '../scoring/control.js';
import { consult, squadronAt } from '../table.js';
import { decision, type Play, type Position, procedure } from '../types.js';
import { battleOf, endBattle } from './battle.js';

/** For each of a side's ships, the equally near ports that she may go to. */
function havens(position: Position, side: Side): (ship: ReserveShip) => Port[] {
  const { state, pack } = position;
  const box = componentsOf(pack);
  const { area } = battleOf(state);
  const friendly = friendlyPorts(box, state, side);
  const neutral = pack.ports.list.filter(({ id }) => standing(state, id, side) === 'neutral');
  const charts = new Map<string, ReadonlyMap<string, Route<string>>>();
  return (ship) => {
    const mayEnter = watersOf(box, [ship]);
    const mayGoNeutral = ship.damage > 1 && !beganNeutral(state.forces[side], [ship]);
    const nearest = (way: string, isOpen: (to: string) => boolean, mayEnd = mayEnter): Port[] | null => {
      const key = `${way} ${hasRussians(box, [ship])}`;
      const chart = charts.get(key) ?? routesFrom(box, area, (_from, to) => isOpen(to));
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
    // 4.C bars the areas that the enemy controls. The rules sink no ship for being cut off, so she then slips through.
    return (
      nearest('wary', (to) => mayEnter(to) && !barsRetreat(position, enemyOf(side), to)) ??
      nearest('bold', mayEnter) ??
      nearest('any', anywhere) ??
      must(nearest('any', anywhere, anywhere), 'A port')
    );
  };
}

function reachPort(game: Play, side: Side, ship: string, port: string): void {
  game.edit('forces', side).reserve = game.state.forces[side].reserve.map((it) =>
    it.id === ship ? { ...it, port } : it,
  );
  game.emit({ type: 'retreated', rule: '7.31', ship, port });
}

/** Sends each ship to her port, England's first, and then reforms the lines or ends the battle. */
export const retreats = procedure('retreats', (game) => {
  for (const side of SIDES) {
    const leaving = game.state.forces[side].reserve.filter(({ port }) => port === null);
    if (leaving.length === 0) continue;
    // Her way depends on the size of the enemy's squadrons, and on where she began the year.
    for (const owner of SIDES) consult(game, owner);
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
});

const sideOfShip = ({ pack }: Position, ship: string): Side => sideOfNation(componentsOf(pack).ship(ship).nation);

/** The owner chooses between equally near ports, ship by ship. */
export const retreat = decision('retreat', {
  takes: ['retreat'],
  ask: (position, { ship }) => ({
    player: position.state.seats[sideOfShip(position, ship)],
    kind: 'retreat',
    rule: '7.31',
    prompt: `Choose the port to which ${componentsOf(position.pack).ship(ship).name} falls back.`,
  }),
  offers(position, { ship }, player) {
    const side = sideOfShip(position, ship);
    const leaving = must(
      position.state.forces[side].reserve.find(({ id, port }) => id === ship && port === null),
      'The retreating ship',
    );
    return havens(position, side)(leaving).map(({ id }) => ({ type: 'retreat', player, ship, port: id }));
  },
  refuse: (position, frame, action) =>
    refuse(position, action, ({ ship }) => (ship === frame.ship ? 'NOT_NEAREST_PORT' : 'OUT_OF_ORDER')),
  answer(game, _frame, { ship, port }) {
    reachPort(game, sideOfShip(game, ship), ship, port);
    game.next({ kind: 'retreats' });
  },
});
