import type { Message } from '@age-of-sail/core';
import { capitalised, type Names, type Scene } from '@age-of-sail/core/authoring';
import type { Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { findShip } from '../model/ships.js';
import type { Pack } from '../pack/schema.js';
import { message } from '../rules/builders.js';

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
  // A card's title is not in the pack, so the catalogue alone has it.
  card: () => undefined,
  // What manual dice draw: a ship in the fog, or a card by its number.
  piece: (scene, id) => ship(scene, id) ?? id,
};
