import { watersOf } from '../forces/command.js';
import type { Forces, Ship, Squadron } from '../forces/schema.js';
import { type Owner, type Power, type Side, sideOfNation } from '../nations.js';
import type { Components } from '../pack/components.js';
import type { Port } from '../pack/schema.js';

/** Who has which port, and who is at war. Both a state and a view are one. */
export interface Politics {
  readonly ports: Readonly<Record<string, Owner>>;
  readonly active: readonly Power[];
}

/** What a port is to one side. */
export type Standing = 'friendly' | 'neutral' | 'hostile' | 'destroyed';

/** What a port is to a side. The ports of a nation that is not at war are neutral (6.22). */
export function standing(politics: Politics, port: string, side: Side): Standing {
  const owner = politics.ports[port] ?? 'destroyed';
  if (owner === 'neutral' || owner === 'destroyed') return owner;
  if (!politics.active.includes(owner)) return 'neutral';
  return sideOfNation(owner) === side ? 'friendly' : 'hostile';
}

/** A side's friendly ports. */
export const friendlyPorts = (box: Components, politics: Politics, side: Side): Port[] =>
  box.pack.ports.list.filter(({ id }) => standing(politics, id, side) === 'friendly');

/** Whether a port can take one more of a side's squadrons. Decoys are not counted (6.21). */
export function hasRoom(squadrons: readonly Pick<Squadron, 'port' | 'ships'>[], port: Port): boolean {
  let hosted = 0;
  for (const squadron of squadrons) if (squadron.port === port.id && squadron.ships.length > 0) hosted++;
  return hosted < port.rating;
}

/** Whether any of these ships began the year in a neutral port, which bars them from all such ports (6.22). */
export const beganNeutral = (forces: Forces, ships: readonly Ship[]): boolean =>
  forces.beganNeutral.length > 0 && ships.some(({ id }) => forces.beganNeutral.includes(id));

/** The reasons for which a port may be closed to a squadron. */
export type Closure = 'PORT_DESTROYED' | 'PORT_HOSTILE' | 'NEUTRAL_PORT_AGAIN' | 'PORT_FULL' | 'RUSSIANS_CONFINED';

/** For a squadron of these ships, why each port is closed to it, or null if it is open. */
export function closures(
  box: Components,
  politics: Politics,
  side: Side,
  forces: Forces,
  ships: readonly Ship[],
): (port: Port) => Closure | null {
  const barred = beganNeutral(forces, ships);
  const mayEnter = watersOf(box, ships);
  return (port) => {
    const status = standing(politics, port.id, side);
    if (status === 'destroyed') return 'PORT_DESTROYED';
    if (status === 'hostile') return 'PORT_HOSTILE';
    if (status === 'neutral' && barred) return 'NEUTRAL_PORT_AGAIN';
    if (ships.length > 0 && !hasRoom(forces.squadrons, port)) return 'PORT_FULL';
    return mayEnter(port.area) ? null : 'RUSSIANS_CONFINED';
  };
}
