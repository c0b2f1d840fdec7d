import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import { HEADINGS, headingSchema } from '../../model/compass.js';
import { sideId } from '../../model/ids.js';
import { rollOff } from '../basics/dice.js';
import { editSide } from '../basics/sides.js';
import { type Frame, type Game, modifier } from '../builders.js';

const parts = defineRule({
  sections: ['6.1.1', '6.1', '6.1.2'],
  options: {
    /**
     * Audacity or the attack, and the wind, are rolled for, and the players deploy their ships. It works in any
     * scenario. One that does not list this option, and has no coast or batteries, moves to a map of one sheet for
     * every 20 ships, up to three.
     */
    designYourOwn: { rule: '6.1' },
  },
  events: {
    /** The first wind was rolled. */
    windRolled: {
      roll: rollSchema,
      /** The direction that it blows towards, or `null` if it must be rolled again. */
      towards: headingSchema.nullable(),
    },
  },
  rolls: {
    /** A side's roll for the point of audacity. */
    audacity: { side: sideId },
    /** A side's roll to be the attacker in a duel. */
    attacker: { rule: '6.1.2', side: sideId },
    /** The direction of the wind at the start. */
    firstWind: {},
  },
  modifiers: {
    /** What the side had left after buying its fleet. */
    unspentPoints: {},
  },
});

/** In a design of one's own, the sides roll for the attack in a duel (6.1.2), or for a point of audacity (6.1.1). */
export function rollForRoles(game: Game): void {
  const { sides, battle } = game.state;
  if (battle.duel) {
    const attacker = rollOff(game, 'attacker', '6.1.2');
    for (const { id } of sides) editSide(game, id).attacker = id === attacker;
    return;
  }
  const bolder = rollOff(game, 'audacity', '6.1.1', {
    modifiers: ({ unspent }) => [modifier('unspentPoints', unspent)],
    plainAgain: true,
  });
  for (const { id, audacity } of sides) {
    editSide(game, id).audacity = Object.fromEntries(
      Object.keys(audacity).map((nation) => [nation, id === bolder ? 1 : 0]),
    );
  }
  game.edit().initiative = bolder;
}

/** Rolls for the wind, and again if the die shows no direction. */
export function rollWind(game: Game, frame: Frame): void {
  const roll = game.roll({ id: 'firstWind', die: 'd10' });
  const towards = HEADINGS.find((heading) => heading === roll.total) ?? null;
  game.emit({ type: 'windRolled', rule: '6.1.1', roll, towards });
  if (towards) game.edit().windTowards = towards;
  else game.next(frame);
}

/** In a battle of the players' own design, dice settle the roles and the wind. */
export const ownDesign = parts.with();
