// Each moment's place in the sequence of play (4.0).
import type { Engine } from '@age-of-sail/core';
import type { Report } from '@age-of-sail/core/authoring';
import { isRefereeMoment, towardsReferee } from '@age-of-sail/core/testing';
import type { SovereignSeas } from '../game.js';
import type { Side } from '../model/nations.js';
import type { Frame, State } from '../rules/builders.js';
import type { Action } from '../rules/index.js';
import { turnAfter, turnOf } from '../rules/movement/orders.js';
import type { Layout, Moment } from './schema.js';

/** What a moment is. */
export interface Timing {
  readonly phase: State['phase'];
  /** Whether it comes only in a war's first year, and whether that is before any counter is in play. */
  readonly setUp?: 'empty' | 'placing';
  /** Whose forces are at sea in the moment's area. */
  readonly atSea?: 'side' | 'both';
  /** What is in progress there. */
  readonly during?: 'move' | 'battle';
  /** What its question needs in order to be asked, if it might not be. */
  readonly needs?: string;
}

const MOVING = { phase: 'movement', atSea: 'side', during: 'move' } as const;
const FIGHTING = { phase: 'combat', atSea: 'both', during: 'battle' } as const;

/** Every moment, in the order of play. */
export const MOMENTS: Readonly<Record<Moment, Timing>> = {
  bid: { phase: 'bidding', setUp: 'empty' },
  chooseSide: { phase: 'bidding', setUp: 'empty' },
  newWar: { phase: 'forces', setUp: 'empty' },
  newYear: { phase: 'forces' },
  demobilize: { phase: 'forces', needs: 'a ship or a leader in play' },
  draw: { phase: 'forces' },
  prize: { phase: 'forces', needs: 'a captured ship' },
  reorganize: { phase: 'forces' },
  placeSquadron: { phase: 'forces', setUp: 'placing', needs: 'a squadron of that side that has no port yet' },
  frigates: { phase: 'frigates', needs: 'a frigate marker that the side has not placed' },
  orders: { phase: 'movement', needs: 'a squadron of that side that has not moved' },
  move: { ...MOVING, needs: 'a choice of ways, if the squadron is running for port' },
  search: { ...MOVING, atSea: 'both' },
  station: MOVING,
  wear: MOVING,
  combine: { ...MOVING, needs: 'a friend in the area whose senior leader is equal once the wear is taken' },
  endOfMovement: { phase: 'movement' },
  chooseBattle: { phase: 'combat', needs: 'two areas in which both sides are at sea' },
  weatherGauge: { phase: 'combat', atSea: 'both' },
  engage: FIGHTING,
  venue: FIGHTING,
  agreeToSettle: FIGHTING,
  reportShip: FIGHTING,
  reportAdmiral: { ...FIGHTING, needs: 'a leader in the battle' },
  reportFleet: FIGHTING,
  gunfire: FIGHTING,
  leaderDie: { ...FIGHTING, needs: 'a leader whose last die has two equally near ships' },
  retreat: { ...FIGHTING, needs: 'a retreating ship with two equally near ports' },
  reform: { ...FIGHTING, needs: 'two equally damaged ships in one line' },
  control: { phase: 'scoring' },
  capture: { phase: 'scoring', atSea: 'side', needs: 'a squadron of that side off a port that it could capture' },
  score: { phase: 'scoring' },
  return: { phase: 'return', atSea: 'side', needs: 'a squadron at sea, or a ship that must leave her port' },
  repair: { phase: 'repairs' },
};

/** A layout's moment. */
export const timingOf = ({ at = 'orders' }: Layout): Timing => MOMENTS[at];

/** The side whose moment it is. */
export const actingSide = ({ side, at }: Layout): Side => side ?? (at === 'placeSquadron' ? 'europe' : 'england');

