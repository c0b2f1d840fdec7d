import { type BareModifier, defineRule } from '@age-of-sail/core/authoring';
import { commanderOf, qualityAboard } from '../../model/commanders.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { shipAudacity, sideIndex } from '../../model/sides.js';
import { type Game, modifier } from '../builders.js';

const parts = defineRule({
  sections: ['2.2.2.5', '3.3.1'],
  modifiers: {
    /** The audacity of the ship's nation, or of her side. */
    audacity: {},
    /** The quality of the senior commander aboard (3.3.1). */
    commandQuality: {},
    /** The quality of the fleet admiral (3.3.2). */
    admiralsQuality: {},
  },
});

/** The side, ready to be changed. */
export const editSide = (game: Game, side: string) => game.edit('sides', sideIndex(game.state, side));

/** The commander, ready to be changed. */
export const editCommander = (game: Game, id: string) =>
  game.edit('commanders', game.state.commanders.indexOf(commanderOf(game.state, id)));

/** The quality of the commander aboard, added or subtracted. */
export const commandQuality = (position: Position, ship: Ship, sign: 1 | -1): BareModifier =>
  modifier('commandQuality', sign * qualityAboard(position, ship.id));

/** A ship's audacity and the quality of her commander, added or subtracted. */
export const seamanship = (position: Position, ship: Ship, sign: 1 | -1): BareModifier[] => [
  modifier('audacity', sign * shipAudacity(position, ship)),
  commandQuality(position, ship, sign),
];

/** A side's audacity and its commanders' quality modify many of its rolls. */
export const sides = parts.with();
