import type { Modifier } from '@age-of-sail/core';
import { todayOf } from '../administration/calendar.js';
import { hexAt, isOffStation, type Open } from '../map/places.js';
import type { Block, Place } from '../pieces.js';
import type { Activation } from '../state.js';
import type { Side, Station } from '../terms.js';

/** The total that spots (§14.0). */
export const SPOTTED = 8;

/** The most movement points that leave a search unhurried (§14.1, §14.4). */
const UNHURRIED = 5;

const STATIONARY: Readonly<Record<Station | 'narrows', Modifier>> = {
  inshore: { reason: 'Inshore', value: 3 },
  loose: { reason: 'Loose Blockade', value: 1 },
  offStation: { reason: 'Off Station', value: -1 },
  narrows: { reason: 'narrows', value: 1 },
};

/** Whether an active block has come too far to search well. A bonus move spends no points (§9.6). */
export const isHurried = (kind: Activation['kind'], { move }: Block): boolean =>
  kind === 'arrival' || (kind === 'wind' && (move?.spent ?? 0) > UNHURRIED);

/** What an inactive block adds: it depends on where it meets the mover, unless it is Off Station (§14.2, §14.5). */
function inactiveModifier({ place }: Block, met: Place): Modifier {
  if (isOffStation(place)) return STATIONARY.offStation;
  return STATIONARY[met.kind === 'zone' ? met.station : 'narrows'];
}

/** What an active block adds for keeping still, or loses for haste (§14.4, §14.6). */
function activeModifiers(open: Open, kind: Activation['kind'], block: Block): Modifier[] {
  const { place, move } = block;
  if (isHurried(kind, block)) return [{ reason: 'haste', value: -1 }];
  if (move && !move.stationary) return [];
  if (place.kind === 'zone') return [STATIONARY[place.station]];
  return place.kind === 'sea' && hexAt(open, place).narrows ? [STATIONARY.narrows] : [];
}

/** What the season, the weather and the barges add to any search by a side in a place (§6.6, §14.0). */
function conditionModifiers(open: Open, side: Side, place: Place): Modifier[] {
  const { search, sites } = open.pack;
  const { id, zone } = hexAt(open, place);
  const { season } = todayOf(open);
  const weather = open.state.weather.find((it) => it.zone === zone)?.kind;
  const hasBarges = side === 'british' && open.state.barges === 'channel' && id === sites.channel.hex;
  return [
    { reason: season, value: search.seasons.find((it) => it.id === zone)?.[season] ?? 0 },
    { reason: weather ?? 'weather', value: weather ? search.weather[weather] : 0 },
    { reason: 'invasion barges', value: hasBarges ? search.barges : 0 },
  ].filter(({ value }) => value !== 0);
}

/** All that a block adds to its search of a place, or of a mover that it meets there. */
export function searchModifiers(
  open: Open,
  kind: Activation['kind'],
  { place, active }: { readonly place: Place; readonly active: boolean },
  block: Block,
): Modifier[] {
  const own = active ? activeModifiers(open, kind, block) : [inactiveModifier(block, place)];
  return [...own, ...conditionModifiers(open, block.side, place)];
}
