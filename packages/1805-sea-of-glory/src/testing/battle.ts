// The battle that is under way at a layout's moment.

import { idsOf, must, sumBy } from '@age-of-sail/core/authoring';
import { isRefereeMoment } from '@age-of-sail/core/testing';
import { isFleet, moverOf, NORTH_SEA } from '../model/blocks.js';
import type { Block, Place } from '../model/pieces.js';
import { isOffStation, samePlace, sameWaters } from '../model/places.js';
import type { Battle } from '../model/position.js';
import { type Combat, enemyOf, FORM_LINE, SIDES, type Side, sideOf } from '../model/terms.js';
import { counterOf } from '../pack/components.js';
import { betterAdmiral, lowersCommand } from '../rules/battle/combat.js';
import { statusesOf } from '../rules/battle/fate.js';
import { battleFleet, isAllWrecked } from '../rules/battle/fleets.js';
import { newBattle } from '../rules/battle/weather-gauge.js';
import type { Frame, State } from '../rules/builders.js';
import { refuse, type Setting } from './setting.js';
import { isFrom } from './timings.js';

const USUAL_DAY = 3;
const USUAL_POINTS = 5;

/** Where the battle is, and which blocks fight it (14.0, 16.0). */
export function meetingOf(
  setting: Setting,
  state: State,
): { readonly place: Place; readonly fleets: Record<Side, string[]> } {
  const { layout, pack, side, at } = setting;
  const mover = moverOf(state);
  const fights = (block: Block): boolean =>
    isFleet(block) &&
    !isOffStation(block.place) &&
    !layout.blocks?.some(({ id, standsOff }) => id === block.id && standsOff);
  const there = (owner: Side, place: Place): Block[] =>
    state.blocks[owner].filter((it) => fights(it) && sameWaters(it.place, place));
  const place = mover?.place ?? there(side, setting.place)[0]?.place ?? setting.place;
  const own = idsOf(mover ? [mover].filter(fights) : there(side, place).filter((it) => samePlace(it.place, place)));
  const isPatrolled = place.kind === 'sea' && [...pack.chart.northSea, pack.sites.channel.hex].includes(place.hex);
  if (!mover && isPatrolled && state.blocks[side].some((it) => it.id === NORTH_SEA && fights(it))) own.push(NORTH_SEA);
  const enemy = idsOf(there(enemyOf(side), place));
  if (own.length === 0 || enemy.length === 0)
    refuse('ships', `must put a fleet of each side in the same waters, and not Off Station, for ${at}`);
  return { place, fleets: side === 'british' ? { british: own, allied: enemy } : { british: enemy, allied: own } };
}

function roundsOf({ layout, at }: Setting): readonly Combat[] {
  const isFiring = isFrom(at, 'gunfire') && !isFrom(at, 'fate');
  const isUnfought = SIDES.some((side) => layout.battle?.[side]?.left === 'denied');
  const { rounds = isFrom(at, 'gunfire') && !isUnfought ? ['hotAction' as const] : [] } = layout.battle ?? {};
  if (isFiring && rounds.length === 0) refuse('battle.rounds', `must have the present round at ${at}`);
  if (!isFrom(at, 'signals') && rounds.length > 0) refuse('battle.rounds', `must be empty at ${at}`);
  return rounds;
}

