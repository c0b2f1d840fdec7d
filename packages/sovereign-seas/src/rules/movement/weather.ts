import { defineRule, must, rollSchema, succeeds, sumBy, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { portId, shipId } from '../../model/ids.js';
import type { Side } from '../../model/nations.js';
import { countSchema, markerFields, type Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { seniorRating } from '../basics/command.js';
import { announced, tellSide } from '../basics/fog-of-war.js';
import { sufferDamage } from '../basics/losses.js';
import { sight } from '../basics/sightings.js';
import { type Game, modifier } from '../builders.js';

const parts = defineRule({
  sections: ['11.B'],
  options: {
    /** A squadron must roll to leave port, and may meet a storm. */
    weather: { rule: '11.B' },
  },
  events: {
    /** A squadron rolls to leave port. */
    weatherRolled: {
      ...markerFields,
      /** The port that it tries to leave. */
      port: portId,
      /** A die with the senior leader's rating, which must make 5. */
      roll: rollSchema,
      /** It sails only if this is fair. */
      weather: z.enum(['fair', 'foul', 'storm']),
    },
    /** A ship rides out a storm. Only her own side sees it. */
    stormRolled: {
      /** The ship in the storm. */
      ship: shipId,
      /** Her die, which is her damage unless it is 5 or 6. */
      roll: rollSchema,
      /** The damage that she takes. */
      damage: countSchema,
    },
  },
  rolls: {
    /** The roll to leave port. */
    weather: {},
    /** The roll for a ship's damage in a storm. The blank draws that hide the number of ships name none. */
    storm: { ship: shipId.optional() },
  },
});

const SAILS_ON = 5;
const STORM_ON = 2;
const MOST_STORM_DAMAGE = 4;

function storm(game: Game, side: Side, squadron: Squadron): void {
  const damage = squadron.ships.map(({ id: ship }) => {
    const roll = game.roll({ id: 'storm', params: { ship }, die: 'd6', atMost: MOST_STORM_DAMAGE });
    const points = succeeds(roll) ? roll.total : 0;
    tellSide(game, side, { type: 'stormRolled', rule: '11.B', ship, roll, damage: points });
    return points;
  });
  // All know how many ships the side has in squadrons, but not how many are in this one.
  const most = sumBy(game.state.forces[side].squadrons, ({ ships }) => ships.length);
  if (!game.state.options.openPlay) game.drawBlanks({ id: 'storm' }, most - damage.length);
  sufferDamage(game, side, squadron, damage, '11.B');
}

/** Rolls for a squadron that tries to leave port, and says whether it may. */
export function weatherAllows(game: Game, side: Side, squadron: Squadron): boolean {
  if (!game.state.options.weather) return true;
  const hidden = [modifier('seniorLeader', seniorRating(componentsOf(game.pack), squadron.ships))];
  const roll = game.roll({ id: 'weather', die: 'd6', modifiers: hidden, atLeast: SAILS_ON });
  const weather = succeeds(roll) ? 'fair' : roll.total > STORM_ON ? 'foul' : 'storm';
  const event = {
    type: 'weatherRolled',
    rule: '11.B',
    side,
    token: squadron.token,
    port: must(squadron.port),
    weather,
  } as const;
  tellSide(game, side, { ...event, roll }, { ...event, roll: announced(game, roll, hidden) });
  sight(game, side, squadron.token, { rating: sumOf(hidden) });
  if (weather === 'storm') storm(game, side, squadron);
  return weather === 'fair';
}

/** Foul weather keeps a squadron in port for the year, and a storm damages its ships too. */
export const weather = parts.with();
