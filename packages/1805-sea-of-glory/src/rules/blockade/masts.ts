import { defineRule } from '@age-of-sail/core/authoring';
import { blocksAt, blocksOf, harbourOf } from '../../model/blocks.js';
import {
  type Block,
  bandSchema,
  type Intelligence,
  type Place,
  placeSchema,
  type Report,
  reportSchema,
} from '../../model/pieces.js';
import { byPlace, inPort, samePlace } from '../../model/places.js';
import { enemyOf, type Side } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { bandOf } from '../basics/grid.js';
import { readBothSecrets } from '../basics/secrecy.js';
import { isOnTrail, mastReport, noteSighting } from '../basics/sightings.js';
import type { Context, Game, State } from '../builders.js';

const parts = defineRule({
  sections: ['13.5', '13.2'],
  events: {
    /**
     * A side counted masts, unasked. A port's are counted as a block off it is activated. Those Inshore are counted on
     * each wind chit of their area, as ships enter the port, before a search for a block that comes Inshore, and at the
     * end of the enemy's activation.
     */
    mastsCounted: {
      /** The port, or the position Inshore, that was counted. */
      place: placeSchema,
      /** What was seen. */
      report: reportSchema,
      /** The ships In Ordinary; null unless a port was counted. */
      ordinary: bandSchema.nullable(),
    },
  },
});

const isSameCount = (a: Report, b: Report): boolean =>
  a.ships.most === b.ships.most &&
  a.frigates === b.frigates &&
  a.transport === b.transport &&
  a.expedition === b.expedition;

/** What a side would count today in an enemy port. */
export function countInPort(context: Context, side: Side, port: string): Intelligence['masts'][number] {
  const { state, pack } = context;
  const harbour = harbourOf(state, port);
  const report = mastReport(pack, blocksAt(state, enemyOf(side), inPort(port)), harbour);
  return { port, date: dateOf(context), report, ordinary: bandOf(pack, harbour.ordinary.length) };
}

/** A fleet or frigate anywhere in the patrol zone of an enemy port counts the masts within (13.5). */
export function countMasts(game: Game, { side, kind, place }: Block): void {
  const { state } = game;
  if (place.kind !== 'zone' || state.holders[place.port] !== enemyOf(side)) return;
  readBothSecrets(game);
  if (kind === 'fog') return;
  const { port } = place;
  const count = countInPort(game, side, port);
  const { report } = count;
  const { masts } = state.intelligence[side];
  const last = masts.find((it) => it.port === port);
  if (last?.date === count.date && isSameCount(last.report, report) && last.ordinary.most === count.ordinary.most)
    return;
  game.edit('intelligence', side).masts = [...masts.filter((it) => it.port !== port), count];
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

/** Ports with a lookout count the masts Inshore, where some enemy blocks are. Fog shows no ships, and stays (13.2). */
export function countFromPorts(game: Game, side: Side, isAbout: (block: Block) => boolean): void {
  const { state, pack } = game;
  const date = dateOf(game);
  const watched = blocksOf(state, enemyOf(side)).filter((block) => {
    const { place } = block;
    if (place.kind !== 'zone' || place.station !== 'inshore' || state.holders[place.port] !== side || !isAbout(block))
      return false;
    readBothSecrets(game);
    return hasLookout(state, side, place.port);
  });
  if (watched.length === 0) return;
  const changed = watched.flatMap(({ place }) => {
    const report = mastReport(pack, blocksAt(state, enemyOf(side), place));
    const last = state.intelligence[side].sightings.findLast((it) => samePlace(it.place, place));
    const isKnown = last?.date === date && isOnTrail(last, place) && isSameCount(last.report, report);
    return isKnown ? [] : { place, report };
  });
  let counted: Place | undefined;
  for (const { place, report } of changed.sort(byPlace)) {
    if (counted && samePlace(counted, place)) continue;
    counted = place;
    noteSighting(game, side, place, report);
    game.tell(side, { type: 'mastsCounted', rule: '13.5', place, report, ordinary: null, reveals: true });
  }
}

/** Counting masts costs nothing and cannot fail, so it is done whenever it is allowed, and only the counter is told. */
export const masts = parts.with();
