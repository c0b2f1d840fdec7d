// Gunfire and its damage (§18.1 to §18.3).
import { must } from '@age-of-sail/core/authoring';
import { strike } from '../blocks/losses.js';
import { afterHits, canFight, faceOf, firepowerOf, inIdOrder, isSound } from '../blocks/ships.js';
import type { Ship } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { type Combat, enemyOf, type Side, sides } from '../terms.js';
import { type Context, type Frame, type Game, type Order, sealed } from '../types.js';
import { excessOf, readGrid } from './grid.js';
import { battleFleet, battleOf, isAllWrecked, windwardOf } from './lines.js';

/** The total at which a volley may wreck whatever it likes (§18.3), and a fate roll yields prizes (§20.1). */
export const DECISIVE = 13;

const BASE_DICE = 2;
const HOT_ROUND = 3;

/** The bonus dice of a type of combat (§17.8). */
export function bonusDice(combat: Combat, isWindward: boolean, round: number): number {
  switch (combat) {
    case 'runningBattle':
      return 1;
    case 'breakTheLine':
      return isWindward ? 1 : 0;
    case 'hotAction':
      return round >= HOT_ROUND ? 1 : 0;
    case 'witheringFire':
      return isWindward ? 0 : 1;
    case 'pellMell':
      return isWindward ? 2 : 1;
  }
}

type Fire = Frame<'hits'>['fire'][Side];

function fire(game: Game, side: Side, firesHigh: boolean): Fire {
  const { round, combat, lines } = battleOf(game);
  const { sail } = lines[side];
  const whole = firepowerOf(game.pack, battleFleet(game, side).ships);
  const firepower = combat === 'runningBattle' ? Math.ceil(whole / 2) : whole;
  const bonus =
    bonusDice(must(combat), side === windwardOf(game), round) + Number(firesHigh) + Number(sail === 'anchor');
  const roll = game.roll({
    die: 'd6',
    // §19.2: a fleet that is weighing anchor gets no bonus dice.
    count: sail === 'weigh' ? BASE_DICE : BASE_DICE + bonus,
    label: `the ${side === 'british' ? 'British' : 'Allied'} fire`,
    rule: '18.1',
    modifiers: [excessOf(game.pack, firepower)],
  });
  const points = readGrid(game.pack, firepower, roll.total);
  game.emit({ type: 'fired', rule: '18.1', side, firepower, roll, points });
  return { points, wreck: firesHigh ? 'no' : roll.total >= DECISIVE ? 'yes' : 'last' };
}

/** A fleet that fires on one under Full Sail may take a bonus die, and then wrecks nothing (§17.7). Both then fire. */
export const volley = sealed('volley', {
  takes: ['fireHigh'],
  ask(context, _frame, player, picks) {
    const { lines } = battleOf(context);
    return picks.length === 0 && lines[enemyOf(player)].sail === 'full' && lines[player].sail !== 'weigh'
      ? { kind: 'fullSailDie', rule: '17.7', prompt: 'Take the bonus die against Full Sail? It forbids wrecking.' }
      : null;
  },
  offers: (_context, _frame, player) => [true, false].map((take) => ({ type: 'fireHigh', player, take })),
  resolve(game, _frame, picksOf) {
    const of = (side: Side): Fire => fire(game, side, picksOf(side)[0]?.take ?? false);
    game.next({ kind: 'hits', fire: { british: of('british'), allied: of('allied') } });
  },
});

/** The enemy's line and the points that are left, after the hits placed so far. */
function tally(context: Context, frame: Frame<'hits'>, side: Side, picks: readonly Order<'hit'>[]) {
  let { points, wreck } = frame.fire[side];
  let line = battleFleet(context, enemyOf(side)).ships;
  for (const { ship: id } of picks) {
    points -= faceOf(context.pack, must(line.find((ship) => ship.id === id))).defence;
    line = afterHits(line, [id]);
  }
  const mayWreck = wreck === 'yes' || (wreck === 'last' && !line.some(isSound));
  const whyNotHit = (ship: Ship | undefined): Code | null => {
    if (!ship || !canFight(ship)) return 'NOT_IN_LINE';
    if (!isSound(ship) && !mayWreck) return 'CANNOT_WRECK';
    return faceOf(context.pack, ship).defence > points ? 'TOO_FEW_POINTS' : null;
  };
  return { line, points, whyNotHit, targets: line.filter((ship) => !whyNotHit(ship)).sort(inIdOrder) };
}

/** Both sides spend their damage points at once, for as long as any hit can be afforded (§18.3). */
export const hits = sealed('hits', {
  takes: ['hit'],
  ask(context, frame, player, picks) {
    const { points, targets } = tally(context, frame, player, picks);
    const prompt = `Choose an enemy ship to hit. Damage points left: ${points}.`;
    return targets.length > 0 ? { kind: 'hits', rule: '18.3', prompt } : null;
  },
  offers: (context, frame, player, picks) =>
    tally(context, frame, player, picks).targets.map(({ id }) => ({ type: 'hit', player, ship: id })),
  refuse(context, frame, action, picks) {
    const { line, whyNotHit } = tally(context, frame, action.player, picks);
    return refusal(whyNotHit(line.find(({ id }) => id === action.ship)));
  },
  resolve(game, _frame, picksOf) {
    for (const side of sides) {
      const taken = picksOf(enemyOf(side)).map(({ ship }) => ship);
      if (taken.length === 0) continue;
      game.edit('battle').hit = [...new Set([...battleOf(game).hit, ...taken])];
      game.emit({ type: 'shipsHit', rule: '18.3', side, ships: strike(game, side, taken) });
    }
    const windward = windwardOf(game);
    if (sides.some((side) => isAllWrecked(battleFleet(game, side)))) game.next({ kind: 'fate' });
    else
      game.next(
        { kind: 'withdrawal', side: enemyOf(windward) },
        { kind: 'withdrawal', side: windward },
        { kind: 'roundEnd' },
      );
  },
});
