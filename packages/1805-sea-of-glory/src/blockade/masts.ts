// Counting masts costs nothing and cannot fail, so it is done whenever it is allowed, and only the counter is told.
import { sameJson } from '@age-of-sail/core';
import { dateOf } from '../administration/calendar.js';
import { bandOf } from '../battle/grid.js';
import { blocksAt, harbourOf } from '../blocks/blocks.js';
import type { Game } from '../game.js';
import { byPlace, inPort, samePlace } from '../map/places.js';
import type { Block } from '../pieces.js';
import { countOn, noteSighting } from '../search/intelligence.js';
import type { State } from '../state.js';
import { enemyOf, type Side, sides } from '../terms.js';

/** A fleet or frigate anywhere in the patrol zone of an enemy port counts the masts within (§13.5). */
export function countMasts(game: Game, { side, kind, place }: Block): void {
  const { state, pack } = game;
  if (kind === 'fog' || place.kind !== 'zone' || state.holders[place.port] !== enemyOf(side)) return;
  const { port } = place;
  const harbour = harbourOf(state, port);
  const report = countOn(pack, blocksAt(state, enemyOf(side), inPort(port)), harbour);
  const count = { port, date: dateOf(game), report, ordinary: bandOf(pack, harbour.ordinary.length) };
  const { masts } = state.intelligence[side];
  const last = masts.find((it) => it.port === port);
  if (last?.date === count.date && sameJson(last, count)) return;
  game.edit('intelligence', side).masts = [...masts.filter((it) => it !== last), count];
  game.tell(side, {
    type: 'mastsCounted',
    rule: '13.5',
    place: inPort(port),
    report,
    ordinary: count.ordinary,
    reveals: true,
  });
}

/** Whether a side has any ship, manned or not, or a frigate in one of its ports. */
export function hasLookout(state: State, side: Side, port: string): boolean {
  if (state.holders[port] !== side) return false;
  const { ships, ordinary } = harbourOf(state, port);
  return ships.length + ordinary.length > 0 || blocksAt(state, side, inPort(port)).some((it) => it.kind === 'frigate');
}

/** Each port with a lookout counts the masts of the enemy's blocks Inshore. Fog shows no ships, and stays (§13.2). */
export function lookOut(game: Game): void {
  for (const side of sides) {
    const { state } = game;
    const inshore = state.blocks[enemyOf(side)].filter(
      ({ place }) => place.kind === 'zone' && place.station === 'inshore' && hasLookout(state, side, place.port),
    );
    for (const { place } of inshore.sort(byPlace)) {
      const report = countOn(game.pack, blocksAt(state, enemyOf(side), place));
      const last = game.state.intelligence[side].sightings.findLast((it) => samePlace(it.place, place));
      const isKnown = last?.date === dateOf(game) && last.trail.some((it) => samePlace(it, place));
      if (isKnown && sameJson({ ...last.report, frigateCount: null, gold: null }, report)) continue;
      noteSighting(game, side, place, report);
      game.tell(side, { type: 'mastsCounted', rule: '13.5', place, report, ordinary: null, reveals: true });
    }
  }
}
