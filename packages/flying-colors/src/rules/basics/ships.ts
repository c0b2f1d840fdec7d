import { defineRule, type Editable, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { nationId, shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { findShip, shipIndexes } from '../../model/ships.js';
import type { Cause, Code, Game } from '../builders.js';

const parts = defineRule({
  sections: ['2.2.1'],
  refusals: {
    /** No ship or battery has that id. */
    UNKNOWN_SHIP: { ship: shipId },
    /** The ship is the other side's. */
    NOT_YOUR_SHIP: { rule: '3.5', ship: shipId },
    /** The ship has struck, sunk or left. */
    OUT_OF_ACTION: { rule: '3.7.11', ship: shipId },
  },
  messages: {
    /** A ship's name, where a ship of another nation bears it too. */
    namesake: { name: z.string(), nation: nationId },
  },
});

// Written out, since V8 is slow to spread so wide an object.
const copyOfShip = (ship: Ship): Required<Editable<Ship>> => ({
  id: ship.id,
  name: ship.name,
  nation: ship.nation,
  side: ship.side,
  counter: ship.counter,
  status: ship.status,
  bow: ship.bow,
  heading: ship.heading,
  damaged: ship.damaged,
  hullHits: ship.hullHits,
  riggingHits: ship.riggingHits,
  marineHits: ship.marineHits,
  fullSail: ship.fullSail,
  onFire: ship.onFire,
  struck: ship.struck,
  captured: ship.captured,
  retaken: ship.retaken,
  aground: ship.aground,
  anchor: ship.anchor,
  anchorsUsed: ship.anchorsUsed,
  halfSpeed: ship.halfSpeed,
  tows: ship.tows,
  towedBy: ship.towedBy,
  fired: ship.fired,
  opened: ship.opened,
  provokedBy: ship.provokedBy,
  command: ship.command,
  activated: ship.activated,
  marks: ship.marks,
});

/** The ship, for writing until she is next edited. */
export function editShip(game: Game, id: string) {
  const ships = game.edit('ships');
  const index = must(shipIndexes(game.state.battle.roster).get(id), 'A ship');
  const copy = copyOfShip(ships[index] as Ship);
  ships[index] = copy;
  return copy;
}

interface Named {
  readonly type: string;
  readonly ship?: string | null;
  readonly target?: string;
  readonly other?: string;
  readonly command?: string;
}

/** Refuses an action: for naming no ship if it does, or else with the code that `why` finds. */
export function refusal(position: Position, action: Named, why: () => Code | null): Cause | null {
  const { ship, target, other, command } = action;
  const unknown = [ship, target, other, command].find(
    (id): id is string => typeof id === 'string' && !findShip(position, id),
  );
  if (unknown !== undefined) return { code: 'UNKNOWN_SHIP', params: { ship: unknown } };
  const code = why();
  return code && ({ code, params: { ship: ship ?? command, target: target ?? other } } as Cause);
}

/** An action names ships that are in the battle, and a side commands only its own. */
export const ships = parts.with();
