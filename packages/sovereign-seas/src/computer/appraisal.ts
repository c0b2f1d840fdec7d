// What it is worth, in victory points, for a squadron to end its move in an area or to pass through it.
import { must, sumBy } from '@age-of-sail/core/authoring';
import { enemyOf, type Side } from '../model/nations.js';
import { SPAN_OF_COMMAND } from '../rules/basics/command.js';
import { type Board, type Camp, gainOf, guessesAt, type Unit } from './board.js';
import {
  chanceOfFinding,
  combined,
  encounterValue,
  type Force,
  type Forecast,
  forecast,
  NOTHING,
  PICKET,
  sized,
} from './forecast.js';
import type { Guess } from './intelligence.js';

/** What a decoy is worth for each point at stake where it lies. */
const BLUFF = 0.03;
/** What a look at an enemy marker is worth. A scout passes none by without one. */
const SCOUTING = 1;
/** A threat that is less likely than this is not looked into. */
const REMOTE = 0.02;

/** How a side sees the rest of the year. */
export interface Outlook {
  readonly board: Board;
  readonly own: Camp;
  readonly foe: Camp;
  /** What the enemy may yet send against a squadron at sea. */
  readonly threats: readonly Guess[];
  /** The ships that each side can be expected to send into a battle once it has begun (6.5). */
  readonly help: Force;
  readonly enemyHelp: Force;
  /** The battles forecast so far, since most are the same in every area. */
  readonly forecasts: { readonly mine: Force; readonly theirs: Force; readonly battle: Forecast }[];
}

/** Sizes up what the enemy has not yet been seen to commit, and what the side has in hand besides one marker. */
export function outlookOf(board: Board, side: Side, besides?: Unit): Outlook {
  const own = board.camps[side];
  const foe = board.camps[enemyOf(side)];
  const { temper } = own;
  const { whole, navies } = foe.known;
  let committed = 0;
  let targets = 1;
  let battles = 1;
  for (const area of board.theatre) {
    const post = foe.posts[area];
    if (post) for (const { chance, force } of guessesAt(board, foe, post, area)) committed += chance * force.ships;
    if (board.battles[area]) battles++;
    else if (own.posts[area]?.force.ships) targets++;
  }
  const others = own.waiting.filter((it) => it !== besides && it.force.ships > 0);
  const isOpen = foe.waiting.every(({ shown }) => shown);
  const massed = isOpen
    ? sumBy(foe.waiting, ({ shown }) => shown?.ships ?? 0)
    : Math.min(foe.waiting.length * 2 * SPAN_OF_COMMAND, Math.max(PICKET, whole.ships - committed));
  const hunters = Math.min(foe.waiting.length, temper.hunters * navies.length);
  const threats =
    massed === 0
      ? []
      : [
          {
            chance: (1 - temper.grand) * Math.min(1, (temper.hunted * hunters) / (targets + others.length / 2)),
            force: sized(whole, Math.max(PICKET, (0.8 * massed) / hunters), whole.rating),
          },
          { chance: temper.grand, force: sized(whole, temper.mass * massed, whole.rating) },
        ];
  const spare = sumBy(others, ({ force }) => (force.ships > PICKET ? force.ships : 0));
  return {
    board,
    own,
    foe,
    threats,
    help: sized(own.known.whole, (temper.help * spare) / battles, 0),
    enemyHelp: sized(whole, (temper.enemyHelp * massed) / battles, whole.rating),
    forecasts: [],
  };
}

const leadInScouts = ({ own, foe }: Outlook, area: number): number => (own.scouts[area] ?? 0) - (foe.scouts[area] ?? 0);

/** A Battle marker over two forces, with whatever may come to their help. */
function battleOf(outlook: Outlook, mine: Force, theirs: Force, area: number, enemyHelp = outlook.enemyHelp): number {
  const { board, own, foe, help, forecasts } = outlook;
  let battle: Forecast | undefined;
  for (const known of forecasts) if (known.theirs === theirs && known.mine === mine) battle = known.battle;
  if (!battle) {
    battle = forecast(combined(mine, help), combined(theirs, enemyHelp));
    forecasts.push({ mine, theirs, battle });
  }
  return encounterValue(battle, gainOf(board, own, battle.mine, area), gainOf(board, foe, battle.theirs, area));
}

/** Having an area to itself: what it brings, what the enemy is denied, and the risk of being turned out. */
function postValue(outlook: Outlook, force: Force, area: number): number {
  const { board, own, foe, threats } = outlook;
  const { temper } = own;
  const gain = gainOf(board, own, force, area);
  const denied = foe.stakes[area] ?? 0;
  let value =
    gain * (foe.waiting.length > 0 ? temper.early : 1) +
    denied * temper.denial * Math.min(1, (denied * foe.waiting.length) / temper.contested);
  for (const threat of threats) {
    const chance = threat.chance * chanceOfFinding(threat.force, force, -leadInScouts(outlook, area));
    if (chance < REMOTE) continue;
    const loss = gain - battleOf(outlook, force, threat.force, area, NOTHING);
    if (loss > 0) value -= chance * loss * Math.min(1, loss / temper.lure);
  }
  return value;
}

