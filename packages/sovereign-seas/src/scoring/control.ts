// 8.1
import type { Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { holds, squadronAt } from '../table.js';
import type { Position } from '../types.js';

/** Areas without value are not judged for any purpose (8.2), nor is one in which both sides disengaged (7.6). */
const isJudged = ({ state, pack }: Position, area: string): boolean =>
  (componentsOf(pack).area(area).vp > 0 || area === state.war.invasion?.area) && !state.abandoned.includes(area);

/** Whether a side would control an area if it were judged now. */
export const controls = (position: Position, side: Side, area: string): boolean =>
  isJudged(position, area) && holds(position.state, side, area);

/** Whether a side bars retreats through an area. Europe's marker stands for as long as its squadron does (4.C, 6.1). */
export function barsRetreat(position: Position, side: Side, area: string): boolean {
  const { state } = position;
  const isMarked = side === 'europe' && state.control.includes(area) && squadronAt(state, side, area) !== undefined;
  return isMarked ? isJudged(position, area) : controls(position, side, area);
}
