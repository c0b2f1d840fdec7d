// The computer in battle: it presses a weaker enemy, and runs from a stronger one.

import { bestOf, ofType, sumBy } from '@age-of-sail/core/authoring';
import { isConvoy } from '../model/blocks.js';
import type { Block, Place } from '../model/pieces.js';
import { sameWaters } from '../model/places.js';
import { isDamaged, isSound } from '../model/ships.js';
import {
  ADMIRALS_WAKE,
  type Combat,
  enemyOf,
  FORM_LINE,
  GENERAL_WITHDRAWAL,
  REPEAT_SAME,
  type Side,
} from '../model/terms.js';
import { counterOf, faceOf, firepowerOf } from '../pack/components.js';
import { bonusDice, matrixResult } from '../rules/battle/combat.js';
import type { Action } from '../rules/builders.js';
import { middleOf, type Situation, shipsSeenAt } from './appraisal.js';

/** The attack value that an unseen ship of each side is taken to have. */
const TYPICAL: Readonly<Record<Side, number>> = { british: 4.2, allied: 2.9 };
/** The least ratio of firepower at which each side wants a fight. */
const NERVE: Readonly<Record<Side, number>> = { british: 0.6, allied: 1.4 };

function wantsFight({ state: { battle, blocks }, pack, side }: Situation): boolean {
  if (!battle) return false;
  const [mine, theirs] = [battle.lines[side], battle.lines[enemyOf(side)]];
  if (blocks.some((block) => isConvoy(block) && mine.blocks.includes(block.id))) return false;
  const enemy =
    theirs.ships.length > 0 ? firepowerOf(pack, theirs.ships) : middleOf(theirs.size) * TYPICAL[enemyOf(side)];
  return firepowerOf(pack, mine.ships) >= enemy * NERVE[side];
}

/** What a type of combat is worth: dice for a fleet that wants a fight, and quiet for one that does not. */
function worthOf(combat: Combat, isWindward: boolean, round: number, fights: boolean): number {
  const scale = combat === 'runningBattle' ? 0.5 : 1;
  const [mine, theirs] = [2 + bonusDice(combat, isWindward, round), 2 + bonusDice(combat, !isWindward, round)];
  return scale * (fights ? mine - theirs * 0.4 : mine * 0.2 - theirs);
}

/** The signal that does best against an enemy who either keeps his tactic or, being the weaker, runs. */
function signal(situation: Situation, fights: boolean): Action | undefined {
  const { state, pack, side } = situation;
  if (!state.battle) return undefined;
  const { lines, windward, round } = state.battle;
  const isWindward = windward === side;
  const theirs = lines[enemyOf(side)];
  const guesses = [theirs, isWindward ? ({ tactic: GENERAL_WITHDRAWAL, sail: 'full' } as const) : theirs];
  const offers = ofType(situation.legal, 'signal').filter(({ tactic }) => tactic !== REPEAT_SAME);
  return bestOf(offers, (mine) => {
    const worths = guesses.map((guess) => {
      const result = isWindward ? matrixResult(pack, mine, guess) : matrixResult(pack, guess, mine);
      if (result === 'escape') return fights ? -1 : 1;
      return worthOf(result === 'admiralsChoice' ? 'hotAction' : result, isWindward, round + 1, fights);
    });
    const exits =
      !fights &&
      (mine.tactic === ADMIRALS_WAKE ||
        mine.sail === 'weigh' ||
        (mine.tactic === GENERAL_WITHDRAWAL && mine.sail === 'full'));
    return (
      sumBy(worths, (worth) => worth) +
      (exits ? 3 : 0) -
      (mine.sail === 'full' ? 0.3 : 0) +
      (mine.tactic === FORM_LINE ? 0.01 : 0)
    );
  });
}

/** Wrecks what it may, since only wrecks are lost, and otherwise hits where a point silences most guns. */
function placeHit(situation: Situation): Action | undefined {
  const { state, pack, side } = situation;
  const line = state.battle?.lines[enemyOf(side)].ships ?? [];
  return bestOf(ofType(situation.legal, 'hit'), ({ ship: id }) => {
    const ship = line.find((it) => it.id === id);
    const isHit = state.picks.some((pick) => pick.type === 'hit' && pick.ship === id);
    const { attack, defence } = faceOf(pack, ship ?? { id, condition: 'sound' });
    return isHit || (ship && isDamaged(ship)) ? 10 + counterOf(pack, id).prize : attack / defence;
  });
}

/** The answer to any question of a battle. */
export function fight(situation: Situation): Action | undefined {
  const { battle } = situation.state;
  const fights = wantsFight(situation);
  const isWindward = battle?.windward === situation.side;
  const isFresh = battle?.lines[enemyOf(situation.side)].ships.every(isSound) ?? true;
  return (
    bestOf(ofType(situation.legal, 'takeGauge'), (it) => Number(it.windward) + Number(it.catchAtAnchor)) ??
    ofType(situation.legal, fights ? 'engage' : 'deny')[0] ??
    bestOf(ofType(situation.legal, 'adjustDay'), ({ by }) => (fights ? by : -by)) ??
    bestOf(ofType(situation.legal, 'chooseCombat'), ({ combat }) =>
      worthOf(combat, isWindward, (battle?.round ?? 0) + 1, fights),
    ) ??
    ofType(situation.legal, 'fireHigh').find(({ take }) => take === isFresh) ??
    (fights ? undefined : ofType(situation.legal, 'breakOff')[0]) ??
    ofType(situation.legal, 'standOn')[0] ??
    placeHit(situation) ??
    signal(situation, fights)
  );
}

/** The Allies look for battle only with what they know to be much weaker. */
function outguns(situation: Situation, block: Block, waters: Place): boolean {
  const near = situation.state.contacts.filter(({ place }) => sameWaters(place, waters));
  const enemy = sumBy(near, ({ place }) => shipsSeenAt(situation, place) ?? 99) * TYPICAL.british;
  return enemy > 0 && block.kind === 'fleet' && firepowerOf(situation.pack, block.ships) >= 2 * enemy;
}

/** Searches with an Allied fleet that would win the battle. */
export function chooseSearch(situation: Situation): Action | undefined {
  const { blocks, searching } = situation.state;
  return ofType(situation.legal, 'search').find(({ block: id }) =>
    blocks.some((block) => block.id === id && searching && outguns(situation, block, searching.place)),
  );
}

/** The Allies go where they would search. The British take the first, since they must search everywhere. */
export const orderSearches = (situation: Situation): Action | undefined =>
  ofType(situation.legal, 'searchNext').find(
    ({ place }) =>
      situation.side === 'british' ||
      situation.state.blocks.some((block) => sameWaters(block.place, place) && outguns(situation, block, place)),
  );
