import { type BareModifier, defineRule } from '@age-of-sail/core/authoring';
import type { Block, Place } from '../../model/pieces.js';
import { isOffStation } from '../../model/places.js';
import type { Activation } from '../../model/position.js';
import type { Side, Station } from '../../model/terms.js';
import { todayOf } from '../../pack/calendar.js';
import { hexAt, type OpenContext } from '../../pack/waters.js';
import { modifier } from '../builders.js';

const parts = defineRule({
  sections: ['14.6', '14.1', '14.4', '14.5'],
  modifiers: {
    /** The searcher is Inshore, or meets the mover there. */
    inshore: {},
    /** The searcher is on Loose Blockade, or meets the mover there. */
    looseBlockade: {},
    /** The searcher is Off Station. */
    offStation: {},
    /** The searcher lies still in the narrows. */
    narrows: {},
    /** The searcher has spent more than five points, or has just come off a track. */
    haste: { rule: '14.4' },
    /** The British search the hex in which the barges are. */
    barges: { rule: '14.0' },
    /** Squalls have blown in the zone this turn. */
    squalls: { rule: '6.8' },
    /** A gale has blown in the zone this turn. */
    gale: { rule: '6.8' },
    /** A storm has blown in the zone this turn. */
    storm: { rule: '6.8' },
    /** A hurricane has blown in the zone this turn. */
    hurricane: { rule: '6.8' },
  },
});

/** The total that spots (14.0). */
export const SPOTTED = 8;

/** The most movement points that leave a search unhurried (14.1, 14.4). */
const UNHURRIED = 5;

const STATIONARY: Readonly<Record<Station | 'narrows', BareModifier>> = {
  inshore: modifier('inshore', 3),
  loose: modifier('looseBlockade', 1),
  offStation: modifier('offStation', -1),
  narrows: modifier('narrows', 1),
};

/** Whether an active block has come too far to search well. A bonus move spends no points (9.6). */
export const isHurried = (kind: Activation['kind'], { move }: Block): boolean =>
  kind === 'arrival' || (kind === 'wind' && (move?.spent ?? 0) > UNHURRIED);

/** What an inactive block adds: it depends on where it meets the mover, unless it is Off Station (14.2, 14.5). */
function inactiveModifier({ place }: Block, met: Place): BareModifier {
  if (isOffStation(place)) return STATIONARY.offStation;
  return STATIONARY[met.kind === 'zone' ? met.station : 'narrows'];
}

/** What an active block adds for keeping still, or loses for haste (14.4, 14.6). */
function activeModifiers(open: OpenContext, kind: Activation['kind'], block: Block): BareModifier[] {
  const { place, move } = block;
  if (isHurried(kind, block)) return [modifier('haste', -1)];
  if (move && !move.stationary) return [];
  if (place.kind === 'zone') return [STATIONARY[place.station]];
  return place.kind === 'sea' && hexAt(open, place).narrows ? [STATIONARY.narrows] : [];
}

/** What the season, the weather and the barges add to any search by a side in a place (6.6, 14.0). */
function conditionModifiers(open: OpenContext, side: Side, place: Place): BareModifier[] {
  const { search, sites } = open.pack;
  const { id, zone } = hexAt(open, place);
  const { season } = todayOf(open);
  const weather = open.state.weather.find((it) => it.zone === zone)?.kind;
  const hasBarges = side === 'british' && open.state.barges === 'channel' && id === sites.channel.hex;
  return [
    modifier(season, search.seasons.find((it) => it.id === zone)?.[season] ?? 0),
    ...(weather ? [modifier(weather, search.weather[weather])] : []),
    modifier('barges', hasBarges ? search.barges : 0),
  ].filter(({ value }) => value !== 0);
}

/** All that a block adds to its search of a place, or of a mover that it meets there. */
export function searchModifiers(
  open: OpenContext,
  kind: Activation['kind'],
  { place, active }: { readonly place: Place; readonly active: boolean },
  block: Block,
): BareModifier[] {
  const own = active ? activeModifiers(open, kind, block) : [inactiveModifier(block, place)];
  return [...own, ...conditionModifiers(open, block.side, place)];
}

/** What helps and hinders a search. */
export const modifiers = parts.with();
