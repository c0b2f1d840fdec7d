import * as z from 'zod';
import { parseShape } from '../data/validate.js';
import { type ChanceSource, counted, type Dice, type Die, drawWith, resultsOf, rollWith } from '../dice/rolls.js';
import type { Engine, GameTypes } from '../engine.js';
import { checkEngine } from '../runtime/recorder.js';
import type { ChanceAction } from '../runtime/schemas.js';

/** One scripted result: a face, a face of a named die, or the piece that is drawn. */
export type ScriptedRoll = number | { readonly d6: number } | { readonly d10: number } | { readonly draw: string };

/** Dice for testing a rule function. */
export interface ScriptedDice extends Dice {
  /** The results that have not been asked for. An unused roll means a skipped rule. */
  unused(): readonly ScriptedRoll[];
  /** Throws if any result is left over. */
  finish(): void;
}

const scriptSchema = z.array(
  z.union([z.number(), z.object({ d6: z.number() }), z.object({ d10: z.number() }), z.object({ draw: z.string() })]),
);

function resultFor(roll: ScriptedRoll, wanted: Die | 'draw'): number | string | undefined {
  if (typeof roll === 'number') return wanted === 'draw' ? undefined : roll;
  return (roll as Readonly<Record<string, number | string>>)[wanted];
}

function take(left: ScriptedRoll[], wanted: Die | 'draw', results: readonly (number | string)[], what: string): number {
  const roll = left.shift();
  if (roll === undefined) throw new Error(`The script has no ${wanted} left for: ${what}`);
  const index = results.indexOf(resultFor(roll, wanted) ?? Number.NaN);
  if (index < 0) throw new Error(`The script has ${JSON.stringify(roll)}, which cannot be the ${wanted} for: ${what}`);
  return index;
}

function checkAllUsed(left: readonly ScriptedRoll[]): void {
  if (left.length > 0) throw new Error(`The script has results left over: ${JSON.stringify(left)}`);
}

/** Dice that give these results in order, and throw when one is missing or of the wrong kind. */
export function scriptedDice(rolls: readonly ScriptedRoll[]): ScriptedDice {
  const left: ScriptedRoll[] = parseShape(scriptSchema, rolls, 'rolls');
  const choose: ChanceSource = (chance) =>
    take(left, 'die' in chance ? chance.die : 'draw', resultsOf(chance), chance.label.id);
  return {
    // With no game there is no catalogue, so a modifier's id stands for its reason.
    roll: (request) =>
      rollWith(
        choose,
        request,
        counted(request.modifiers ?? []).map((it) => ({ reason: it.id, ...it })),
      ),
    draw: (label, pieces) => drawWith(choose, label, pieces),
    unused: () => [...left],
    finish: () => checkAllUsed(left),
  };
}

/**
 * Applies one action or several with these dice and draws, and throws if a result is missing or left over. The state
 * may have seeded or manual dice, and keeps them; the result has the events of the whole run. With no actions, it
 * supplies the rolls that a game with manual dice is waiting for.
 */
export function applyScripted<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  actions: T['Action'] | readonly T['Action'][],
  rolls: readonly ScriptedRoll[] = [],
): T['State'] {
  checkEngine(engine);
  const start = engine.applyActions(state, []);
  const left: ScriptedRoll[] = parseShape(scriptSchema, rolls, 'rolls');
  const events: T['Event'][] = [];
  const isSeeded = start.dice.mode === 'seeded';
  let now: T['State'] = isSeeded ? { ...start, dice: { mode: 'manual', waiting: null } } : start;
  const apply = (action: T['Action']): void => {
    now = engine.applyAction(now, action);
    events.push(...now.events);
  };
  const rollAll = (): void => {
    for (
      let [asked] = engine.pendingDecisions(now);
      asked?.player === 'chance';
      [asked] = engine.pendingDecisions(now)
    ) {
      const offers = engine.legalActions(now, 'chance') as readonly ChanceAction[];
      const wanted = offers[0]?.type === 'rollDie' ? offers[0].die : 'draw';
      const results = offers.map((offer) => (offer.type === 'rollDie' ? offer.value : offer.piece));
      apply(offers[asked.kind === 'blank' ? 0 : take(left, wanted, results, asked.prompt)] as ChanceAction);
    }
  };
  rollAll();
  for (const action of [actions].flat() as readonly T['Action'][]) {
    apply(action);
    rollAll();
  }
  checkAllUsed(left);
  return { ...now, events, dice: isSeeded ? start.dice : now.dice };
}
