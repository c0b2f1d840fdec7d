import { defineRule } from '@age-of-sail/core/authoring';
import { type Motion, motionSchema, poseSchema } from '../../model/activation.js';
import { headingSchema } from '../../model/compass.js';
import { type Pose, sternOf } from '../../model/hull.js';
import { hexField, shipId } from '../../model/ids.js';
import { shipOf } from '../../model/ships.js';
import { editShip } from '../basics/ships.js';
import type { Game } from '../builders.js';
import { shoalEntered } from './grounding.js';
import { type Entry, leaveMap } from './map-edge.js';

const parts = defineRule({
  sections: ['3.6', '3.6.1'],
  events: {
    /** A ship moved, turned or backed her sails. */
    moved: {
      ship: shipId,
      /** How she got there. */
      motion: motionSchema,
      /** The hex of her bow now. */
      bow: hexField,
      /** Her heading now. */
      heading: headingSchema,
      /** Where she was. A ship that is deployed has none, and nor has an event that 0.1.0 stored. */
      from: poseSchema.optional(),
    },
  },
});

const RULES: Readonly<Record<Motion, string>> = {
  ahead: '3.6.4',
  wear: '3.6.5',
  sideSlip: '3.6.7',
  backSails: '3.6.10',
  rowAstern: '3.6.3',
  rowRound: '3.6.3',
  tack: '3.6.6',
  sternway: '3.6.9',
  swing: '3.6.19',
  drift: '3.6.8',
  putBack: '3.6.11',
  castOff: '4.4',
  deploy: '6.1.1',
};

/** Sets a ship down, with her tow in her stern hex (4.4). */
export function setDown(game: Game, id: string, { bow, heading }: Pose, motion: Motion): void {
  const ship = editShip(game, id);
  const from = { bow: ship.bow, heading: ship.heading };
  ship.bow = bow;
  ship.heading = heading;
  if (ship.tows) Object.assign(editShip(game, ship.tows), { bow: sternOf(ship), heading });
  const rule = RULES[motion];
  if (motion === 'deploy') game.emit({ type: 'moved', rule, ship: id, motion, bow, heading });
  else game.emit({ type: 'moved', rule, ship: id, motion, bow, heading, from });
}

/** Moves a ship and her tow, which then leave the map or risk the ground. */
export function moveShip(game: Game, id: string, to: Pose, motion: Motion, entry: Entry): void {
  const { options, battle } = game.state;
  const ship = shipOf(game.state, id);
  const moving = ship.tows ? [ship, shipOf(game.state, ship.tows)] : [ship];
  setDown(game, id, to, motion);
  if (entry === 'off') leaveMap(game, id);
  else if (options.grounding) {
    for (const from of moving) {
      const at = !from.aground && shoalEntered(battle.chart, from, shipOf(game.state, from.id));
      if (at) game.next({ kind: 'grounding', ship: from.id, at });
    }
  }
}

/** Every change of a ship's position, and what the sea bed and the map's edge do about it. */
export const placing = parts.with();
