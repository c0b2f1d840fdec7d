import {
  type BareModifier,
  defineRule,
  must,
  type Report,
  reportRepeats,
  rollSchema,
  sumOf,
  within,
} from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId } from '../../model/ids.js';
import { isGuarded, moverOf, squadronAt } from '../../model/look-ups.js';
import { bySide, bySideSchema, enemyOf, SIDES, type Side, sideSchema } from '../../model/nations.js';
import type { Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { seniorRating } from '../basics/command.js';
import { announced, tellSide } from '../basics/fog-of-war.js';
import { sight } from '../basics/sightings.js';
import { isAtStep } from '../basics/steps.js';
import { type Game, invariant, modifier, type State, sealed, when } from '../builders.js';
import { revealDecoy } from './decoys.js';
import { endMove } from './on-station.js';

/** A search marker: Fight or Avoid. */
const choiceSchema = z.enum(['fight', 'avoid']);
type Choice = z.infer<typeof choiceSchema>;

const parts = defineRule({
  sections: ['6.5'],
  frames: { search: {} },
  decisions: {
    /** Whether a side fights or avoids the squadron that it has met. Sealed, in the middle of a move. */
    search: {},
  },
  actions: {
    /** Secretly picks the Fight or the Avoid marker. */
    search: {
      /** Whether the side seeks a battle or avoids one. */
      choice: choiceSchema,
    },
  },
  events: {
    /** Both search markers are shown. */
    searchChosen: {
      /** The area of the search. */
      area: areaId,
      /** Each side's pick. */
      choices: bySideSchema(choiceSchema),
    },
    /** One side rolls for a search. The higher total has its way. */
    searchRolled: {
      /** The side that rolls. */
      side: sideSchema,
      /** One die to fight or three to avoid, with the senior leader, ships and frigates. */
      roll: rollSchema,
    },
    /** A search ends in a Battle marker, or in nothing. */
    searchEnded: {
      /** The area of the search. */
      area: areaId,
      /** The pick that applies. */
      result: choiceSchema,
    },
  },
  rolls: {
    /** A side's roll in a search. */
    search: { side: sideSchema },
  },
  modifiers: {
    /** One for each ship in the squadron. */
    ships: {},
    /** The side's frigate markers in the area. */
    frigates: {},
    /** The squadron is on station. */
    onStation: { rule: '11.A1' },
  },
});

/** The dice that each choice rolls. */
export const SEARCH_DICE = { fight: 1, avoid: 3 } as const;
/** What each frigate marker in the area adds, and so does being on station (11.A1). */
export const SEARCH_BONUS = 3;

/** What a side adds to a search that both sides can see: its frigates in the area, and being on station (11.A1). */
export const scouting = (frigates: readonly string[], area: string | null, onStation: boolean): BareModifier[] => [
  modifier('frigates', SEARCH_BONUS * frigates.filter((it) => it === area).length),
  when(onStation, 'onStation', SEARCH_BONUS),
];

function searchTotal(game: Game, side: Side, { token, ships, area, onStation }: Squadron, choice: Choice): number {
  const hidden = [
    modifier('seniorLeader', seniorRating(componentsOf(game.pack), ships)),
    modifier('ships', ships.length),
  ];
  const modifiers = [...hidden, ...scouting(game.state.frigates[side], area, onStation)];
  const roll = game.roll({ id: 'search', params: { side }, die: 'd6', count: SEARCH_DICE[choice], modifiers });
  const event = { type: 'searchRolled', rule: '6.5', side } as const;
  tellSide(game, side, { ...event, roll }, { ...event, roll: announced(game, roll, hidden) });
  sight(game, side, token, { strength: sumOf(hidden), isExact: true });
  return roll.total;
}

/** Both sides make a roll, England first, and again while they tie. The higher wins (6.5, 7.2). */
export function contest(totalOf: (side: Side) => number): Side {
  for (;;) {
    const { england, europe } = bySide(totalOf);
    if (england !== europe) return england > europe ? 'england' : 'europe';
  }
}

/** Lets the moving squadron go on from an area in which it has had its one try at meeting anyone. */
export function sailOn(game: Game, area: string): void {
  game.edit('move').met = [area];
  game.next({ kind: 'move' });
}

/** Squadrons of the two sides share an area just where there is a Battle marker, unless one is still under way. */
function checkEncounters(state: State, report: Report): void {
  const passing = state.move?.squadron;
  for (const side of SIDES) {
    const areas = state.forces[side].squadrons.flatMap(({ id, area }) => (area === null || id === passing ? [] : area));
    reportRepeats(areas, (_path, message) => report(['forces', side, 'squadrons'], message), 'area');
    for (const area of areas) {
      if (!state.battles.includes(area) && squadronAt(state, enemyOf(side), area, passing))
        report(['battles'], `lacks ${area}, where both sides are at sea`);
    }
  }
  reportRepeats(state.battles, within(report, 'battles'), 'area');
  const except = isAtStep(state, 'move', 'search') ? passing : undefined;
  for (const [index, area] of state.battles.entries()) {
    const isEnding = state.battle?.area === area && isAtStep(state, 'retreats', 'retreat');
    if (!isEnding && !SIDES.every((side) => squadronAt(state, side, area, except)))
      report(['battles', index], 'lacks a squadron of each side');
    if (state.phase !== 'movement' && state.phase !== 'combat') report(['battles', index], 'was never fought');
  }
}

/** Each side picks Fight or Avoid in secret. Where they differ, the dice say whose pick applies. */
export const search = parts.with(
  sealed('search', {
    asks: ['search'],
    takes: ['search'],
    place: { phases: ['movement'], next: ['orders'] },
    validate({ state }, _frame, report) {
      const { move, area } = moverOf(state);
      if (!isGuarded(state, area) || squadronAt(state, move.side, area, move.squadron))
        report([], 'is a search without two squadrons');
    },
    ask: (_context, _frame, _player, picks) => (picks.length > 0 ? null : { kind: 'search' }),
    offers: (_context, _frame, player) => [
      { type: 'search', player, choice: 'fight' },
      { type: 'search', player, choice: 'avoid' },
    ],
    resolve(game, _frame, picksOf) {
      const { move, area } = moverOf(game.state);
      const squadrons = bySide((side) => must(squadronAt(game.state, side, area), 'A searching squadron'));
      const choices = bySide((side) => must(picksOf(game.state.seats[side])[0]).choice);
      game.emit({ type: 'searchChosen', rule: '6.5', area, choices, reveals: true });
      const exposed = SIDES.filter((side) => squadrons[side].ships.length === 0 && choices[enemyOf(side)] === 'fight');
      for (const side of exposed) revealDecoy(game, side, squadrons[side]);
      for (const side of SIDES)
        if (choices[enemyOf(side)] === 'fight' && !exposed.includes(side))
          sight(game, side, squadrons[side].token, { fewest: 1 });
      if (exposed.includes(move.side)) game.edit().move = null;
      else if (exposed.length > 0) game.next({ kind: 'move' });
      if (exposed.length > 0) return;
      const agreed = choices.england === choices.europe;
      const result =
        choices[agreed ? 'england' : contest((side) => searchTotal(game, side, squadrons[side], choices[side]))];
      game.emit({ type: 'searchEnded', rule: '6.5', area, result });
      if (result === 'avoid') sailOn(game, area);
      else {
        game.edit('battles').push(area);
        endMove(game);
      }
    },
  }),
  invariant(({ state }, report) => {
    if (!state.outcome) checkEncounters(state, report);
  }),
);
