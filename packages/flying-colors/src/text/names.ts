import type { Message } from '@age-of-sail/core';
import { capitalised, type Names, type Scene } from '@age-of-sail/core/authoring';
import { CARD_USES, type CardUse } from '../model/cards.js';
import type { Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { findShip } from '../model/ships.js';
import type { Pack } from '../pack/schema.js';
import { message } from '../rules/builders.js';

const titleOf = ({ deck }: Pack, card: number | null | undefined): string | undefined =>
  deck.cards[(card ?? 0) - 1]?.title;

const hasNamesake = ({ ships }: Position, ship: Ship): boolean =>
  ships.some(({ name, nation }) => name === ship.name && nation !== ship.nation);

function ship({ state }: Scene<Position, Pack>, id: string): string | Message | undefined {
  const found = state && findShip(state, id);
  return (
    found && (hasNamesake(state, found) ? message('namesake', { name: found.name, nation: found.nation }) : found.name)
  );
}

/** The printed name of each kind of piece. */
export const names: Names<Position, Pack> = {
  ship,
  target: ship,
  side: ({ state }, id) => state?.sides.find((side) => side.id === id)?.name,
  commander: ({ state }, id) => state?.commanders.find((commander) => commander.id === id)?.name,
  nation: (_scene, id) => capitalised(id),
  // The catalogue has the titles that the pack does not give.
  card: ({ pack }, id) => titleOf(pack, Number(id)),
  cardText: () => undefined,
  use: ({ pack }, id) => titleOf(pack, CARD_USES[id as CardUse]?.card),
  // What manual dice draw: a ship in the fog, or a card by its number.
  piece: (scene, id) => ship(scene, id) ?? id,
};
