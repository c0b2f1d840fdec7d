// Whether each frame of a state from outside lies where play could have left it.
import { type Report, within } from '../data/report.js';
import type { BaseFrame, BaseState } from '../engine.js';
import { listOf } from '../english.js';
import { type AnyContext, codeFor, type Runtime } from './loose.js';
import type { Place } from './rules.js';

function faultAt(place: Place, state: BaseState, index: number, under: ReadonlySet<string>): string | undefined {
  const { agenda } = state;
  const { phases, before, within: around, outside, next, once, onTop } = place;
  const phase: string = Reflect.get(state, 'phase');
  const [missing, wrong] = [before?.find((kind) => !under.has(kind)), outside?.find((kind) => under.has(kind))];
  if (phases && !phases.includes(phase)) return `is not a step of the ${phase} phase`;
  if (missing) return `must be followed by ${missing}`;
  if (around && !around.some((kind) => under.has(kind))) return `must be followed by ${listOf(around, 'or')}`;
  if (wrong) return `cannot come before ${wrong}`;
  if (next?.length === 0 && index > 0) return 'must be the last step on the agenda';
  if (next?.length && !next.includes(agenda[index - 1]?.kind as string)) {
    return `must be followed at once by ${listOf(next, 'or')}`;
  }
  if (once && under.has((agenda[index] as BaseFrame).kind)) return 'is on the agenda twice';
  return onTop && index < agenda.length - 1 ? 'cannot be interrupted' : undefined;
}

/** Reports each frame that is out of its place, or that its own rule finds impossible. */
export function checkFrames(rules: Runtime, context: AnyContext, report: Report): void {
  const { state } = context;
  const under = new Set<string>();
  for (const [index, frame] of state.agenda.entries()) {
    const { place, validate } = codeFor(rules, frame);
    const fault = place && faultAt(typeof place === 'function' ? place(context, frame) : place, state, index, under);
    if (fault) report(['agenda', index], fault);
    else validate?.(context, frame, within(report, 'agenda', index));
    under.add(frame.kind);
  }
}
