// Promise 7 through `resample`: a sample is a sound state, owes nothing to the secrets, and does draw them afresh.
import { sameJson } from '../../data/json.js';
import type { BaseAction, BaseState, BaseView } from '../../engine.js';
import { insist, insistSame, type Probe, sampleFor, seedFrom, shown } from './probe.js';

const TRIES = 3;
const FEWEST_TO_JUDGE = 5;
const LEAST_CHANGED = 0.2;

/** Of the states in which the other side held a secret, how many had samples in which he held another. */
export interface Variety {
  secrets: number;
  changed: number;
}

const isEmpty = (value: unknown): boolean =>
  typeof value !== 'object' ||
  value === null ||
  Object.values(value).every((it) => typeof it === 'object' && isEmpty(it));

/** The parts of a seat's view that a spectator does not have. A lone word or number, such as its side, is no secret. */
function privateParts({ engine }: Probe, state: BaseState, seat: string): object {
  const { pending: _pending, events: _events, picks: _picks, ...own } = engine.viewFor(state, seat);
  const open = engine.viewFor(state, null);
  const parts = Object.entries(own).filter(([key, part]) => !sameJson(part, open[key as keyof BaseView]));
  return Object.fromEntries(parts.filter(([, part]) => !isEmpty(part)));
}

/** A sample saves and loads, and a sample of it is a sample of the truth. */
export function checkSamples(probe: Probe, variety: Variety): void {
  const { engine, state } = probe;
  for (const [index, seat] of state.players.entries()) {
    const sample = sampleFor(probe, seat);
    insist(state.dice.mode === 'manual' || !sameJson(sample.dice, state.dice), 'A sample keeps the dice');
    engine.loadGame(engine.saveGame(sample));
    const seed = seedFrom(probe);
    insistSame(
      engine.resample(state, seat, seed),
      engine.resample(sample, seat, seed),
      `A sample for ${seat} depends on a secret`,
    );
    const other = state.players.at(index - 1) as string;
    const truth = privateParts(probe, state, other);
    if (isEmpty(truth)) continue;
    const differs = (it: BaseState): boolean => !sameJson(truth, privateParts(probe, it, other));
    variety.secrets++;
    if (differs(sample) || Array.from({ length: TRIES }).some(() => differs(sampleFor(probe, seat)))) variety.changed++;
  }
}

/** Two games that still look alike after the same action give the same sample, whatever each has drawn in secret. */
export function checkSamplesAfter(probe: Probe, action: BaseAction, next: BaseState): void {
  const { engine, state, random } = probe;
  const seat = random.pick(state.players);
  const twin = sampleFor(probe, seat);
  // In the middle of the other side's secret run, the twin has not made the same picks, so the action is not the same.
  const isMidRun = action.player !== seat && Boolean(state.picks?.[action.player]?.length);
  if (state.dice.mode === 'manual' || isMidRun || engine.checkAction(twin, action)) return;
  const after = engine.applyAction(twin, action);
  if (!sameJson(engine.viewFor(next, seat), engine.viewFor(after, seat))) return;
  const seed = seedFrom(probe);
  insistSame(
    engine.resample(next, seat, seed),
    engine.resample(after, seat, seed),
    `After ${shown(action)}, a sample for ${seat} depends on a secret`,
  );
}

/** Samples that are copies of the truth would pass every other check, and test nothing. */
export function checkVariety({ secrets, changed }: Variety): void {
  insist(
    secrets < FEWEST_TO_JUDGE || changed >= secrets * LEAST_CHANGED,
    `The samples hardly differ from the truth: they changed the other side's secrets in ${changed} of ${secrets} states`,
  );
}
