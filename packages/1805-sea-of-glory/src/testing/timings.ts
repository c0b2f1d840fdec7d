// Where each moment lies in the sequence of play (4.0), and what it needs.
import type { Side } from '../model/terms.js';
import type { DecisionKind } from '../rules/index.js';
import type { Moment } from './schema.js';

/** What a moment is. */
export interface Timing {
  /** The part of the turn: before the first chit, between two, or in the resolution of one. */
  readonly phase: 'setUp' | 'administration' | 'betweenChits' | 'activation' | 'weather' | 'initiative' | 'turnEnd';
  /** What is in progress: an activation's moves or what follows them, a battle, or the flight from a fallen port. */
  readonly during?: 'moves' | 'searches' | 'battle' | 'flight';
  /** The side whose moment it must be. */
  readonly side?: Side;
  /** If it is a question, what it needs in order to be asked. */
  readonly needs?: string;
  /** The questions that may stand before it, which get their idlest answers. */
  readonly after?: readonly DecisionKind[];
}

const SET_UP = { phase: 'setUp' } as const;
const ADMINISTERING = { phase: 'administration' } as const;
const MOVING = { phase: 'activation', during: 'moves' } as const;
const SEARCHING = { phase: 'activation', during: 'searches' } as const;
const FIGHTING = { phase: 'activation', during: 'battle' } as const;
const ASHORE = { phase: 'initiative' } as const;
const FLEEING = { phase: 'initiative', during: 'flight' } as const;
const TWO_FLEETS = 'a fleet of each side';
const REFERRED = { ...FIGHTING, needs: TWO_FLEETS } as const;
const HOME_PORT = 'off a port from which ships go home (6.9.3)';

/** Every moment, in the order of play. */
export const MOMENTS: Readonly<Record<Moment, Timing>> = {
  setUp: SET_UP,
  station: { ...SET_UP, needs: 'a scenario that leaves a station to be chosen' },
  frigateWaters: { ...SET_UP, needs: 'a scenario with frigates', after: ['station'] },
  frigatePost: { ...SET_UP, needs: 'a scenario with frigates', after: ['station', 'frigateWaters'] },
  newTurn: ADMINISTERING,
  outfit: { ...ADMINISTERING, needs: 'a turn to be played' },
  frigateReturn: { ...ADMINISTERING, needs: 'a frigate that returns on this date, and a dockyard for her' },
  reinforcements: ADMINISTERING,
  crossings: ADMINISTERING,
  landing: { ...ADMINISTERING, needs: 'a block of that side that is arriving from a track' },
  fever: ADMINISTERING,
  provisions: { ...ADMINISTERING, needs: 'a chit to place, and an Allied port in Europe' },
  conseil: { ...ADMINISTERING, needs: 'a scenario with the Grand Conseil' },
  drawChit: { phase: 'betweenChits' },
  activation: { phase: 'activation' },
  homeward: { phase: 'activation', side: 'british', needs: `a wind chit, and a British block ${HOME_PORT}` },
  sendHome: { phase: 'activation', side: 'british', needs: `a wind chit, and a damaged British ship ${HOME_PORT}` },
  windMove: { ...MOVING, needs: 'a wind chit' },
  bonusMove: { ...MOVING, needs: 'a bonus chit' },
  split: { ...MOVING, needs: 'a fleet of that side' },
  muster: { ...MOVING, needs: 'a port of that side with ships or a frigate' },
  transfer: { ...MOVING, side: 'british', needs: 'ships in a port of the south coast' },
  move: { ...MOVING, needs: 'a block of that side with movement left' },
  fog: { ...MOVING, side: 'allied', needs: 'an Allied block that has just left port or entered a track' },
  landfall: { ...MOVING, needs: 'a block of that side on a track' },
  naming: { ...MOVING, side: 'british', needs: 'a British fleet' },
  searches: SEARCHING,
  searchOrder: { ...SEARCHING, needs: 'active blocks that can search in two places' },
  search: { ...SEARCHING, side: 'allied', needs: 'an active Allied block that can search', after: ['searchOrder'] },
  weatherGauge: FIGHTING,
  gauge: { ...FIGHTING, needs: TWO_FLEETS },
  offerBattle: { ...FIGHTING, needs: TWO_FLEETS },
  day: { ...FIGHTING, needs: 'an admiral with some Seamanship' },
  venue: REFERRED,
  agreeToSettle: REFERRED,
  reportShip: REFERRED,
  reportAdmiral: { ...REFERRED, needs: 'an admiral in the battle' },
  reportFleet: REFERRED,
  signals: { ...FIGHTING, needs: TWO_FLEETS },
  admiralsChoice: { ...FIGHTING, needs: TWO_FLEETS },
  gunfire: FIGHTING,
  fullSailDie: { ...FIGHTING, needs: 'a fleet under Full Sail' },
  hits: { ...FIGHTING, needs: 'damage points enough for a hit' },
  withdrawal: { ...FIGHTING, needs: 'a fleet that is not at anchor' },
  fate: FIGHTING,
  prize: { ...FIGHTING, needs: 'a ship whose status is captured, and a fleet to take her' },
  newCourse: { ...FIGHTING, needs: 'a scenario with the Grand Conseil', after: ['homeward', 'release'] },
  release: { ...FIGHTING, needs: 'a battle in a patrol zone', after: ['homeward', 'newCourse'] },
  rendezvous: { ...SEARCHING, needs: 'two blocks of that side in one position' },
  weatherDamage: { phase: 'weather', needs: 'a block in the weather' },
  frigateLoss: {
    phase: 'weather',
    needs: 'a British block out of port, and in the weather if there is any',
    after: ['homeward'],
  },
  raids: { ...ASHORE, needs: 'a block of that side at a site that is open to it' },
  directive: { ...ASHORE, side: 'allied', needs: "a scenario with the Emperor's Directives" },
  escort: { ...FLEEING, needs: 'two convoys in the fallen port, and a ship for each' },
  disperse: { ...FLEEING, needs: 'a ship in the fallen port' },
  forcedSortie: FLEEING,
  levy: { ...ASHORE, needs: 'ships to be owed' },
  randomEvent: ASHORE,
  spies: { ...ASHORE, needs: 'something for the spies of that side to report on' },
  turnEnd: { phase: 'turnEnd' },
  rockets: { phase: 'turnEnd', needs: "the Admiralty event of Congreve's rockets, due this turn" },
};

/** Whether a moment is another, or comes after it in the order of play. */
export function isFrom(moment: Moment, first: Moment): boolean {
  return ORDER.indexOf(moment) >= ORDER.indexOf(first);
}

const ORDER = Object.keys(MOMENTS);
