// A rough forecast of a search or a battle, from averages.
import { sumBy } from '@age-of-sail/core/authoring';
import type { Nation, Side } from '../model/nations.js';
import type { Ship } from '../model/pieces.js';
import type { Components } from '../pack/components.js';
import { seniorRating } from '../rules/basics/command.js';
import { attackOf, isJointCommand } from '../rules/combat/strength.js';
import { SEAMANSHIP } from '../rules/combat/weather-gauge.js';
import { shipValue } from '../rules/scoring/sinkings.js';

/** A squadron as so many average ships. */
export interface Force {
  readonly ships: number;
  readonly rating: number;
  readonly dice: number;
  readonly defense: number;
  /** What each one sunk does to the margin of victory points. */
  readonly worth: number;
  /** Null under joint command (7.5). */
  readonly flag: Nation | null;
}

/** Two ships are the fewest that hold an area (8.1). */
export const PICKET = 2;

/** No ships at all. */
export const NOTHING: Force = { ships: 0, rating: 0, dice: 0, defense: 0, worth: 0, flag: null };

/** The averages of a known line. */
export function forceOf(components: Components, side: Side, line: readonly Ship[]): Force {
  const mean = (value: (ship: Ship) => number) => sumBy(line, value) / Math.max(1, line.length);
  const isJoint = side === 'europe' && isJointCommand(components, line);
  return {
    ships: line.length,
    rating: seniorRating(components, line),
    dice: mean((ship) => attackOf(components, ship)),
    defense: mean(({ id, damage }) => components.ship(id).defense - damage),
    worth: side === 'england' ? 1 : mean(({ id }) => shipValue(components.ship(id))),
    flag: side === 'england' ? side : isJoint || !line[0] ? null : components.ship(line[0].id).nation,
  };
}

/** The same kind of ships, in another number and under another leader. */
export const sized = ({ dice, defense, worth, flag }: Force, ships: number, rating: number): Force => ({
  ships,
  rating,
  dice,
  defense,
  worth,
  flag,
});

/** Two forces as one (6.1). */
export function combined(a: Force, b: Force): Force {
  if (a.ships === 0 || b.ships === 0) return a.ships === 0 ? b : a;
  const share = b.ships / (a.ships + b.ships);
  return {
    ships: a.ships + b.ships,
    rating: Math.max(a.rating, b.rating),
    dice: a.dice + share * (b.dice - a.dice),
    defense: a.defense + share * (b.defense - a.defense),
    worth: a.worth + share * (b.worth - a.worth),
    flag: a.flag === b.flag ? a.flag : null,
  };
}

/** The chance that a lead survives luck of about this spread. */
export const chanceOfBeating = (lead: number, spread: number): number => 1 / (1 + Math.exp((-1.7 * lead) / spread));

/** Three dice against one, on average, and how far a search strays from it. */
const AVOIDERS_EDGE = 7;
const SEARCH_SPREAD = 3.3;
const SURE_LEAD = 8;
const FINDS = Array.from({ length: 2 * SURE_LEAD + 1 }, (_, lead) => chanceOfBeating(lead - SURE_LEAD, SEARCH_SPREAD));
/** How far one die against another strays. */
export const DUEL_SPREAD = 2.3;

/** The chance that a force which picks Fight finds one that picks Avoid, with this lead in frigates (6.5). */
export function chanceOfFinding(hunter: Force, quarry: Force, scouts: number): number {
  const lead = hunter.ships + hunter.rating + scouts - quarry.ships - quarry.rating - AVOIDERS_EDGE;
  return lead < -SURE_LEAD ? 0 : (FINDS[Math.round(lead) + SURE_LEAD] ?? 1);
}

const ROUNDS = 4;
const BROKEN = 0.4;
/** A die that shows neither a 5 nor a 6. */
const MISS = Math.log(2 / 3);

const diceOf = ({ dice, rating, ships, flag }: Force): number =>
  Math.max(0, dice + Math.min(1, rating / ships) - Number(flag === null));

/** The chance that a die sinks her, as a rate. The tenth allows for two light hits adding up. */
const frailty = ({ defense }: Force): number => Math.min(1, Math.max(0, 1 - defense / 6) + 0.1) / 5.7;

/** How a battle should go for the first of two forces. */
export interface Forecast {
  /** What it should gain in ships sunk. */
  readonly points: number;
  /** The chances that it holds the area afterwards, that the enemy does, and that it has the weather gauge (7.2). */
  readonly wins: number;
  readonly loses: number;
  readonly gauge: number;
  readonly mine: Force;
  readonly theirs: Force;
}

/** Plays the rounds out in averages. */
export function forecast(mine: Force, theirs: Force): Forecast {
  const ourDice = diceOf(mine);
  const theirDice = diceOf(theirs);
  let ours = mine.ships;
  let others = theirs.ships;
  let points = 0;
  for (let round = 0; round < ROUNDS && ours > BROKEN && others > BROKEN; round++) {
    const engaged = Math.min(ours, others);
    const dealt = (ourDice * ours) / engaged;
    const taken = (theirDice * others) / engaged;
    points += engaged * (1 - Math.exp(-dealt * frailty(theirs))) * theirs.worth;
    points -= engaged * (1 - Math.exp(-taken * frailty(mine))) * mine.worth;
    ours -= engaged * (1 - Math.exp(taken * MISS));
    others -= engaged * (1 - Math.exp(dealt * MISS));
  }
  const spread = 0.5 + Math.sqrt(mine.ships + theirs.ships) / 3;
  const seamanship = mine.flag === 'england' || mine.flag === 'russia' ? SEAMANSHIP : -SEAMANSHIP;
  return {
    points,
    wins: chanceOfBeating(ours - others - PICKET + 0.5, spread),
    loses: chanceOfBeating(others - ours - PICKET + 0.5, spread),
    gauge: chanceOfBeating(mine.rating - theirs.rating + seamanship, DUEL_SPREAD),
    mine,
    theirs,
  };
}

/** What the battle is worth, where holding the area would bring `gain`, and the enemy's holding it would cost `loss`. */
export const battleValue = ({ points, wins, loses }: Forecast, gain: number, loss: number): number =>
  points + gain * wins - loss * loses;

/** The same before the weather gauge is rolled for, whose holder declines a battle that looks bad (7.2). */
export function encounterValue(battle: Forecast, gain: number, loss: number): number {
  const fought = battleValue(battle, gain, loss);
  return battle.gauge * Math.max(fought, -loss) + (1 - battle.gauge) * Math.min(fought, gain);
}
