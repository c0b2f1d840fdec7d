// Promises 7 and 8: secrets stay secret, sealed choices.
import { sameJson } from '../../data/json.js';
import { diceFromSeed } from '../../dice/stream.js';
import type { BaseAction, BaseState } from '../../engine.js';
import { nearMisses } from './offers.js';
import { askedOf, insist, insistSame, onlookers, type Probe, shown, twinFor } from './probe.js';

const LONGEST_RUN = 5000;

/** No view holds the seed, depends on the generator or shows another seat's question. */
export function checkViews({ engine, state, setup }: Probe): void {
  const reseeded: BaseState = state.dice.mode === 'seeded' ? { ...state, dice: diceFromSeed('another') } : state;
  for (const player of onlookers(state)) {
    const view = engine.viewFor(state, player);
    insist(!setup || !JSON.stringify(view).includes(setup.seed), `The view of ${player} holds the seed`);
    insistSame(view, engine.viewFor(reseeded, player), `The view of ${player} depends on the dice`);
    for (const entry of view.pending) {
      insist(entry.player === player || Object.keys(entry).length === 1, `${player} sees ${shown(entry)}`);
    }
  }
}

/** Two different secret answers look the same from outside. */
export function checkSecretAnswers({ engine, state, random }: Probe): void {
  for (const { player, secret, kind } of engine.pendingDecisions(state)) {
    if (!secret || player === 'chance') continue;
    const legal = engine.legalActions(state, player);
    if (legal.length < 2) continue;
    // A closing "done" is usually last, and is told apart lawfully, so it is left out where there are others.
    const answers = legal.length > 2 ? legal.slice(0, -1) : legal;
    const one = random.pick(answers);
    const a = engine.applyAction(state, one);
    const b = engine.applyAction(state, random.pick(answers.filter((answer) => answer !== one)));
    const isQuiet = (after: BaseState): boolean =>
      after.picks !== null || (sameJson(state.dice, after.dice) && engine.viewFor(after, null).events.length === 0);
    const isSameRun = (after: BaseState): boolean => engine.pendingDecisions(after).some((next) => next.secret);
    // Once an answer is resolved, its results may lawfully differ.
    if (![a, b].every((after) => isQuiet(after) && isSameRun(after)) || !a.picks !== !b.picks) continue;
    if (!sameJson(askedOf(engine, a), askedOf(engine, b))) continue;
    for (const other of onlookers(state).filter((seat) => seat !== player)) {
      insistSame(
        engine.viewFor(a, other),
        engine.viewFor(b, other),
        `${other} can tell ${player}'s answers to ${kind} apart`,
      );
      if (other)
        insistSame(engine.legalActions(a, other), engine.legalActions(b, other), `${other}'s offers show ${kind}`);
    }
  }
}

/** A game that differs only in the other side's secrets looks and answers the same. */
export function checkTwins(probe: Probe): void {
  const { engine, state } = probe;
  for (const player of state.players) {
    const twin = twinFor(probe, player);
    insistSame(engine.viewFor(state, player), engine.viewFor(twin, player), `${player} sees a secret`);
    insistSame(engine.viewFor(state, null), engine.viewFor(twin, null), 'A spectator sees a secret');
    const offers = engine.legalActions(state, player);
    insistSame(offers, engine.legalActions(twin, player), `${player}'s offers show a secret`);
    for (const miss of offers.length > 0 ? nearMisses(probe, offers) : []) {
      if (miss.player !== player) continue;
      insistSame(
        engine.checkAction(state, miss),
        engine.checkAction(twin, miss),
        `Refusing ${shown(miss)} shows a secret`,
      );
    }
  }
}

function sealedRun({ engine, state, random }: Probe, player: string, other: string): readonly BaseAction[] {
  const run: BaseAction[] = [];
  const outside = (now: BaseState): object => ({ ...engine.viewFor(now, other), events: [], pending: [] });
  let now = state;
  while (askedOf(engine, now).includes(player)) {
    const action = random.pick(engine.legalActions(now, player));
    insist(run.push(action) < LONGEST_RUN, `${player}'s sealed choice does not end`);
    now = engine.applyAction(now, action);
    insistSame(now.dice, state.dice, 'Dice were rolled before both sides had finished');
    insist(askedOf(engine, now).includes(other), `${other} lost the turn to answer`);
    insist(engine.viewFor(now, other).events.length === 0, `${other} saw an event before both sides had finished`);
  }
  insistSame(outside(now), outside(state), `${other} saw something before both sides had finished`);
  return run;
}

/** Two sides are pending only in a sealed choice, which they may make in either order. */
export function checkSealed(probe: Probe): void {
  const { engine, state } = probe;
  const pending = engine.pendingDecisions(state);
  const [a, b] = pending.map(({ player }) => player);
  if (a === undefined || b === undefined) return;
  insist(
    a !== b && pending.every(({ secret }) => secret),
    'Two decisions are pending, but they are not a sealed choice',
  );
  const first = sealedRun(probe, a, b);
  const second = sealedRun(probe, b, a);
  const oneWay = engine.applyActions(state, [...first, ...second]);
  insistSame(oneWay, engine.applyActions(state, [...second, ...first]), 'The order of sealed answers matters');
}
