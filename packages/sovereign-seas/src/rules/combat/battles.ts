import { defineRule, must, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId } from '../../model/ids.js';
import { squadronAt } from '../../model/look-ups.js';
import { bySide, SIDES, type Side, sideSchema } from '../../model/nations.js';
import { unknownPlace } from '../basics/map.js';
import { sightLine } from '../basics/sightings.js';
import { isAtStep } from '../basics/steps.js';
import { decision, eventExtras, type Game, invariant, type State } from '../builders.js';
import { revealDecoy } from '../movement/decoys.js';
import { restNelson } from './nelson.js';
import { rollForGauge } from './weather-gauge.js';

const parts = defineRule({
  sections: ['4.C', '7.1'],
  frames: { chooseBattle: {} },
  decisions: {
    /** Which battle is fought next. England chooses. */
    chooseBattle: {},
  },
  actions: {
    /** Chooses the next battle to be fought. */
    chooseBattle: {
      /** The area of the battle. */
      area: areaId,
    },
  },
  events: {
    /** A battle is over. Its `rule` tells a fight (7.6) from a withdrawal (7.2) and a decoy (6.61). */
    battleEnded: {
      rule: '7.6',
      /** The area of the battle. */
      area: areaId,
      /** The side that is left in the area, if either is. */
      winner: sideSchema.nullable(),
      extra: {
        /** How it ended. */
        by: z.enum(['fight', 'withdrawal', 'decoy']),
      },
    },
  },
  refusals: {
    /** The area has no Battle marker. */
    NO_BATTLE: { area: areaId },
  },
});

/** Takes the Battle marker off, and goes on to the next battle. */
export function endBattle(game: Game, area: string, winner: Side | null, rule: string): void {
  game.emit({ type: 'battleEnded', rule, area, winner });
  restNelson(game);
  // Whoever is left was seen by the side that fought him or withdrew.
  if (winner && game.state.battle) sightLine(game, winner, must(squadronAt(game.state, winner, area)));
  Object.assign(game.edit(), { battle: null, battles: game.state.battles.filter((it) => it !== area) });
  game.next({ kind: 'chooseBattle' });
}

function openBattle(game: Game, area: string): void {
  const squadrons = bySide((side) => must(squadronAt(game.state, side, area), 'A squadron in the battle'));
  const empty = SIDES.filter((side) => squadrons[side].ships.length === 0);
  if (empty.length > 0) {
    for (const side of empty) revealDecoy(game, side, squadrons[side]);
    endBattle(game, area, SIDES.find((side) => !empty.includes(side)) ?? null, '6.61');
    return;
  }
  const gauge = rollForGauge(game, area, squadrons);
  game.edit().battle = { area, gauge, round: 0, joint: false, nelsonNeeds: null };
  game.next({ kind: 'engage' });
}

function checkBattle(state: State, report: Report): void {
  const { battle } = state;
  if (
    isAtStep(state, 'engage', 'venue', 'refereeReport', 'gunfire', 'retreats', 'retreat', 'reform') !==
    (battle !== null)
  )
    report(['battle'], 'does not agree with the agenda');
  if (!battle) return;
  if (!state.battles.includes(battle.area)) report(['battle', 'area'], 'has no Battle marker');
  if (isAtStep(state, 'engage') !== (battle.round === 0)) report(['battle', 'round'], 'does not agree with the agenda');
  if (SIDES.some((side) => squadronAt(state, side, battle.area)?.ships.length === 0))
    report(['battle'], 'has a line with no ships');
}

/** England chooses the order of the battles, each of which must be resolved. */
export const battles = parts.with(
  decision('chooseBattle', {
    asks: ['chooseBattle'],
    takes: ['chooseBattle'],
    place: { phases: ['combat'], next: [] },
    ask: ({ state }) => (state.battles.length > 1 ? { player: state.seats.england, kind: 'chooseBattle' } : null),
    offers: ({ state }, _frame, player) => state.battles.map((area) => ({ type: 'chooseBattle', player, area })),
    refuse: (context, _frame, action) => unknownPlace(context, action) ?? 'NO_BATTLE',
    answer: (game, _frame, { area }) => openBattle(game, area),
    otherwise(game) {
      const [area] = game.state.battles;
      if (area !== undefined) openBattle(game, area);
      else {
        game.edit().phase = 'scoring';
        game.next({ kind: 'control' });
      }
    },
  }),
  eventExtras(
    'battleEnded',
    ({ rule }) => ({ by: rule === '7.6' ? 'fight' : rule === '7.2' ? 'withdrawal' : 'decoy' }) as const,
  ),
  invariant(({ state }, report) => {
    if (!state.outcome) checkBattle(state, report);
  }),
);
