// The check on a state that this engine did not itself return: first its shape, then its sense.
import { isRecord, sameJson } from '../data/json.js';
import { checkSense, parseShape, type Report, reportRepeats, within } from '../data/validate.js';
import type { BasePack, BaseState } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { matchingOffer, offersOf } from './legality.js';
import { type AnyRules, codeFor, type Position, topFrame } from './loose.js';
import { reportOptionConflicts } from './options.js';
import { questionsOf, resume } from './sequence.js';
import { buildView } from './views.js';

function checkOrigin(rules: AnyRules, pack: BasePack, data: unknown, report: Report): void {
  if (!isRecord(data)) return;
  if (typeof data.game === 'string' && data.game !== rules.game) {
    report(['game'], `is ${quoted(data.game)}, but this is ${rules.game}`);
  } else if (isRecord(data.pack) && (data.pack.id !== pack.id || data.pack.version !== pack.version)) {
    const theirs = `${quoted(data.pack.id)} version ${quoted(data.pack.version)}`;
    report(['pack'], `is ${theirs}, but this engine has ${quoted(pack.id)} version ${pack.version}`);
  }
}

function checkHeader(rules: AnyRules, state: BaseState, report: Report): void {
  const { players, outcome, agenda, picks, dice } = state;
  reportRepeats(players, within(report, 'players'), 'seat');
  reportOptionConflicts(rules.options, state.options, within(report, 'options'));
  if (outcome?.winner && !players.includes(outcome.winner)) report(['outcome', 'winner'], 'is not one of the seats');
  if (outcome && (agenda.length > 0 || picks || (dice.mode === 'manual' && dice.waiting))) {
    report(['outcome'], 'ends a game that still has steps to play');
  }
  if (!outcome && agenda.length === 0) report(['agenda'], 'is empty, but the game has not ended');
  if (picks && !sameJson(players, Object.keys(picks))) report(['picks'], 'must have one list for each seat, in order');
}

function positionOf(rules: AnyRules, pack: BasePack, state: BaseState): Position {
  const pending = state.outcome ? [] : questionsOf(rules, { state, pack });
  return { state, pack, pending, chance: null, offers: [] };
}

function checkPicks(rules: AnyRules, pack: BasePack, state: BaseState, report: Report): void {
  if (!state.picks) return;
  const frame = topFrame(state);
  const code = codeFor(rules, frame);
  if (!('resolve' in code)) {
    report(['picks'], 'holds answers, but no sealed choice is open');
    return;
  }
  const context = { state, pack };
  for (const [player, picks] of Object.entries(state.picks)) {
    const bad = picks.findIndex((pick, index) => {
      const earlier = picks.slice(0, index);
      const offers = code.ask(context, frame, player, earlier) ? code.offers(context, frame, player, earlier) : [];
      return !offers.some((offer) => sameJson(offer, pick));
    });
    if (bad >= 0) report(['picks', player, bad], 'was not one of the choices');
  }
}

function findPosition(rules: AnyRules, pack: BasePack, state: BaseState, report: Report): Position {
  const position = positionOf(rules, pack, state);
  const waiting = state.dice.mode === 'manual' ? state.dice.waiting : null;
  if (waiting) {
    const isDue = waiting.action ? matchingOffer(rules, position, waiting.action) : position.pending.length === 0;
    const again = isDue ? resume(rules, position, []) : null;
    if (again?.chance && sameJson(state.dice, again.state.dice)) return { ...again, state };
    report(['dice', 'waiting'], 'is not a step that lacks a roll');
  } else if (!state.outcome) {
    const isAnswerable = ({ player }: { player: string }): boolean =>
      state.players.includes(player) && offersOf(rules, position, player).length > 0;
    if (position.pending.length === 0 || !position.pending.every(isAnswerable)) {
      report(['agenda', state.agenda.length - 1], 'is not a decision that can be made in this position');
    }
  }
  return position;
}

/** Validates a caller's state, and works out who must decide. `root` starts the path in errors. */
export function admit(rules: AnyRules, pack: BasePack, data: unknown, root: string): Position {
  checkSense(root, (report) => checkOrigin(rules, pack, data, report));
  const parsed = parseShape(rules.schemas.state, data, root);
  // The parsed copy has its keys in another order, and the original gives the same save as before.
  const state = sameJson(parsed, data) ? (data as BaseState) : parsed;
  try {
    checkSense(root, (report) => {
      checkHeader(rules, state, report);
      rules.checkState({ state, pack }, report);
    });
    checkSense(root, (report) => checkPicks(rules, pack, state, report));
    const position = checkSense(root, (report) => findPosition(rules, pack, state, report));
    for (const player of state.players) buildView(rules, position, player);
    return position;
  } catch (error) {
    if (error instanceof InvalidDataError) throw error;
    throw new InvalidDataError({ path: root, message: `is not a possible position (${(error as Error).message})` });
  }
}