/** Picking Fight against the enemy at sea there. A search that fails leaves the squadron free to go elsewhere. */
function attackValue(outlook: Outlook, force: Force, enemy: Unit, area: number): number {
  const { board, own, foe } = outlook;
  const { miss } = own.temper;
  let value = 0;
  let decoy = 1;
  for (const guess of guessesAt(board, foe, enemy, area)) {
    decoy -= guess.chance;
    const found = chanceOfFinding(force, guess.force, leadInScouts(outlook, area));
    const gain = battleOf(outlook, force, guess.force, area) + gainOf(board, foe, guess.force, area);
    // He will stand and fight if that is the better for him.
    value += guess.chance * gain * (gain < 0 ? 1 : found / (found + miss * (1 - found)));
  }
  return decoy > 0.01 ? value + decoy * postValue(outlook, force, area) : value;
}

/** The chance of joining a friend under a Battle marker (6.5). */
export const chanceOfJoining = (a: Force, b: Force): number => Math.min(1, (a.rating + b.rating) / 6);

/**
 * Whether a side's decoys are now its scouts: the enemy has finished, and a fleet has yet to choose its prey. A decoy
 * that picks Fight makes a squadron that avoids it announce its total (6.5).
 */
export const isScouting = ({ camps }: Board, side: Side): boolean =>
  camps[enemyOf(side)].waiting.length === 0 && camps[side].waiting.some(({ force }) => force.ships > PICKET);

/** What it is worth for a squadron to end its move at sea in an area. */
export function destinationValue(outlook: Outlook, { force }: Unit, area: number): number {
  const { board, own, foe } = outlook;
  const friend = own.posts[area];
  const enemy = foe.posts[area];
  if (force.ships === 0) {
    if (enemy) return !enemy.shown && !friend && isScouting(board, own.side) ? SCOUTING : -1;
    return friend ? -1 : BLUFF * Math.min(4, (own.stakes[area] ?? 0) + (foe.stakes[area] ?? 0));
  }
  if (!friend) return enemy ? attackValue(outlook, force, enemy, area) : postValue(outlook, force, area);
  const both = combined(friend.force, force);
  if (!board.battles[area])
    return postValue(outlook, both, area) - (friend.force.ships > 0 ? postValue(outlook, friend.force, area) : 0);
  const added = sumBy(guessesAt(board, foe, must(enemy), area), (guess) => {
    const without =
      friend.force.ships > 0 ? battleOf(outlook, friend.force, guess.force, area) : -(foe.stakes[area] ?? 0);
    return guess.chance * (battleOf(outlook, both, guess.force, area) - without);
  });
  return added * chanceOfJoining(force, friend.force);
}

/** What it should cost a squadron to pass an enemy, who may catch it. */
export function perilOf(outlook: Outlook, { force }: Unit, area: number): number {
  const { board, own, foe } = outlook;
  const enemy = foe.posts[area];
  if (!enemy || board.battles[area]) return 0;
  if (force.ships === 0) return enemy.shown || !isScouting(board, own.side) ? 2 * BLUFF : 2 * SCOUTING;
  let caught = 0;
  for (const guess of guessesAt(board, foe, enemy, area))
    caught += guess.chance * chanceOfFinding(guess.force, force, -leadInScouts(outlook, area));
  return caught * own.temper.peril * (2 + force.ships * force.worth);
}

/** Whether a squadron that is found at sea would rather fight than keep its area by avoiding. */
export function welcomesBattle(outlook: Outlook, { force }: Unit, intruder: Unit): boolean {
  const { board, own, foe } = outlook;
  const { area } = intruder;
  if (force.ships === 0) return false;
  const scouts = leadInScouts(outlook, area);
  const kept = gainOf(board, own, force, area);
  const gain = sumBy(guessesAt(board, foe, intruder, -1), (guess) => {
    const change = battleOf(outlook, force, guess.force, area) - kept;
    // An intruder that has the better of it is the likelier to have picked Fight.
    const fights = change < 0 ? 0.5 + own.temper.boldness / 2 : own.temper.boldness / 2;
    const escapes = 1 - chanceOfFinding(guess.force, force, -scouts);
    return guess.chance * change * (fights * escapes + (1 - fights) * chanceOfFinding(force, guess.force, scouts));
  });
  return gain > own.temper.wariness;
}