/** The rounds of gunfire that have been fired. */
export function roundsFired({ at, battle }: Layout): number {
  if (at === 'engage' || isRefereeMoment(at)) return 0;
  return (battle?.round ?? 1) - (at === 'gunfire' || at === 'leaderDie' ? 1 : 0);
}

/** The agenda at a layout's moment, or at the question before it from which `leadIn` goes on. */
export function agendaAt(layout: Layout, state: State): Frame[] {
  const { at = 'orders', opponentPassed: alone = false } = layout;
  const side = actingSide(layout);
  const orders = { ...turnOf(state, side, alone), ...(layout.secondMove && { moves: 1 }) };
  switch (at) {
    case 'venue':
    case 'agreeToSettle':
    case 'reportShip':
    case 'reportAdmiral':
    case 'reportFleet':
      return [{ kind: 'engage' }];
    case 'bid':
      return [{ kind: 'bidding' }];
    case 'chooseSide':
      return [{ kind: at, player: side, bid: layout.bid ?? 0 }];
    case 'newWar':
      return [{ kind: 'beginWar' }];
    case 'newYear':
      return [{ kind: 'beginYear' }];
    case 'draw':
      return [{ kind: at, nation: 'england' }];
    case 'placeSquadron':
      return [{ kind: at, side }];
    case 'frigates':
      return [{ kind: at, side, alone }];
    case 'orders':
      return [orders];
    case 'move':
    case 'search':
    case 'station':
      return [turnAfter(state, orders), { kind: at }];
    case 'wear':
    case 'combine':
      return [turnAfter(state, orders), { kind: 'wear', points: layout.move?.wear ?? 1 }];
    case 'endOfMovement':
      return [{ kind: 'endMovement' }];
    case 'weatherGauge':
      return [{ kind: 'chooseBattle' }];
    case 'gunfire':
    case 'leaderDie':
      return [{ kind: roundsFired(layout) === 0 ? 'engage' : 'reform' }];
    case 'retreat':
      return [{ kind: 'retreats' }];
    case 'capture':
      return [{ kind: at, side, tried: layout.attackedFrom ?? [] }];
    default:
      return [{ kind: at }];
  }
}

const BY_TURNS: readonly Moment[] = ['placeSquadron', 'frigates', 'orders', 'capture'];

/** The next action on the way into a moment that lies inside a procedure. Reports a question that is not asked. */
export function leadIn(
  layout: Layout,
  state: SovereignSeas['State'],
  engine: Engine<SovereignSeas>,
  report: Report,
): Action | null {
  const { at } = layout;
  if (!at) return null;
  const [asked] = engine.pendingDecisions(state);
  const onward = towardsReferee(engine, state, at);
  if (onward) return onward;
  if (asked && asked.player !== 'chance' && asked.player !== 'referee') {
    const { player, kind } = asked;
    const firstOffer = () => engine.legalActions(state, player)[0] ?? null;
    const isBeforeFire =
      (at === 'gunfire' || at === 'leaderDie') &&
      !state.events.some(({ type }) => type === 'linesFormed' || type === 'settlingAgreed');
    if ((isBeforeFire || isRefereeMoment(at)) && kind === 'engage') return { type: 'engage', player };
    if ((at === 'gunfire' || at === 'leaderDie') && (kind === 'venue' || kind === 'agreeToSettle'))
      return { type: 'settleHere', player };
    if (isBeforeFire && kind === 'reform') return { type: 'done', player };
    // The moment's own battle is listed first, and the head of the line takes the wear.
    if (at === 'weatherGauge' && kind === 'chooseBattle' && state.events.length === 0) return firstOffer();
    if (at === 'combine' && kind === 'wear') return firstOffer();
  }
  const { needs } = MOMENTS[at];
  const isTheirs = !BY_TURNS.includes(at) || asked?.player === state.seats[actingSide(layout)];
  if (needs && !(asked?.kind === at && isTheirs)) report(['at'], `"${at}" is not asked here: it needs ${needs}`);
  return null;
}
