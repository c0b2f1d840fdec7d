// npm run bench:odds. The dearest `oddsFor` in a game of Trafalgar, beside the last release's in the same positions.
import { type BaseAction, type BaseState, type BaseView, type Engine, oddsFor } from 'age-of-sail/core';
import { bestOf, must, sameJson } from 'age-of-sail/core/authoring';
import { engine, type View } from 'age-of-sail/flying-colors';
import { released } from './release.js';
import { median } from './timing.js';

/** How many of the dearest actions of each kind are timed on both engines. */
const TIMED = 2;
const ROUNDS = 3;

const before = await released(engine.game);
const hullHits = (view: BaseView): number => (view as View).ships.reduce((sum, ship) => sum + ship.hullHits, 0);

/** The release plays the game, since today's engine opens its saves. */
function* actionsTaken(): Iterable<{ state: BaseState; action: BaseAction }> {
  const old: Engine = before.engine;
  let state = old.createGame({ scenario: 'trafalgar', seed: 'bench/odds' });
  while (!state.outcome) {
    const { player } = must(old.pendingDecisions(state)[0]);
    const action = old.suggestAction(old.viewFor(state, player), old.legalActions(state, player), 0);
    const next = old.applyAction(state, action);
    if (JSON.stringify(next.events).includes('"dice"')) yield { state, action };
    state = next;
  }
}

function millisecondsOf<Result>(work: () => Result): [number, Result] {
  const began = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(began);
  return [(user + system) / 1000, result];
}

// Today's engine is quick enough to try every action that rolls a die. Rules have been mended since, so a few are refused.
const tried = [...actionsTaken()].flatMap(({ state, action }) => {
  const today = engine.loadGame(before.engine.saveGame(state));
  if (engine.checkAction(today, action)) return [];
  const work = () => oddsFor(engine as Engine, today, action, hullHits);
  const [cost, odds] = millisecondsOf(work);
  return { state, action, work, cost, odds, kind: `${action.type}, ${odds?.method}` };
});
tried.sort((a, b) => b.cost - a.cost);
const timed = [...new Set(tried.map(({ kind }) => kind))]
  .flatMap((kind) => tried.filter((it) => it.kind === kind).slice(0, TIMED))
  .map(({ state, action, work, odds, kind }) => {
    const [then, theirs] = millisecondsOf(() => before.oddsFor(before.engine, state, action, hullHits));
    return {
      kind,
      then,
      isSame: sameJson(odds, theirs),
      now: median(Array.from({ length: ROUNDS }, () => millisecondsOf(work)[0])),
    };
  });
for (const { kind, now, then, isSame } of timed) {
  if (then > 50)
    console.log(`${kind}: ${now.toFixed(0)} ms against ${then.toFixed(0)} ms; ${isSame ? 'the same' : 'other'} odds`);
}
const [now, then] = [must(bestOf(timed, (it) => it.now)).now, must(bestOf(timed, (it) => it.then)).then];
console.log(`The dearest: ${now.toFixed(0)} ms against ${then.toFixed(0)} ms, or ${(now / then).toFixed(3)} of it`);
