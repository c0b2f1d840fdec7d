import { defineRule, sumBy } from '@age-of-sail/core/authoring';
import type { Block, Intelligence } from '../../model/pieces.js';
import { isOff } from '../../model/places.js';
import { isSound } from '../../model/ships.js';
import { isEuropean, type OpenContext } from '../../pack/waters.js';
import { commanderOf, hasAbility } from '../admirals/command.js';

const parts = defineRule({
  sections: ['13.3', '13.0', '13.1'],
  refusals: {
    /** Too few undamaged ships would stay to watch the port. */
    BLOCKADE_DUTY: {},
  },
});

/** The undamaged ships that Cochrane must leave on a blockade (8.6). */
const FIREBRAND_SHIPS = 5;

/** The undamaged ships that must stay off a port: the least that its last count of masts allows (13.3). */
export function shipsToWatch(open: OpenContext, intelligence: Intelligence, port: string): number {
  const { holders, scenario } = open.state;
  if (!scenario.rules.blockadeLimits || holders[port] !== 'allied' || !isEuropean(open, port)) return 0;
  return intelligence.masts.find((it) => it.port === port)?.report.ships.least ?? 0;
}

/** Whether rule 13.3 lets a block leave its patrol zone. Frigates, cripples and the Allies are always free. */
export function mayQuitBlockade(
  open: OpenContext,
  intelligence: Intelligence,
  own: readonly Block[],
  block: Block,
): boolean {
  const { side, place } = block;
  if (side !== 'british' || place.kind !== 'zone' || !block.ships.some(isSound)) return true;
  const others = own.filter((other) => other.id !== block.id && isOff(other.place, place.port));
  const staying = sumBy(others, ({ ships }) => ships.filter(isSound).length);
  if (staying >= shipsToWatch(open, intelligence, place.port)) return true;
  return staying >= FIREBRAND_SHIPS && hasAbility(open.pack, commanderOf(open.pack, side, block), 'firebrand');
}

/** The British must keep enough ships off an Allied port to watch it. */
export const duty = parts.with();
