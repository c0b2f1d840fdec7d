import { defineRule } from '@age-of-sail/core/authoring';
import { initiativeLast } from '../../model/look-ups.js';
import { inAction, isDismasted, type Ship } from '../../model/ship.js';
import { shipId } from '../../model/terms.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forQuality } from '../basics/ratings.js';
import { type Game, procedure } from '../builders.js';
import { inPhase } from '../places.js';
import { loseShips } from '../victory/ending.js';

const parts = defineRule({
  sections: ['17.4'],
  frames: { strikeCheck: {} },
  events: {
    /** Both sides would have struck, so neither does. */
    strikesIgnored: {},
  },
  rolls: {
    /** The check for strike. If any die fails, she strikes. */
    strike: { ship: shipId },
  },
});

const TO_FIGHT_ON = 2;

const markersInStrikeCheck = (ship: Ship): number =>
  Number(ship.morale === 'strikeCheck') + Number(isDismasted(ship)) + Number(ship.crew === 0);

/** A ship with any die of 1 or less will strike, unless a card saves her. */
export const strikeRoll: RollRules = {
  rule: '17.4',
  place: inPhase('housekeeping', 'workSail'),
  isShared: true,
  result(game, thrown) {
    const ships = thrown.filter(({ rolls, successes }) => successes < rolls.length).map(({ ship }) => ship.id);
    if (ships.length > 0) game.next({ kind: 'reprieve', ships, asking: initiativeLast(game.state) });
  },
};

/** The ships that failed the check strike. If both sides would then be gone, the results are ignored. */
export function strikeColours(game: Game, ships: readonly string[]): void {
  const fightsOn = game.state.ships.some((ship) => inAction(ship) && !ships.includes(ship.id));
  if (fightsOn) loseShips(game, ships, 'struck', '17.4');
  else game.emit({ type: 'strikesIgnored', rule: '17.4' });
}

/** A beaten ship may strike her colours. */
export const strike = parts.with(
  // A die for each of the morale, rigging and crew markers that is in Strike Check.
  procedure('strikeCheck', {
    place: inPhase('housekeeping', 'workSail'),
    run(game) {
      const ships = game.state.ships.filter(inAction);
      const throws = ships.map((ship) => throwOf(ship, markersInStrikeCheck(ship), [forQuality(ship)], TO_FIGHT_ON));
      scheduleRoll(game, 'strike', throws);
    },
  }),
);
