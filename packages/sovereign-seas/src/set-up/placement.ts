import { hasRussians } from '../forces/command.js';
import { beginOperations } from '../forces/reorganize.js';
import type { Squadron } from '../forces/schema.js';
import { hasRoom } from '../movement/ports.js';
import { enemyOf, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { type Fault, refuse } from '../refusals.js';
import { alter, consult } from '../table.js';
import { decision, type Position, type State } from '../types.js';
import { nationalPorts, russianBerths, suitsRussians } from './home-ports.js';

const unplaced = (state: State, side: Side): Squadron[] =>
  state.forces[side].squadrons.filter(({ port }) => port === null);

function placementFaults({ state, pack }: Position, side: Side, squadron: Squadron): (port: Port) => Fault | null {
  const box = componentsOf(pack);
  const forces = state.forces[side];
  const { nation } = box.marker(squadron.id);
  const isEmpty = ({ id }: Port) => !forces.squadrons.some(({ port, ships }) => port === id && ships.length > 0);
  const emptyHomes = nationalPorts(box, state, nation).filter((port) => port.kind === 'home' && isEmpty(port));
  const waiting = unplaced(state, side).filter(({ id, ships }) => ships.length > 0 && box.marker(id).nation === nation);
  const russians = waiting.filter(({ ships }) => hasRussians(box, ships)).length;
  const isRussian = hasRussians(box, squadron.ships);
  // How many of these ports some squadrons could fill, when those with Russians must keep to their waters (11.O).
  const fillable = (homes: readonly Port[], all: number, confined: number) =>
    Math.min(homes.length, all - confined + Math.min(confined, homes.filter((it) => suitsRussians(box, it)).length));
  const hosted = forces.squadrons.filter(
    ({ port, ships }) => port !== null && ships.length > 0 && suitsRussians(box, box.port(port)),
  );
  return (port) => {
    if (state.ports[port.id] !== nation) return 'NOT_NATIONAL_PORT';
    if (squadron.ships.length === 0) return null;
    if (isRussian && !suitsRussians(box, port)) return 'RUSSIANS_CONFINED';
    const takesTheirBerth =
      russians > 0 && !isRussian && suitsRussians(box, port) && russianBerths(box, state) - hosted.length <= russians;
    if (!hasRoom(forces.squadrons, port) || takesTheirBerth) return 'PORT_FULL';
    const others = emptyHomes.filter((it) => it !== port);
    const filled =
      emptyHomes.length - others.length + fillable(others, waiting.length - 1, russians - Number(isRussian));
    return filled < fillable(emptyHomes, waiting.length, russians) ? 'HOME_PORT_EMPTY' : null;
  };
}

/** The sides place their markers by turns, Europe first (3.7). */
export const placeSquadron = decision('placeSquadron', {
  takes: ['placeSquadron'],
  ask: ({ state }, { side }) =>
    unplaced(state, side).length > 0
      ? {
          player: state.seats[side],
          kind: 'placeSquadron',
          rule: '3.7',
          prompt: 'Place a squadron in a port of its nation.',
        }
      : null,
  offers: (position, { side }, player) =>
    unplaced(position.state, side).flatMap((squadron) => {
      const fault = placementFaults(position, side, squadron);
      return position.pack.ports.list
        .filter((port) => !fault(port))
        .map(({ id }) => ({ type: 'placeSquadron', player, squadron: squadron.id, port: id }) as const);
    }),
  refuse: (position, { side }, action) =>
    refuse(position, action, (order) => {
      const squadron = position.state.forces[side].squadrons.find(({ id }) => id === order.squadron);
      if (!squadron) return 'UNKNOWN_SQUADRON';
      if (squadron.port !== null) return 'ALREADY_CHOSEN';
      return placementFaults(position, side, squadron)(componentsOf(position.pack).port(order.port));
    }),
  answer(game, { side }, { squadron, port }) {
    const token = game.state.forces[side].squadrons.length - unplaced(game.state, side).length + 1;
    alter(game, side, squadron, { port, token });
    game.emit({ type: 'squadronPlaced', rule: '3.7', side, token, port });
    // Who is asked next shows whether the enemy has another marker.
    consult(game, enemyOf(side));
    game.next({ kind: 'placeSquadron', side: enemyOf(side) });
  },
  otherwise(game, { side }) {
    if (unplaced(game.state, enemyOf(side)).length > 0) game.next({ kind: 'placeSquadron', side: enemyOf(side) });
    else beginOperations(game);
  },
});