/** The state with its battle, as far as it has got. */
export function withBattle(setting: Setting, state: State): State {
  const { layout, pack, at, side } = setting;
  const { place, fleets } = meetingOf(setting, state);
  const before = must(state.activation);
  const searchers = moverOf(state) ? [] : fleets[side];
  const activation = {
    ...before,
    chosen: before.kind === 'bonus' && before.chosen.length === 0 ? searchers.slice(0, 1) : before.chosen,
    searched: [...new Set([...before.searched, ...searchers])],
  };
  if (at === 'weatherGauge') return { ...state, activation };

  const { windward = 'british', gaugeDice = [4, 3] } = layout.battle ?? {};
  const rounds = roundsOf(setting);
  const least = rounds.length + Number(at === 'signals' || at === 'admiralsChoice');
  const { mostRounds = Math.max(USUAL_DAY, least) } = layout.battle ?? {};
  if (mostRounds < least) refuse('battle.mostRounds', `must be at least ${least} at this moment`);
  const opening = newBattle({ state, pack }, place, fleets);
  const lineOf = (owner: Side): Battle['lines'][Side] => {
    const usualSail = at === 'fullSailDie' && owner !== windward ? 'full' : 'easy';
    const { tactic = FORM_LINE, sail = usualSail, dayShift = 0, left = 'stays' } = layout.battle?.[owner] ?? {};
    if (left !== 'stays' && !isFrom(at, 'withdrawal')) refuse(`battle.${owner}.left`, `cannot be given at ${at}`);
    if ((sail === 'anchor' || sail === 'weigh') && owner === windward)
      refuse(`battle.${owner}.sail`, 'can be at anchor only to leeward (19.0)');
    const shaken = rounds.some((combat) => lowersCommand(combat, owner === windward));
    return { ...opening.lines[owner], tactic, sail, dayShift, shaken, left: left === 'stays' ? null : left };
  };
  const battle: Battle = {
    ...opening,
    gaugeDice,
    windward: at === 'gauge' ? null : windward,
    mostRounds: isFrom(at, 'venue') ? mostRounds : 0,
    round: rounds.length,
    combat: rounds.at(-1) ?? null,
    lines: { british: lineOf('british'), allied: lineOf('allied') },
    hit: idsOf(layout.ships?.filter(({ hit }) => hit) ?? []),
    toll: sumBy(rounds, (combat) => pack.fate.admirals.perRound[combat]),
  };
  const context = { state: { ...state, activation, battle }, pack };
  for (const owner of isFrom(at, 'fate') ? [] : SIDES) {
    if (isAllWrecked(battleFleet(context, owner)))
      refuse('ships', `leaves the ${owner} fleet no ship that can fight, which ends a battle before ${at}`);
  }
  return isFrom(at, 'prize') && rounds.length > 0
    ? { ...context.state, battle: { ...battle, statuses: statusesOf(context, true) } }
    : context.state;
}

/** What is left of the battle, in the order of play. */
export function battleSteps(setting: Setting, state: State, captured: readonly string[]): readonly Frame[] {
  const { layout, pack, at, side } = setting;
  const { windward = 'british', ...lines } = layout.battle ?? {};
  const leeward = enemyOf(windward);
  const fireOf = (owner: Side): Frame<'hits'>['fire'][Side] => {
    const { points = USUAL_POINTS, mayWreck } = lines[owner] ?? {};
    return { points, wreck: mayWreck === undefined ? 'last' : mayWreck ? 'yes' : 'no' };
  };
  if (isRefereeMoment(at)) return [{ kind: 'venue', step: 'first' }];
  switch (at) {
    case 'weatherGauge': {
      const { place, fleets } = meetingOf(setting, state);
      const active = !moverOf(state);
      const searcher = active ? side : enemyOf(side);
      return [{ kind: 'search', side: searcher, place, active, waiting: [], found: fleets[searcher] }];
    }
    case 'gauge':
      return [{ kind: 'gauge', side: windward }];
    case 'day':
      return [{ kind: 'day', side: lines[windward]?.dayShift === undefined ? windward : leeward }];
    case 'admiralsChoice':
      return [{ kind: 'admiralsChoice', side: betterAdmiral({ state, pack }) }];
    case 'gunfire':
    case 'fullSailDie':
      return [{ kind: 'volley' }];
    case 'hits':
      return [{ kind: 'hits', fire: { british: fireOf('british'), allied: fireOf('allied') } }];
    case 'withdrawal':
      return [
        ...(lines[leeward]?.left ? [windward] : [leeward, windward]).map(
          (it) => ({ kind: 'withdrawal', side: it }) as const,
        ),
        { kind: 'roundEnd' },
      ];
    case 'offerBattle':
    case 'signals':
    case 'fate':
      return [{ kind: at }];
    default:
      return [
        ...captured.map(
          (ship) => ({ kind: 'prize', side: enemyOf(sideOf(counterOf(pack, ship).nation)), ship }) as const,
        ),
        { kind: 'reform' },
      ];
  }
}
