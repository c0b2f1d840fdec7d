import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import { shipId } from '../../model/ids.js';
import type { Side } from '../../model/nations.js';
import type { Ship } from '../../model/pieces.js';
import type { Game, State } from '../builders.js';

const parts = defineRule({
  sections: ['11.D'],
  options: {
    /** A ship is repaired only after a whole year in port. */
    delayedRepair: { rule: '11.D' },
  },
  refusals: {
    /** The ship has left her port this year. */
    REPAIR_DELAYED: { ship: shipId },
  },
});

/** Notes that these ships have not spent the whole year in one port. */
export function noteLeavingPort(game: Game, side: Side, ships: readonly Ship[]): void {
  if (!game.state.options.delayedRepair) return;
  game.edit('forces', side).sailed = [...new Set([...game.state.forces[side].sailed, ...idsOf(ships)])];
}

/** Whether a ship has been noted so this year. */
export const hasLeftPort = (state: State, side: Side, { id }: Ship): boolean => state.forces[side].sailed.includes(id);

/** Only a ship that has stayed in port all year may be repaired. */
export const delayedRepair = parts.with();
