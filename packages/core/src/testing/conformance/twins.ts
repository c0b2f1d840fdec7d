// Promise 7 across a step: what undo and manual dice could give away.
import { sameJson } from '../../data/json.js';
import type { BaseAction, BaseState, Engine } from '../../engine.js';
import { resumeMatch } from '../../match/match.js';
import { othersHavePicked } from '../../runtime/loose.js';
import { askedOf, insist, insistSame, type Probe, shown, twinFor } from './probe.js';

/** Some procedures roll until the dice differ, which first results never do. */
const MOST_CHANCES = 150;

/** On twin games, an undo that is allowed has shown the seat the same things in both. */
export function checkUndo(probe: Probe, action: BaseAction): void {
  const { engine, state } = probe;
  const { player } = action;
  const isAlone = !othersHavePicked(state, player) && (!state.picks || askedOf(engine, state).length === 1);
  if (!state.players.includes(player) || !isAlone) return;
  const twin = twinFor(probe, player);
  const one = resumeMatch(engine, state).play(action);
  const other = resumeMatch(engine, twin).play(action);
  if (!one.canUndo(player) && !other.canUndo(player)) return;
  const seen = (match: typeof one): object => ({
    view: engine.viewFor(match.state, player),
    legal: engine.legalActions(match.state, player),
    canUndo: match.canUndo(player),
  });
  insistSame(seen(one), seen(other), `${player} may undo ${shown(action)}, but has learnt a secret by it`);
}

/** Plays with manual dice, taking each first result, and counts how often `'chance'` is asked. */
function throughChance(
  engine: Engine,
  from: BaseState,
  choose: (now: BaseState) => BaseAction | null,
): readonly [BaseState, number] {
  let state: BaseState = { ...from, dice: { mode: 'manual', waiting: null } };
  const events = [];
  let count = 0;
  for (let action = choose(state); action; ) {
    state = engine.applyAction(state, action);
    events.push(...state.events);
    const [result] = engine.legalActions(state, 'chance');
    if (result && ++count === MOST_CHANCES) break;
    action = result ?? (count === 0 && state.picks ? choose(state) : null);
  }
  return [{ ...state, events }, count];
}

function insistSameCount(
  engine: Engine,
  onlooker: string | null,
  lines: readonly (readonly [BaseState, number])[],
): void {
  const [a, b] = lines.map(([state, count]) => ({ count, view: () => engine.viewFor(state, onlooker) }));
  if (!a || !b || a.count === b.count || Math.max(a.count, b.count) === MOST_CHANCES) return;
  const counts = `'chance' is asked ${a.count} times in one game and ${b.count} in its twin`;
  insist(!sameJson(a.view(), b.view()), `With manual dice, ${counts}, which ${onlooker} cannot otherwise tell apart`);
}

/** How often `'chance'` is asked shows nothing that the results do not. */
export function checkChanceCount(probe: Probe, action: BaseAction): void {
  const { engine, state, random } = probe;
  if (action.player === 'chance') return;
  if (engine.pendingDecisions(state).some(({ secret }) => secret)) {
    const anyAnswer = (now: BaseState): BaseAction =>
      random.pick(engine.legalActions(now, askedOf(engine, now)[0] as string));
    insistSameCount(engine, null, [throughChance(engine, state, anyAnswer), throughChance(engine, state, anyAnswer)]);
    return;
  }
  const onlooker = random.pick(state.players);
  const twin = twinFor(probe, onlooker);
  if (engine.checkAction(twin, action)) return;
  insistSameCount(
    engine,
    onlooker,
    [state, twin].map((start) => throughChance(engine, start, () => action)),
  );
}
