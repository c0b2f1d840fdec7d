import { type Owner, type Power, type Side, sideOfNation } from './nations.js';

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
