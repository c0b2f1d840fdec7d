import { type BareModifier, counted, defineRule } from '@age-of-sail/core/authoring';
import type { Ship } from '../../model/pieces.js';
import type { Components } from '../../pack/components.js';
import { modifier, when } from '../builders.js';

const parts = defineRule({
  sections: ['7.32', '7.5', '7.31', '7.4'],
  modifiers: {
    /** A ship's printed attack value. */
    attack: { rule: '7.31' },
    /** The dice that her damage costs her. */
    damage: {},
    /** A leader's die. */
    leader: { rule: '7.4' },
    /** The die that ships of several nations lose by fighting together. */
    jointCommand: { rule: '7.5' },
  },
});

/** A ship's attack value less her damage, but never below one (7.32). */
export const attackOf = (components: Components, ship: Ship): number =>
  Math.max(1, components.ship(ship.id).attack - ship.damage);

/** Whether a European line has ships of more than one nation (7.5). */
export const isJointCommand = (components: Components, line: readonly Ship[]): boolean =>
  new Set(line.map(({ id }) => components.ship(id).nation)).size > 1;

/** What makes up a ship's number of dice. */
export function strengthOf(components: Components, ship: Ship, inspired: boolean, joint: boolean): BareModifier[] {
  const { attack } = components.ship(ship.id);
  return counted([
    modifier('attack', attack),
    modifier('damage', attackOf(components, ship) - attack),
    when(inspired, 'leader', 1),
    when(joint, 'jointCommand', -1),
  ]);
}

/** A ship rolls her attack value in dice, less for damage and joint command, and one more for a leader. */
export const strength = parts.with();
