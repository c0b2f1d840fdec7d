import { memo, must } from '@age-of-sail/core/authoring';
import type { Square } from '../model/grid.js';
import type { RollKind } from '../model/terms.js';
import type { BridgeCard, CardMoment, HoldCard } from './card-schema.js';
import type { Pack, ShipCard } from './schema.js';

/** The printed values that a view carries too: enough to judge arcs, maneuvers and shots. */
export type Charts = Pick<Pack, 'map' | 'arc' | 'panel' | 'ships'>;

/** A ship's display card. */
export function cardOf(charts: Pick<Pack, 'ships'>, ship: { readonly id: string }): ShipCard {
  return must(charts.ships.find((card) => card.id === ship.id));
}

/** A bridge card by its id. */
export function bridgeCard(pack: Pack, id: string): BridgeCard {
  return must(pack.bridgeDeck.cards.find((card) => card.id === id));
}

/** The place of the band that holds a number. The first and last bands are open-ended. */
export function bandIndex(bands: readonly { readonly from: number }[], value: number): number {
  return Math.max(
    0,
    bands.findLastIndex((band) => band.from <= value),
  );
}

/** The band that holds a number. */
export function bandOf<Band extends { readonly from: number }>(bands: readonly Band[], value: number): Band {
  return must(bands[bandIndex(bands, value)]);
}

/** Whether a square is on the map, whose centre is (0, 0). */
export const isOnMap = ({ width, height }: Pack['map'], { x, y }: Square): boolean =>
  2 * Math.abs(x) < width && 2 * Math.abs(y) < height;

const byMoment = memo(
  (_pack: Pack): Partial<Record<CardMoment, Partial<Record<RollKind | '', readonly HoldCard[]>>>> => ({}),
);

/** The deck's Hold cards that are played at a moment, which for a roll is of one kind. */
export function cardsAt(pack: Pack, moment: CardMoment, roll: RollKind | '' = ''): readonly HoldCard[] {
  const known = byMoment(pack);
  const found = known[moment]?.[roll];
  if (found) return found;
  known[moment] ??= {};
  known[moment][roll] = pack.bridgeDeck.cards.filter(
    (card): card is HoldCard =>
      card.type === 'hold' && (card.moment ?? moment) === moment && (card.roll ?? roll) === roll,
  );
  return known[moment][roll];
}
