import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId } from '../../model/ids.js';
import { holds, squadronAt } from '../../model/look-ups.js';
import type { Side } from '../../model/nations.js';
import { componentsOf } from '../../pack/components.js';
import { readSecretsOf } from '../basics/fog-of-war.js';
import { type Context, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['8.1', '3.46'],
  frames: { control: {} },
  events: {
    /** Control of the sea is judged. */
    controlJudged: {
      /** The areas that Europe controls this year. */
      areas: z.array(areaId).max(2000),
    },
  },
});

/** Areas without value are not judged for any purpose (8.2), nor is one in which both sides disengaged (7.6). */
const isJudged = ({ state, pack }: Context, area: string): boolean =>
  (componentsOf(pack).area(area).vp > 0 || area === state.war.invasion?.area) && !state.abandoned.includes(area);

/** Whether a side would control an area if it were judged now. */
const controls = (context: Context, side: Side, area: string): boolean =>
  isJudged(context, area) && holds(context.state, side, area);

/** Whether a side bars retreats through an area. Europe's marker stands for as long as its squadron does (4.C, 6.1). */
export function barsRetreat(context: Context, side: Side, area: string): boolean {
  const { state } = context;
  const isMarked = side === 'europe' && state.control.includes(area) && squadronAt(state, side, area) !== undefined;
  return isMarked ? isJudged(context, area) : controls(context, side, area);
}

/** Europe gets a marker in each area that it controls. */
export const control = parts.with(
  procedure('control', {
    place: { phases: ['scoring'], next: [] },
    run(game) {
      readSecretsOf(game, 'europe');
      const areas = idsOf(game.pack.areas.list).filter((area) => controls(game, 'europe', area));
      game.edit().control = areas;
      game.emit({ type: 'controlJudged', rule: '8.1', areas, reveals: true });
      game.next({ kind: 'capture', side: 'england', tried: [] });
    },
  }),
);
