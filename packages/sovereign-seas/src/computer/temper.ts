// The weights in each side's rules of thumb. They were fitted by rehearsing years against a range of enemies.
import type { Side } from '../model/nations.js';
import type { View } from '../rules/builders.js';

/** How a side judges what it cannot see. */
export interface Temper {
  /** The chances that an enemy marker at sea is a picket, a squadron, a fleet, and a fleet where much is at stake. */
  readonly expects: {
    readonly picket: number;
    readonly squadron: number;
    readonly fleet: number;
    readonly prize: number;
  };
  /** Into how many hunting squadrons each enemy navy puts what it has in hand, and how surely they hunt. */
  readonly hunters: number;
  readonly hunted: number;
  /** The chance that it comes as one fleet instead, and that fleet's share of it. */
  readonly grand: number;
  readonly mass: number;
  /** The gain that is sure to tempt the enemy. */
  readonly lure: number;
  /** The shares of the ships in hand, its own and the enemy's, that join a battle. */
  readonly help: number;
  readonly enemyHelp: number;
  /** The weight of an area's gain while the enemy can still get there first. */
  readonly early: number;
  /** The weight of denying him an area, which is whole once its stake times his waiting markers reaches `contested`. */
  readonly denial: number;
  readonly contested: number;
  /** The share of a squadron's course that a failed search wastes. */
  readonly miss: number;
  /** The share of a squadron's worth that is lost when it is caught on its way. */
  readonly peril: number;
  /** How readily an intruder picks Fight, and what a battle must promise before it is welcomed. */
  readonly boldness: number;
  readonly wariness: number;
  /** What a course must be worth to be sailed at all, and to be sailed before the decoys. */
  readonly worthwhile: number;
  readonly urgent: number;
}

/** Each side's. */
export const TEMPERS: Readonly<Record<Side, Temper>> = {
  england: {
    expects: { picket: 0.9, squadron: 0.03, fleet: 0.07, prize: 0.15 },
    hunters: 4.5,
    hunted: 0.7,
    grand: 0.3,
    mass: 0.6,
    lure: 20,
    help: 0.25,
    enemyHelp: 0.2,
    early: 1.4,
    denial: 0.6,
    contested: 4,
    miss: 0.25,
    peril: 0.1,
    boldness: 0.25,
    wariness: 1.2,
    worthwhile: 0,
    urgent: 0.6,
  },
  europe: {
    expects: { picket: 0.55, squadron: 0.07, fleet: 0.04, prize: 0.15 },
    hunters: 1,
    hunted: 0.65,
    grand: 0.2,
    mass: 0.8,
    lure: 2.5,
    help: 0.15,
    enemyHelp: 1.1,
    early: 1.3,
    denial: 1.8,
    contested: 8,
    miss: 0.5,
    peril: 0.3,
    boldness: 0.7,
    wariness: 0.5,
    worthwhile: 0.1,
    urgent: 1,
  },
};

/** A navy that is being kept for an invasion reckons on meeting all that England has. */
const FLEET_IN_BEING: Temper = {
  ...TEMPERS.europe,
  expects: { picket: 0.8, squadron: 0.03, fleet: 0.01, prize: 0.02 },
  grand: 0.3,
  mass: 0.9,
};

/** A side's temper this year. */
export const temperOf = ({ war, year }: Pick<View, 'war' | 'year'>, side: Side): Temper =>
  side === 'europe' && war.invasion?.years.every((it) => it > year) ? FLEET_IN_BEING : TEMPERS[side];
