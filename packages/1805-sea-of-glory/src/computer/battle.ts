// The computer in battle: it presses a weaker enemy, and runs from a stronger one.

import { bestOf, ofType, sumBy } from '@age-of-sail/core/authoring';
import { bonusDice } from '../battle/firing.js';
import { ADMIRALS_WAKE, FORM_LINE, GENERAL_WITHDRAWAL, REPEAT_SAME } from '../battle/lines.js';
import { matrixResult } from '../battle/tactics.js';
import { isConvoy } from '../blocks/blocks.js';
import { faceOf, firepowerOf, isDamaged, isSound } from '../blocks/ships.js';
import { sameWaters } from '../map/places.js';
import { counterOf } from '../pack/lookup.js';
import type { Block, Place } from '../pieces.js';
import { type Combat, enemyOf, type Side } from '../terms.js';
import type { Order } from '../types.js';
import { type Mind, middleOf, shipsSeenAt } from './appraisal.js';

/** The attack value that an unseen ship of each side is taken to have. */
const TYPICAL: Readonly<Record<Side, number>> = { british: 4.2, allied: 2.9 };
/** The least ratio of firepower at which each side wants a fight. */
const NERVE: Readonly<Record<Side, number>> = { british: 0.6, allied: 1.4 };

function wantsFight({ state: { battle, blocks }, pack, side }: Mind): boolean {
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
function signal(mind: Mind, fights: boolean): Order | undefined {
  const { state, pack, side } = mind;
  if (!state.battle) return undefined;
  const { lines, windward, round } = state.battle;
  const isWindward = windward === side;
  const theirs = lines[enemyOf(side)];
  const guesses = [theirs, isWindward ? ({ tactic: GENERAL_WITHDRAWAL, sail: 'full' } as const) : theirs];
  const offers = ofType(mind.legal, 'signal').filter(({ tactic }) => tactic !== REPEAT_SAME);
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
function placeHit(mind: Mind): Order | undefined {
  const { state, pack, side } = mind;
  const line = state.battle?.lines[enemyOf(side)].ships ?? [];
  return bestOf(ofType(mind.legal, 'hit'), ({ ship: id }) => {
    const ship = line.find((it) => it.id === id);
    const isHit = state.picks.some((pick) => pick.type === 'hit' && pick.ship === id);
    const { attack, defence } = faceOf(pack, ship ?? { id, condition: 'sound' });
    return isHit || (ship && isDamaged(ship)) ? 10 + counterOf(pack, id).prize : attack / defence;
  });
}

/** The answer to any question of a battle. */
export function fight(mind: Mind): Order | undefined {
  const { battle } = mind.state;
  const fights = wantsFight(mind);
  const isWindward = battle?.windward === mind.side;
  const isFresh = battle?.lines[enemyOf(mind.side)].ships.every(isSound) ?? true;
  return (
    bestOf(ofType(mind.legal, 'takeGauge'), (it) => Number(it.windward) + Number(it.catchAtAnchor)) ??
    ofType(mind.legal, fights ? 'engage' : 'deny')[0] ??
    bestOf(ofType(mind.legal, 'adjustDay'), ({ by }) => (fights ? by : -by)) ??
    bestOf(ofType(mind.legal, 'chooseCombat'), ({ combat }) =>
      worthOf(combat, isWindward, (battle?.round ?? 0) + 1, fights),
    ) ??
    ofType(mind.legal, 'fireHigh').find(({ take }) => take === isFresh) ??
    (fights ? undefined : ofType(mind.legal, 'breakOff')[0]) ??
    ofType(mind.legal, 'standOn')[0] ??
    placeHit(mind) ??
    signal(mind, fights)
  );
}

/** The Allies look for battle only with what they know to be much weaker. */
function outguns(mind: Mind, block: Block, waters: Place): boolean {
  const near = mind.state.contacts.filter(({ place }) => sameWaters(place, waters));
  const enemy = sumBy(near, ({ place }) => shipsSeenAt(mind, place) ?? 99) * TYPICAL.british;
  return enemy > 0 && block.kind === 'fleet' && firepowerOf(mind.pack, block.ships) >= 2 * enemy;
}

/** Searches with an Allied fleet that would win the battle. */
export function chooseSearch(mind: Mind): Order | undefined {
  const { blocks, searching } = mind.state;
  return ofType(mind.legal, 'search').find(({ block: id }) =>
    blocks.some((block) => block.id === id && searching && outguns(mind, block, searching.place)),
  );
}

/** The Allies go where they would search. The British take the first, since they must search everywhere. */
export const orderSearches = (mind: Mind): Order | undefined =>
  ofType(mind.legal, 'searchNext').find(
    ({ place }) =>
      mind.side === 'british' ||
      mind.state.blocks.some((block) => sameWaters(block.place, place) && outguns(mind, block, place)),
  );
