import { defineRule } from '@age-of-sail/core/authoring';
import { areaId, portId } from '../../model/ids.js';
import { squadronOf } from '../../model/look-ups.js';
import type { Nation, Side } from '../../model/nations.js';
import { type Forces, markerFields, type Ship, type Squadron } from '../../model/pieces.js';
import { type Politics, standing } from '../../model/politics.js';
import { type Components, componentsOf } from '../../pack/components.js';
import type { Port } from '../../pack/schema.js';
import type { Cause, Game } from '../builders.js';
import { watersOf } from './russian-waters.js';
import { addToReserve, removeMarker } from './squadrons.js';

const parts = defineRule({
  sections: ['6.2', '6.21', '6.22'],
  events: {
    /** A marker enters a port. */
    enteredPort: {
      rule: '6.1',
      ...markerFields,
      /** The port that the squadron enters. */
      port: portId,
      /** The area that it came from, if it was at sea. An event that 0.1.0 stored has none. */
      from: areaId.optional(),
      /** The port that it had to leave, if it was not at sea (9.1). */
      fromPort: portId.optional(),
    },
    /** A squadron that no port has room for joins a port's reserve. */
    disbanded: {
      rule: '6.21',
      ...markerFields,
      /** The port whose reserve its ships join. */
      port: portId,
    },
  },
  refusals: {
    /** The port belongs to the enemy. */
    PORT_HOSTILE: { port: portId },
    /** The port has as many of the side's squadrons as its rating. */
    PORT_FULL: { rule: '6.21', port: portId },
    /** Ships that began the year in a neutral port may not end it in one. */
    NEUTRAL_PORT_AGAIN: { rule: '6.22', port: portId },
    /** The port has been destroyed. */
    PORT_DESTROYED: { rule: '6.232', port: portId },
  },
});

/** A side's friendly ports. */
export const friendlyPorts = (components: Components, politics: Politics, side: Side): Port[] =>
  components.pack.ports.list.filter(({ id }) => standing(politics, id, side) === 'friendly');

/** The ports that a nation controls. */
export const nationalPorts = (components: Components, { ports }: Politics, nation: Nation): Port[] =>
  components.pack.ports.list.filter(({ id }) => ports[id] === nation);

/** Whether a port can take one more of a side's squadrons. Decoys are not counted (6.21). */
export function hasRoom(squadrons: readonly Pick<Squadron, 'port' | 'ships'>[], port: Port): boolean {
  let hosted = 0;
  for (const squadron of squadrons) if (squadron.port === port.id && squadron.ships.length > 0) hosted++;
  return hosted < port.rating;
}

/** Whether any of these ships began the year in a neutral port, which bars them from all such ports (6.22). */
export const beganNeutral = (forces: Forces, ships: readonly Ship[]): boolean =>
  forces.beganNeutral.length > 0 && ships.some(({ id }) => forces.beganNeutral.includes(id));

/** For a squadron of these ships, why each port is closed to it, or null if it is open. */
export function closures(
  components: Components,
  politics: Politics,
  side: Side,
  forces: Forces,
  ships: readonly Ship[],
): (port: Port) => Cause | null {
  const barred = beganNeutral(forces, ships);
  const mayEnter = watersOf(components, ships);
  return (port) => {
    const status = standing(politics, port.id, side);
    if (status === 'destroyed') return 'PORT_DESTROYED';
    if (status === 'hostile') return 'PORT_HOSTILE';
    if (status === 'neutral' && barred) return 'NEUTRAL_PORT_AGAIN';
    if (ships.length > 0 && !hasRoom(forces.squadrons, port)) return 'PORT_FULL';
    return mayEnter(port.area) ? null : 'RUSSIANS_CONFINED';
  };
}

/** A squadron that had to make for a full port gives up its marker, and its ships join the reserve (6.21). */
export function disbandIfCrowded(game: Game, side: Side, id: string): void {
  const { port, ships, token } = squadronOf(game.state, side, id);
  const hosted = game.state.forces[side].squadrons.filter((it) => it.port === port && it.ships.length > 0);
  if (port === null || ships.length === 0 || hosted.length <= componentsOf(game.pack).port(port).rating) return;
  removeMarker(game, side, id);
  addToReserve(game, side, ships, port);
  game.emit({ type: 'disbanded', rule: '6.21', side, token, port, reveals: true });
}

/** A side may use its own and neutral ports, each for as many squadrons as its rating. */
export const ports = parts.with();
