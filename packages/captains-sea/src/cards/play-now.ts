import { turned } from '../concepts/grid.js';
import { hitRigging } from '../damage/hits.js';
import { trimToWind } from '../maneuver/irons.js';
import type { PlayNowCard } from '../pack/schema.js';
import type { Ship } from '../ship.js';
import { initiativeShipsFirst } from '../sides.js';
import type { Side } from '../terms.js';
import type { Game } from '../types.js';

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

/** §1.7.1 Carries out the event of a Play Now card that a side drew. */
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
