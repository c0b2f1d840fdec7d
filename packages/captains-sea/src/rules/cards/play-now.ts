import { defineRule } from '@age-of-sail/core/authoring';
import { turned } from '../../model/grid.js';
import { initiativeShipsFirst } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { headingSchema, type Side } from '../../model/terms.js';
import type { PlayNowCard } from '../../pack/schema.js';
import type { Game } from '../builders.js';
import { hitRigging } from '../damage/rigging.js';
import { trimToWind } from '../maneuver/irons.js';

const parts = defineRule({
  sections: ['1.7.1'],
  events: {
    /** The wind shifted. */
    windShifted: {
      /** The compass point that it now blows toward. */
      wind: headingSchema,
    },
  },
});

type Victims = Pick<Extract<PlayNowCard['effect'], { op: 'hit' }>, 'who' | 'if'>;

const CONDITIONS = {
  mediumSail: (ship: Ship) => ship.sail === 'medium',
  firedThisTurn: (ship: Ship) => ship.firedThisTurn,
  hitThisTurn: (ship: Ship) => ship.hitThisTurn,
};

const victimsOf = (game: Game, side: Side, { who, if: condition }: Victims): Ship[] =>
  initiativeShipsFirst(game.state).filter(
    (ship) =>
      (who === 'both' || (ship.side === side) === (who === 'self')) && (!condition || CONDITIONS[condition](ship)),
  );

/** Carries out the event of a Play Now card that a side drew (1.7.1). */
export function playNow(game: Game, side: Side, { effect }: PlayNowCard): void {
  switch (effect.op) {
    case 'shiftWind': {
      const wind = turned(game.state.wind, effect.by);
      game.edit().wind = wind;
      game.emit({ type: 'windShifted', rule: '1.7.1', wind });
      for (const ship of initiativeShipsFirst(game.state)) trimToWind(game, ship.id);
      break;
    }
    case 'clearSmoke':
      if (game.state.smoke.length > 0) game.emit({ type: 'smokeThinned', rule: '1.7.1', cleared: true });
      game.edit().smoke = [];
      break;
    case 'hit':
      for (const { id } of victimsOf(game, side, effect)) {
        if (effect.track === 'rigging') hitRigging(game, id, effect.by, '1.7.1');
        else game.next({ kind: 'crewHits', ship: id, hits: effect.by });
      }
      break;
    case 'moraleCheck':
      for (const { id } of victimsOf(game, side, effect)) {
        game.next({ kind: 'moraleCheck', ship: id, dice: effect.dice, penalty: 0 });
      }
  }
}

/** A Play Now card happens as soon as it is drawn. */
export const playNowCards = parts.with();
