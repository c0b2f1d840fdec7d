// 11.B
import { must, sumBy } from '@age-of-sail/core/authoring';
import { seniorRating } from '../forces/command.js';
import type { Squadron } from '../forces/schema.js';
import type { Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { announced, confide, rollDice } from '../table.js';
import type { Play } from '../types.js';
import { sufferDamage } from './sea-time.js';

const SAILS_ON = 5;
const STORM_ON = 2;
const MOST_STORM_DAMAGE = 4;

function storm(game: Play, side: Side, squadron: Squadron): void {
  const damage = squadron.ships.map(({ id: ship }) => {
    const roll = rollDice(game, 1, '11.B', `storm damage to ${componentsOf(game.pack).ship(ship).name}`);
    const points = roll.total <= MOST_STORM_DAMAGE ? roll.total : 0;
    confide(game, side, { type: 'stormRolled', rule: '11.B', ship, roll, damage: points });
    return points;
  });
  // All know how many ships the side has in squadrons, but not how many are in this one.
  const most = sumBy(game.state.forces[side].squadrons, ({ ships }) => ships.length);
  if (!game.state.options.openPlay) game.drawBlanks({ label: 'the storm', rule: '11.B' }, most - damage.length);
  sufferDamage(game, side, squadron, damage, '11.B');
}

/** Rolls for a squadron that tries to leave port, and says whether it may. */
export function weatherAllows(game: Play, side: Side, squadron: Squadron): boolean {
  const hidden = [{ reason: 'senior leader', value: seniorRating(componentsOf(game.pack), squadron.ships) }];
  const roll = rollDice(game, 1, '11.B', 'the weather', hidden);
  const weather = roll.total >= SAILS_ON ? 'fair' : roll.total > STORM_ON ? 'foul' : 'storm';
  const event = {
    type: 'weatherRolled',
    rule: '11.B',
    side,
    token: squadron.token,
    port: must(squadron.port),
    weather,
  } as const;
  confide(game, side, { ...event, roll }, { ...event, roll: announced(roll, hidden) });
  if (weather === 'storm') storm(game, side, squadron);
  return weather === 'fair';
}
