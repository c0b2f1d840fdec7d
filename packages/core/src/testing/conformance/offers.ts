// Promises 4 to 6: offered means accepted, no dead end, small offers.
import { jsonCopy, sameJson } from '../../data/json.js';
import type { BaseAction } from '../../engine.js';
import { IllegalActionError } from '../../errors.js';
import { allOffers, insist, insistSame, type Probe, shown, thrownBy } from './probe.js';

const MOST_OFFERS = 500;
const OFFERS_TRIED = 3;

/** Somebody has something to do exactly until the game is over. */
export function checkAlive({ engine, state }: Probe): void {
  const pending = engine.pendingDecisions(state);
  const isOver = engine.outcome(state) !== null;
  insist(isOver === (pending.length === 0), isOver ? 'The game is over, but asks on' : 'Nobody is asked');
  for (const { player, kind } of pending) {
    insist(engine.legalActions(state, player).length > 0, `${player} is asked for ${kind}, but has no legal action`);
  }
}

/** No offer is long. */
export function checkOfferSize({ engine, state }: Probe): void {
  for (const { player, kind } of engine.pendingDecisions(state)) {
    const { length } = engine.legalActions(state, player);
    insist(length <= MOST_OFFERS, `${player} is offered ${length} actions for ${kind}`);
  }
}

/** No action is offered twice. */
export function checkDistinct({ engine, state }: Probe): void {
  const texts = allOffers(engine, state).map((offer) => JSON.stringify(offer));
  const twice = texts.find((text, index) => texts.indexOf(text) !== index);
  insist(!twice, `${twice} is offered twice`);
}

function refusalCode({ engine, state }: Probe, action: unknown): string {
  const error = thrownBy(() => engine.applyAction(state, action as BaseAction));
  const got = (error as Error | undefined)?.stack ?? 'no error';
  insist(error instanceof IllegalActionError, `${shown(action)} was not offered, but gave ${got}`);
  const { code, rule, message, id, params } = error;
  insist(code in engine.refusalCodes, `The refusal code ${code} is not in refusalCodes`);
  insist(rule && message && !/undefined|\[object/.test(message), `${code} lacks its rule or its sentence: ${message}`);
  insistSame(
    engine.checkAction(state, action),
    { code, rule, message, id, params },
    'checkAction disagrees with applyAction',
  );
  return code;
}

/** Actions that look right and may not be: earlier ones, and offers with one field changed. */
export function nearMisses({ state, history, random }: Probe, offers: readonly BaseAction[]): readonly BaseAction[] {
  const offer = random.pick(offers);
  const earlier = history.length > 0 ? [random.pick(history), random.pick(history.slice(-8))] : [];
  const changed = Object.entries(offer).flatMap(([key, value]: [string, unknown]) => {
    if (key === 'type' || key === 'player') return [];
    return { ...offer, [key]: typeof value === 'number' ? value + 1 : 'no-such-thing' };
  });
  const misses = [...earlier, ...earlier.map((action) => ({ ...action, player: offer.player })), ...changed];
  return [...misses, ...state.players.map((player) => ({ ...offer, player }))].filter(
    (action) => !offers.some((offered) => sameJson(offered, action)),
  );
}

/** Offers are accepted, and all else is refused with a code that tells the causes apart. */
export function checkAcceptance(probe: Probe): void {
  const { engine, state, random } = probe;
  const offers = allOffers(engine, state);
  for (let tried = 0; tried < Math.min(OFFERS_TRIED, offers.length); tried++) {
    const offer = jsonCopy(random.pick(offers));
    insist(engine.checkAction(state, offer) === null, `checkAction refuses the offer ${shown(offer)}`);
    const error = thrownBy(() => engine.applyAction(state, offer));
    if (error) throw new Error(`The offer ${shown(offer)} was not accepted: ${(error as Error).stack}`);
  }
  const offer = random.pick(offers);
  const junk = refusalCode(probe, random.pick([null, 7, 'fire', [], {}, { ...offer, extra: 1 }]));
  for (const miss of nearMisses(probe, offers)) refusalCode(probe, miss);
  const idle = state.players.find((player) => offers.every((offered) => offered.player !== player));
  if (idle === undefined) return;
  insist(engine.legalActions(state, idle).length === 0, `${idle} is not asked, but has offers`);
  insist(refusalCode(probe, { ...offer, player: idle }) !== junk, 'Junk and the wrong side get the same code');
}
