import { defineRule, type Report, sumBy, within } from '@age-of-sail/core/authoring';
import { portId } from '../../model/ids.js';
import { isSetUp } from '../../model/look-ups.js';
import { enemyOf, type Nation, SIDES, type Side, sideSchema } from '../../model/nations.js';
import { markerFields, type Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import type { Port } from '../../pack/schema.js';
import { readSecretsOf } from '../basics/fog-of-war.js';
import { unknownPlace } from '../basics/map.js';
import { hasRoom, nationalPorts } from '../basics/ports.js';
import { hasRussians } from '../basics/russian-waters.js';
import { changeSquadron } from '../basics/squadrons.js';
import { isAtStep } from '../basics/steps.js';
import { type Action, type Cause, type Context, decision, invariant, type State } from '../builders.js';
import { russianBerths, suitsRussians } from './home-ports.js';
import { beginOperations } from './reorganize.js';

const parts = defineRule({
  sections: ['3.7'],
  frames: { placeSquadron: { side: sideSchema } },
  decisions: {
    /** Which marker a side places next at set-up, and where. The sides take turns, Europe first. */
    placeSquadron: {},
  },
  events: {
    /** A marker is placed at set-up. */
    squadronPlaced: {
      ...markerFields,
      /** The port in which it starts the year. */
      port: portId,
    },
  },
});

const unplaced = (state: State, side: Side): Squadron[] =>
  state.forces[side].squadrons.filter(({ port }) => port === null);

function portFaults({ state, pack }: Context, side: Side, squadron: Squadron): (port: Port) => Cause | null {
  const components = componentsOf(pack);
  const forces = state.forces[side];
  const { nation } = components.marker(squadron.id);
  const isEmpty = ({ id }: Port) => !forces.squadrons.some(({ port, ships }) => port === id && ships.length > 0);
  const emptyHomes = nationalPorts(components, state, nation).filter((port) => port.kind === 'home' && isEmpty(port));
  const waiting = unplaced(state, side).filter(
    ({ id, ships }) => ships.length > 0 && components.marker(id).nation === nation,
  );
  const russians = waiting.filter(({ ships }) => hasRussians(components, ships)).length;
  const isRussian = hasRussians(components, squadron.ships);
  // How many of these ports some squadrons could fill, when those with Russians must keep to their waters (11.O).
  const fillable = (homes: readonly Port[], all: number, confined: number) =>
    Math.min(
      homes.length,
      all - confined + Math.min(confined, homes.filter((it) => suitsRussians(components, it)).length),
    );
  const hosted = forces.squadrons.filter(
    ({ port, ships }) => port !== null && ships.length > 0 && suitsRussians(components, components.port(port)),
  );
  return (port) => {
    if (state.ports[port.id] !== nation) return 'NOT_NATIONAL_PORT';
    if (squadron.ships.length === 0) return null;
    if (isRussian && !suitsRussians(components, port)) return 'RUSSIANS_CONFINED';
    const takesTheirBerth =
      russians > 0 &&
      !isRussian &&
      suitsRussians(components, port) &&
      russianBerths(components, state) - hosted.length <= russians;
    if (!hasRoom(forces.squadrons, port) || takesTheirBerth) return 'PORT_FULL';
    const others = emptyHomes.filter((it) => it !== port);
    const filled =
      emptyHomes.length - others.length + fillable(others, waiting.length - 1, russians - Number(isRussian));
    return filled < fillable(emptyHomes, waiting.length, russians) ? 'HOME_PORT_EMPTY' : null;
  };
}

function placementFault(context: Context, side: Side, action: Action<'placeSquadron'>): Cause | null {
  const squadron = context.state.forces[side].squadrons.find(({ id }) => id === action.squadron);
  if (!squadron) return 'UNKNOWN_SQUADRON';
  if (squadron.port !== null) return 'ALREADY_CHOSEN';
  return portFaults(context, side, squadron)(componentsOf(context.pack).port(action.port));
}

/** The markers that wait to be placed must have room, and a number of their own to take (3.7). */
function checkPlacement({ state, pack }: Context, side: Side, report: Report): void {
  const components = componentsOf(pack);
  const { squadrons } = state.forces[side];
  const placed = squadrons.filter(({ port }) => port !== null).length;
  for (const [index, { id, port, token }] of squadrons.entries()) {
    if (token > placed) report(['squadrons', index, 'token'], 'is higher than the number of markers placed');
    if (port !== null && state.ports[port] !== components.marker(id).nation)
      report(['squadrons', index, 'port'], "is not one of its nation's");
  }
  const real = squadrons.filter(({ ships }) => ships.length > 0);
  const isCrowded = (nation: Nation) =>
    real.filter(({ id }) => components.marker(id).nation === nation).length >
    sumBy(nationalPorts(components, state, nation), ({ rating }) => rating);
  const confined = real.filter(({ port, ships }) =>
    port === null
      ? hasRussians(components, ships)
      : side === 'england' && suitsRussians(components, components.port(port)),
  );
  if (state.active.some(isCrowded) || confined.length > russianBerths(components, state))
    report(['squadrons'], 'are more than the ports can take');
}

/** At set-up the sides place their markers by turns, Europe first. */
export const placement = parts.with(
  decision('placeSquadron', {
    asks: ['placeSquadron'],
    takes: ['placeSquadron'],
    place: { phases: ['forces'], next: [] },
    validate({ state }, _frame, report) {
      if (!isSetUp(state)) report([], "belongs to a war's first year");
    },
    ask: ({ state }, { side }) =>
      unplaced(state, side).length > 0 ? { player: state.seats[side], kind: 'placeSquadron' } : null,
    offers: (context, { side }, player) =>
      unplaced(context.state, side).flatMap((squadron) => {
        const fault = portFaults(context, side, squadron);
        return context.pack.ports.list
          .filter((port) => !fault(port))
          .map(({ id }) => ({ type: 'placeSquadron', player, squadron: squadron.id, port: id }) as const);
      }),
    refuse: (context, { side }, action) => unknownPlace(context, action) ?? placementFault(context, side, action),
    answer(game, { side }, { squadron, port }) {
      const token = game.state.forces[side].squadrons.length - unplaced(game.state, side).length + 1;
      changeSquadron(game, side, squadron, { port, token });
      game.emit({ type: 'squadronPlaced', rule: '3.7', side, token, port });
      // Who is asked next shows whether the enemy has another marker.
      readSecretsOf(game, enemyOf(side));
      game.next({ kind: 'placeSquadron', side: enemyOf(side) });
    },
    otherwise(game, { side }) {
      if (unplaced(game.state, enemyOf(side)).length > 0) game.next({ kind: 'placeSquadron', side: enemyOf(side) });
      else beginOperations(game);
    },
  }),
  invariant((context, report) => {
    if (!isAtStep(context.state, 'placeSquadron')) return;
    for (const side of SIDES) checkPlacement(context, side, within(report, 'forces', side));
  }),
);
