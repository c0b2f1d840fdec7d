// 6.5
import type { Modifier } from '@age-of-sail/core';
import { capitalised, must } from '@age-of-sail/core/authoring';
import { seniorRating } from '../forces/command.js';
import type { Squadron } from '../forces/schema.js';
import { bySide, enemyOf, SIDES, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { announced, confide, removeMarker, rollDice, squadronAt } from '../table.js';
import { type Play, sealed } from '../types.js';
import { moverOf } from './mover.js';
import { endMove } from './sea-time.js';

type Choice = 'fight' | 'avoid';

/** The dice that each choice rolls. */
export const SEARCH_DICE = { fight: 1, avoid: 3 } as const;
/** What each frigate marker in the area adds, and so does being on station (11.A1). */
export const SEARCH_BONUS = 3;
/** The total that joins a battle. */
const JOINS_ON = 7;

/** Shows that a marker at sea is empty, and removes it for the year (6.61). */
export function revealDecoy(game: Play, side: Side, { id, token, area }: Squadron): void {
  removeMarker(game, side, id);
  game.emit({ type: 'decoyRevealed', rule: '6.61', side, token, area: must(area), reveals: true });
}

/** What a side adds to a search that both sides can see: its frigates in the area, and being on station (11.A1). */
export const scouting = (frigates: readonly string[], area: string | null, onStation: boolean): Modifier[] => [
  { reason: 'frigates', value: SEARCH_BONUS * frigates.filter((it) => it === area).length },
  { reason: 'on station', value: onStation ? SEARCH_BONUS : 0 },
];

function searchTotal(game: Play, side: Side, { ships, area, onStation }: Squadron, choice: Choice): number {
  const hidden = [
    { reason: 'senior leader', value: seniorRating(componentsOf(game.pack), ships) },
    { reason: 'ships', value: ships.length },
  ];
  const open = scouting(game.state.frigates[side], area, onStation);
  const roll = rollDice(game, SEARCH_DICE[choice], '6.5', `${capitalised(side)}'s search`, [...hidden, ...open]);
  const event = { type: 'searchRolled', rule: '6.5', side } as const;
  confide(game, side, { ...event, roll }, { ...event, roll: announced(roll, hidden) });
  return roll.total;
}

/** Both sides make a roll, England first, and again while they tie. The higher wins (6.5, 7.2). */
export function contest(totalOf: (side: Side) => number): Side {
  for (;;) {
    const { england, europe } = bySide(totalOf);
    if (england !== europe) return england > europe ? 'england' : 'europe';
  }
}

function goOn(game: Play, area: string): void {
  game.edit('move').met = [area];
  game.next({ kind: 'move' });
}

/** Each side picks Fight or Avoid in secret. Where they differ, the dice say whose pick applies. */
export const search = sealed('search', {
  takes: ['search'],
  ask: (_position, _frame, _player, picks) =>
    picks.length > 0 ? null : { kind: 'search', rule: '6.5', prompt: 'Two squadrons have met. Fight or avoid?' },
  offers: (_position, _frame, player) => [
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
    if (exposed.includes(move.side)) game.edit().move = null;
    else if (exposed.length > 0) game.next({ kind: 'move' });
    if (exposed.length > 0) return;
    const agreed = choices.england === choices.europe;
    const result =
      choices[agreed ? 'england' : contest((side) => searchTotal(game, side, squadrons[side], choices[side]))];
    game.emit({ type: 'searchEnded', rule: '6.5', area, result });
    if (result === 'avoid') goOn(game, area);
    else {
      game.edit('battles').push(area);
      endMove(game);
    }
  },
});

/** The moving squadron tries to find its friend under the Battle marker. */
export function rollToJoin(game: Play, keep: string | undefined): void {
  const box = componentsOf(game.pack);
  const {
    move: { side },
    squadron,
    area,
  } = moverOf(game.state);
  const friend = must(squadronAt(game.state, side, area, squadron.id), 'The squadron in the battle');
  const hidden = [
    { reason: 'senior leader', value: seniorRating(box, squadron.ships) },
    { reason: 'senior leader in the battle', value: seniorRating(box, friend.ships) },
  ];
  const roll = rollDice(game, 1, '6.5', 'joining the battle', hidden);
  const joined = roll.total >= JOINS_ON;
  const event = { type: 'joinRolled', rule: '6.5', side, token: squadron.token, area, joined } as const;
  confide(game, side, { ...event, roll }, { ...event, roll: announced(roll, hidden) });
  if (joined) endMove(game, keep);
  else goOn(game, area);
}
