import * as z from 'zod';
import { seedSchema } from '../arguments.js';
import { sameJson } from '../data/json.js';
import { parseShape } from '../data/validate.js';
import { createRandom, shuffled } from '../dice/random.js';
import type { Engine, GameTypes } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError, must } from '../errors.js';
import { suggestedVenue } from '../referee/seat.js';
import type { AnyTypes, Runtime } from '../runtime/loose.js';
import { recorderOf } from '../runtime/recorder.js';
import { resampled } from '../runtime/resample.js';
import { bareView } from '../runtime/views.js';
import { winnerOf } from './halving.js';
import type { Plan, SearchRules } from './plans.js';
import { playout } from './playout.js';
import { resultFor } from './scores.js';

/** How a search is run. */
export interface SearchOptions {
  /** Decides its samples. The same seed and count give the same choice. */
  readonly seed: string | number;
  /** The most playouts for this decision, up to 100,000. Each game has its own default. A routine decision takes none. */
  readonly playouts?: number | undefined;
}

const optionsSchema = z.strictObject({
  seed: seedSchema,
  playouts: z.int().min(0).max(100_000).optional(),
});

const MOST_PICKS = 8;
const PLAIN_STEPS = 200;

/** For a game that has no plans: single picks, played a little way on and scored as they stand. */
const plainSearch = (rules: Runtime): SearchRules<AnyTypes> => ({
  playouts: 64,
  caution: 0.5,
  plans(view, legal, pack, random) {
    const first = rules.suggest(view, legal, pack, random);
    const others = shuffled(legal, random).filter((action) => !sameJson(action, first));
    return [first, ...others].slice(0, MOST_PICKS).map((action) => ({ action }));
  },
  isFarEnough: (_start, _now, steps) => steps >= PLAIN_STEPS,
  appraise: (context, player) => resultFor(rules.score(context).winner, player),
});

/**
 * The stronger computer opponent's choice. It compares the game's plans by playing each on from samples of what the seat
 * knows, so it cannot peek: games that look alike to the seat get the same choice.
 * @throws `InvalidDataError` for bad options, or a seat that is not a player's or has nothing to decide.
 */
export function searchAction<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  seat: T['Player'],
  options: SearchOptions,
): T['Action'] {
  const { rules, pack, positionOf } = recorderOf(engine);
  const search = rules.search ?? plainSearch(rules);
  const { seed, playouts = search.playouts } = parseShape(optionsSchema, options, 'options');
  const legal = engine.legalActions(state, seat);
  const truth = positionOf(state);
  if (legal.length === 0 || !truth.state.players.includes(seat)) {
    throw new InvalidDataError({ path: 'seat', message: `${quoted(seat)} is not a player with anything to decide` });
  }
  if (legal.length === 1) return must(legal[0]);
  const view = bareView(rules, truth, seat);
  const venue = suggestedVenue(view, legal);
  if (venue) return venue;
  const { action } = winnerOf<Plan<AnyTypes>>({
    plans: search.plans(view, legal, pack, createRandom(String(seed)), playouts),
    playouts,
    caution: search.caution,
    areAlike: (plans) => plans.every((plan) => sameJson(plan.action, plans[0]?.action)),
    trial(number) {
      const sample = resampled(rules, truth, seat, `${seed}/${number}`, true);
      return (plan) => playout(rules, search, sample, plan, createRandom(`playout/${seed}/${number}`));
    },
  });
  return must(
    legal.find((offer) => sameJson(offer, action)),
    "A plan's action among the legal ones",
  );
}
