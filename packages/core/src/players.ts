// Games played without a person: for simulations, demonstrations and tests.

import * as z from 'zod';
import { seedSchema } from './arguments.js';
import { parseShape } from './data/validate.js';
import { createRandom, type Random } from './dice/random.js';
import type { BaseAction, BaseState, Engine, GameTypes, Seat } from './engine.js';
import { quoted } from './english.js';
import { InvalidDataError, must } from './errors.js';
import { isReferee } from './referee/seat.js';
import { checkEngine, recorderOf } from './runtime/recorder.js';
import { searchAction } from './search/search.js';

/**
 * How a seat is played: by `suggestAction`, by `searchAction`, at random, by always taking the first or the last offer, or idly.
 * The idle player plays no card, holds his fire, passes, and ends each run of picks as soon as he may.
 */
export type PlayStyle = 'computer' | 'search' | 'random' | 'first' | 'last' | 'idle';

/** Who plays an automatic game. */
export interface AutoplayOptions {
  /** One style for all seats, or one for each. A seat that is left out plays at random, as the host's always do. */
  readonly players?: PlayStyle | Readonly<Record<string, PlayStyle>> | undefined;
  /** Seeds the players' choices. The dice have their own seed. */
  readonly seed?: string | undefined;
}

/** One action of a game, and the state after it. */
export interface Step<T extends GameTypes = GameTypes> {
  /** What was done. */
  readonly action: T['Action'];
  /** The state that it led to. */
  readonly state: T['State'];
}

/** The shape of a `PlayStyle`. */
export const styleSchema = z.enum(['computer', 'search', 'random', 'first', 'last', 'idle']);

/** The shape of `AutoplayOptions`. */
export const autoplaySchema = z.object({
  players: z.union([styleSchema, z.record(z.string(), styleSchema.optional())]).optional(),
  seed: seedSchema.optional(),
});

const SEEDS = 2 ** 30;

/** The answer that does least: the one that odds assume, or else the game's idlest type of action, or else the first. */
export function idleAnswer(engine: Engine, state: BaseState, legal: readonly BaseAction[]): BaseAction {
  const { idleActions = ['pass', 'done'] } = recorderOf(engine).rules;
  const assumed = engine.assumedAnswer(state);
  if (assumed && assumed.player === legal[0]?.player) return assumed;
  for (const type of idleActions) {
    const offer = legal.find((it) => it.type === type);
    if (offer) return offer;
  }
  return must(legal[0], 'A legal action');
}

/** The action that a seat takes in a style. */
export function choose<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  player: Seat<T>,
  players: AutoplayOptions['players'],
  random: Random,
): T['Action'] {
  const legal = engine.legalActions(state, player);
  const isHosts = player === 'chance' || isReferee(state, player);
  const style = isHosts ? 'random' : typeof players === 'string' ? players : players?.[player];
  if (style === 'first' || legal.length === 1) return must(legal[0], 'A legal action');
  if (style === 'last') return must(legal.at(-1), 'A legal action');
  if (style === 'idle') return idleAnswer(engine, state, legal);
  if (style === 'computer') return engine.suggestAction(engine.viewFor(state, player), legal, random.below(SEEDS));
  if (style === 'search') return searchAction(engine, state, player, { seed: random.below(SEEDS) });
  return random.pick(legal);
}

/** One set of styles may serve scenarios with other seats, so only a seat in the wrong letter case is a mistake. */
function checkSeats(players: AutoplayOptions['players'], seats: readonly string[]): void {
  for (const name of typeof players === 'object' ? Object.keys(players) : []) {
    const meant = seats.find((seat) => seat.toLowerCase() === name.toLowerCase());
    if (meant === undefined || seats.includes(name)) continue;
    throw new InvalidDataError({
      path: 'options.players',
      message: `${quoted(name)} is not a seat; ${quoted(meant)} is`,
    });
  }
}

/** Plays a game on to its end, one step each time that the result is iterated. */
export function* autoplay<T extends GameTypes>(
  engine: Engine<T>,
  start: T['State'],
  options: AutoplayOptions = {},
): Generator<Step<T>, void> {
  checkEngine(engine);
  parseShape(autoplaySchema, options, 'options');
  const { players, seed = '' } = options;
  checkSeats(players, engine.applyActions(start, []).players);
  const random = createRandom(`players/${seed}`);
  let state = start;
  for (let [next] = engine.pendingDecisions(state); next; [next] = engine.pendingDecisions(state)) {
    const action = choose(engine, state, next.player, players, random);
    state = engine.applyAction(state, action);
    yield { action, state };
  }
}
