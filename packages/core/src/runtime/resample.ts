// A whole state from what one seat knows. The game draws its own secrets afresh, and core those that every game has.
import { sameJson } from '../data/json.js';
import { createRandom, type Random, shuffled } from '../dice/random.js';
import { diceFromSeed } from '../dice/stream.js';
import type { BaseAction, BaseEvent, BaseState } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { offersOf } from './legality.js';
import { codeFor, type Position, picksOf, type Runtime, topFrame } from './loose.js';
import { positionOf, resume } from './sequence.js';
import { bareView } from './views.js';

/** The share of samples in which a finished secret run is the computer's. The rest are random, so that any can occur. */
const SENSIBLE_RUNS = 0.8;
const MOST_TRIES = 200;

/** The events of which the seat knows, without the marks that show what else the other side saw. */
const eventsKnownTo = (events: readonly BaseEvent[], seat: string): readonly BaseEvent[] =>
  events.flatMap((event) => {
    if ((event.seenBy ?? seat) !== seat) return [];
    const { hiddenFrom = seat, ...unmarked } = event;
    return hiddenFrom === seat ? event : unmarked;
  });

/** The state with those picks for one seat. */
function withPicks(state: BaseState, player: string, picks: readonly BaseAction[]): BaseState {
  const lists = state.players.map((seat) => [seat, seat === player ? picks : picksOf(state, seat)] as const);
  return { ...state, picks: lists.some(([, list]) => list.length > 0) ? Object.fromEntries(lists) : null };
}

/** Makes a seat's whole run of sealed picks. */
function withRunOf(rules: Runtime, start: Position, player: string, random: Random): Position {
  const isSensible = random.fraction() < SENSIBLE_RUNS;
  let now = start;
  for (let legal = offersOf(rules, now, player); legal.length > 0; legal = offersOf(rules, now, player)) {
    const pick =
      isSensible && legal.length > 1
        ? rules.suggest(bareView(rules, now, player), legal, now.pack, random)
        : random.pick(legal);
    now = positionOf(rules, now.pack, withPicks(now.state, player, [...picksOf(now.state, player), pick]));
  }
  return now;
}

/** A sample with no roll awaited. Of a sealed run, the seat knows only whether it is finished. */
function drawn(rules: Runtime, truth: Position, seat: string, random: Random): Position {
  const { state, pack, pending } = truth;
  const known = withPicks({ ...state, picks: null }, seat, picksOf(state, seat));
  const events = eventsKnownTo(state.events, seat);
  const dice = { mode: 'manual', waiting: null } as const;
  const sample = rules.resample({ state: { ...known, events, dice }, pack }, seat, random);
  let now = positionOf(rules, pack, sample);
  if (state.outcome || !('resolve' in codeFor(rules, topFrame(state)))) return now;
  for (const other of state.players) {
    if (other !== seat && !pending.some(({ player }) => player === other)) now = withRunOf(rules, now, other, random);
  }
  return now;
}

/** A sample that awaits a manual roll too. The seat sees neither the results so far nor another's action that began it. */
function awaitingChance(rules: Runtime, truth: Position, seat: string, random: Random): Position {
  const begun = truth.state.dice.mode === 'manual' ? truth.state.dice.waiting?.action : null;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const sample = drawn(rules, truth, seat, random);
    const asked = sample.pending[0]?.player;
    const offers = asked === undefined ? [null] : offersOf(rules, sample, asked);
    for (const action of asked === seat ? offers.filter((it) => sameJson(it, begun)) : shuffled(offers, random)) {
      const state: BaseState = { ...sample.state, dice: { mode: 'manual', waiting: { action, results: [] } } };
      const again = resume(rules, { pack: truth.pack, state }, []);
      if (again.chance && sameJson(state.dice, again.state.dice)) return { ...again, state, trace: null };
    }
  }
  throw new InvalidDataError({ path: 'state.dice', message: "awaits a rare roll: answer 'chance', and then resample" });
}

/** A position that the seat cannot tell from this one. With `isSeeded` it has seeded dice, whatever this one has. */
export function resampled(rules: Runtime, truth: Position, seat: string, seed: string, isSeeded: boolean): Position {
  const random = createRandom(`resample/${seed}`);
  const sample = truth.chance ? awaitingChance(rules, truth, seat, random) : drawn(rules, truth, seat, random);
  const dice = isSeeded ? diceFromSeed(`resample/dice/${seed}`) : sample.state.dice;
  const state = { ...sample.state, dice, events: [...sample.state.events] };
  return { ...sample, state, language: truth.language };
}
