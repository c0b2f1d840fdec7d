import type { Working } from '@age-of-sail/core';
import { madeRoll, rating, rollsMade } from '@age-of-sail/core/authoring';
import { enemyOf } from '../../model/nations.js';
import type { GameEvent } from '../../rules/index.js';
import type { Scope } from './scope.js';

/** The whole working of an event: its dice and whose they are, and each modifier with its rule. */
export function workingOf({ words }: Scope, event: GameEvent): readonly Working[] {
  switch (event.type) {
    case 'fired': {
      const roll = madeRoll(words, event.roll, event, words.say('message.diceRead', event));
      const dice = roll.dice && { ...roll.dice, isEach: true };
      return [rating(words, words.say('message.diceOf', event), event.strength), { ...roll, dice, total: null }];
    }
    case 'portAttacked':
      return [
        madeRoll(words, event.defense, { port: event.port, side: enemyOf(event.side) }),
        madeRoll(words, event.attack, event),
      ];
    case 'damageRolled':
    case 'boardingRolled':
      // The ship is the one that suffers, and the dice are her enemy's.
      return rollsMade(words, event).map((working) => ({ ...working, owner: null }));
    default:
      return rollsMade(words, event);
  }
}
