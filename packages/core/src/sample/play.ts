// Short cuts to the sample game's positions, for core's tests.
import { buildEngine, type Rules } from '../authoring/index.js';
import type { Engine } from '../index.js';
import { applyScripted } from '../testing/index.js';
import { engine, rules, type Skirmish } from './engine.js';

/** The usual set-up. */
export const setup = { scenario: 'patrol', seed: 'sample' } as const;

/** Both sides load one ship. */
export const loading: readonly Skirmish['Action'][] = [
  { type: 'load', player: 'red', ship: 'wasp' },
  { type: 'done', player: 'red' },
  { type: 'load', player: 'blue', ship: 'lark' },
  { type: 'done', player: 'blue' },
];

/** Red's shot. */
export const fire = { type: 'fire', player: 'red', ship: 'wasp', target: 'lark' } as const;

/** Blue lets the shot through. */
export const pass = { type: 'pass', player: 'blue' } as const;

/** Red to fire, with manual dice and these cards in the two hands. */
export function readyToFire(red = 'blank', blue = 'brace', options: Skirmish['Options'] = {}): Skirmish['State'] {
  const start = engine.createGame({ ...setup, dice: 'manual', options });
  return applyScripted(engine, start, loading, [{ draw: red }, { draw: blue }]);
}

/** Skirmish with some of its frames' code replaced. Each change is given the old code, and returns what differs. */
export function withFrames(
  changes: Readonly<Record<string, (old: never) => object>>,
  others: Partial<Rules<Skirmish>> = {},
): Engine<Skirmish> {
  const changed = Object.values(rules.chapters)
    .flatMap((chapter) => Object.entries(chapter))
    .map(([name, rule]) => {
      const code = rule.code.map((it) => {
        const change = it.role === 'frame' && changes[it.name];
        return change ? { ...it, body: { ...(it.body as object), ...change(it.body as never) } } : it;
      });
      return [name, { ...rule, code }];
    });
  return buildEngine({ ...rules, chapters: { changed: Object.fromEntries(changed) }, ...others });
}
