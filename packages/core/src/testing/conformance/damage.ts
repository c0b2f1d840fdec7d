// Damaged copies of good input. Each must be refused with one of the two errors, or be playable.
import { isRecord, jsonCopy } from '../../data/json.js';
import { type Path, pathText } from '../../data/report.js';
import { createRandom, type Random } from '../../dice/random.js';
import type { BaseAction, BaseState, Engine, GameTypes, Setup } from '../../engine.js';
import { IllegalActionError, InvalidDataError } from '../../errors.js';
import { autoplay, choose } from '../../players.js';
import { checkSettings } from '../settings.js';
import { onlookers, thrownBy } from './probe.js';

type Node = Record<PropertyKey, unknown>;

const STEPS_TO_PROVE = 60;
const RELOADED_STEPS = 2;
const nested = (): unknown => Array.from({ length: 200 }).reduce((inner) => [inner], []);

const DAMAGE: Readonly<Record<string, (parent: Node, key: string | number, random: Random) => void>> = {
  dropped(parent, key) {
    if (Array.isArray(parent)) parent.splice(key as number, 1);
    else delete parent[key];
  },
  retyped(parent, key, random) {
    parent[key] = random.pick([null, 'no-such-thing', -1, 0, 0.5, true, [], {}]);
  },
  nudged(parent, key, random) {
    const value = parent[key];
    if (typeof value === 'number') parent[key] = random.pick([value - 1, value + 1, 99, 100, 999, 1000]);
    else parent[key] = typeof value === 'string' ? value.toUpperCase() : !value;
  },
  duplicated(parent, key, random) {
    if (Array.isArray(parent)) parent.push(parent[key as number]);
    else parent[key] = parent[random.pick(Object.keys(parent))];
  },
  'made huge'(parent, key) {
    const value = parent[key];
    if (Array.isArray(value)) parent[key] = Array.from({ length: 3000 }, () => value[0] ?? 0);
    else parent[key] = typeof value === 'string' ? value.repeat(3000) : 1e9;
  },
  'deeply nested'(parent, key) {
    parent[key] = nested();
  },
};

/** A copy with one field harmed, and words for what was done. */
export function damaged(good: object, random: Random): { readonly copy: unknown; readonly how: string } {
  const copy = jsonCopy(good);
  let parent = copy as Node;
  for (let path: Path = []; ; ) {
    const key = Array.isArray(parent) ? random.below(parent.length) : random.pick(Object.keys(parent));
    const child = parent[key];
    path = [...path, key];
    if ((isRecord(child) || Array.isArray(child)) && Object.keys(child).length > 0 && random.below(6) > 0) {
      parent = child as Node;
      continue;
    }
    const [name, harm] = random.pick(Object.entries(DAMAGE));
    harm(parent, key, random);
    return { copy, how: `${pathText('', path)} ${name} (now ${String(JSON.stringify(parent[key])).slice(0, 40)})` };
  }
}

/** Plays some random steps, with views and sentences, and reloads the game, so that anything unplayable throws. */
export function playOn(engine: Engine, start: BaseState, random: Random, steps = STEPS_TO_PROVE): void {
  let state = start;
  for (let step = 0; step < steps; step++) {
    const [decision] = engine.pendingDecisions(state);
    if (step < STEPS_TO_PROVE || !decision) {
      const view = engine.viewFor(state, random.pick(onlookers(state)));
      for (const event of view.events) engine.describeEvent(view, event);
    }
    if (!decision) break;
    state = engine.applyAction(state, choose(engine, state, decision.player, 'random', random));
    // A fault may show in the state for a moment only, soon after the damage.
    if (step < RELOADED_STEPS) engine.loadGame(engine.saveGame(state));
  }
  engine.loadGame(engine.saveGame(state));
}

/** How `checkDamagedInput` runs. */
export interface DamageOptions<T extends GameTypes = GameTypes> {
  /** The game from which good saves and actions are taken. */
  readonly setup: Setup<T>;
  /** How many damaged saves to try, and as many actions; a tenth as many packs. 100 if left out. */
  readonly trials?: number | undefined;
  /** How many actions an accepted copy is played for, if the game lasts, before it is saved and loaded; 300 if left out. */
  readonly maxSteps?: number | undefined;
}

/** What became of the damaged copies. */
export interface DamageReport {
  /** How many were refused with one of the two errors. */
  readonly refused: number;
  /** How many were accepted, and proved playable. */
  readonly playable: number;
}

/**
 * Feeds `loadGame`, `createEngine` and `applyAction` copies of good input with one field dropped, retyped, nudged, duplicated,
 * made huge or deeply nested.
 * @throws `Error`, listing the damage, if any is neither refused with one of the two errors nor playable.
 */
export function checkDamagedInput<T extends GameTypes>(game: Engine<T>, options: DamageOptions<T>): DamageReport {
  const engine: Engine = game;
  checkSettings(engine, options, 'options');
  const { setup, trials = 100, maxSteps = 300 } = options;
  let before = engine.createGame(setup);
  const random = createRandom(`damage/${setup.seed}`);
  const report = { refused: 0, playable: 0 };
  const failures: string[] = [];
  const attempt = (what: string, good: object, use: (bad: unknown) => () => void): void => {
    const { copy, how } = damaged(good, random);
    let play: (() => void) | undefined;
    const error = thrownBy(() => {
      play = use(copy);
      play();
    });
    if (!error) report.playable++;
    else if (!play && (error instanceof InvalidDataError || error instanceof IllegalActionError)) report.refused++;
    else
      failures.push(
        `${what}${how}: ${String((error as Error).stack ?? error)
          .split('\n', 3)
          .join(' ')}`,
      );
  };
  const goods: { readonly state: BaseState; readonly action: BaseAction }[] = [];
  for (const { action, state } of autoplay(engine, before, { seed: setup.seed })) {
    if (goods.push({ state: before, action }) >= 3000) break;
    before = state;
  }
  const playing = (on: Engine, state: BaseState) => (): void => playOn(on, state, random, maxSteps);
  for (let trial = 0; trial < trials; trial++) {
    const { state, action } = random.pick(goods);
    const save: object = JSON.parse(engine.saveGame(state));
    attempt('state', state, (bad) => playing(engine, engine.loadGame(JSON.stringify({ ...save, state: bad }))));
    attempt('action', action, (bad) => playing(engine, engine.applyAction(state, bad as BaseAction)));
    if (trial % 10 > 0) continue;
    attempt('pack', engine.pack, (bad) => {
      const other = engine.createEngine(bad);
      return playing(other, other.createGame(setup));
    });
  }
  if (failures.length === 0) return report;
  throw new Error(
    `With ${JSON.stringify(setup)}, damaged input was neither refused nor playable:\n${failures.join('\n')}`,
  );
}
