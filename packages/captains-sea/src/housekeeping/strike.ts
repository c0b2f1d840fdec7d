// §17.4 The check for strike.

import { mightHold, playFromHand } from '../cards/hand.js';
import { cardOffers, refusePlay } from '../cards/on-own-ship.js';
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forQuality } from '../concepts/modifiers.js';
import { inAction, isDismasted, type Ship } from '../ship.js';
import { initiativeLast, playerOf, shipsOf, sideOf } from '../sides.js';
import type { Side } from '../terms.js';
import type { Frame, State } from '../types.js';
import { decision, procedure } from '../types.js';
import { loseShips } from '../victory/ending.js';

const TO_FIGHT_ON = 2;

const markersInStrikeCheck = (ship: Ship): number =>
  Number(ship.morale === 'strikeCheck') + Number(isDismasted(ship)) + Number(ship.crew === 0);

/** A die for each of the morale, rigging and crew markers that is in Strike Check. */
export const strikeCheck = procedure('strikeCheck', (game) => {
  const ships = game.state.ships.filter(inAction);
  const throws = ships.map((ship) => throwOf(ship, markersInStrikeCheck(ship), forQuality(ship), TO_FIGHT_ON));
  roll(game, 'strike', throws);
});

/** A ship with any die of 1 or less will strike, unless a card saves her. */
export const strikeResult: RollResult = (game, thrown) => {
  const ships = thrown.filter(({ rolls, successes }) => successes < rolls.length).map(({ ship }) => ship.id);
  if (ships.length > 0) game.next({ kind: 'reprieve', ships, asking: initiativeLast(game.state) });
};

const striking = (state: State, { ships }: Frame<'reprieve'>, side: Side): Ship[] =>
  shipsOf(state, side).filter(({ id }) => ships.includes(id));

/** The one card window that comes after its roll. If both sides would then be gone, the results are ignored. */
export const reprieve = decision('reprieve', {
  takes: ['playCard', 'pass'],
  ask(context, frame) {
    const { state } = context;
    const side = frame.asking.find(
      (it) => mightHold(context, it, 'cancelStrike') && striking(state, frame, it).length > 0,
    );
    if (side === undefined) return null;
    return {
      player: playerOf(state, side),
      kind: 'reprieve',
      rule: '17.4',
      prompt: 'Your crew would strike. Play a card to stop them?',
    };
  },
  offers: (context, frame, player) =>
    cardOffers(context, player, 'cancelStrike', striking(context.state, frame, sideOf(context.state, player))),
  refuse: (context, _frame, action) => refusePlay(context, action),
  answer(game, frame, action) {
    if (action.type === 'pass') {
      const side = sideOf(game.state, action.player);
      return game.next({ ...frame, asking: frame.asking.filter((it) => it !== side) });
    }
    playFromHand(game, action);
    game.next({ ...frame, ships: frame.ships.filter((id) => id !== action.ship) });
  },
  otherwise(game, { ships }) {
    const fightsOn = game.state.ships.some((ship) => inAction(ship) && !ships.includes(ship.id));
    if (fightsOn) loseShips(game, ships, 'struck', '17.4');
    else game.emit({ type: 'strikesIgnored', rule: '17.4' });
  },
});
