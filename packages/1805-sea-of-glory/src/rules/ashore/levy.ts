import { clamp, defineRule, idsOf, ofType, rollSchema, wholeSchema } from '@age-of-sail/core/authoring';
import { isSound } from '../../model/ships.js';
import { countSchema } from '../../model/terms.js';
import { harboursIn } from '../../pack/components.js';
import { hexOf, isEuropean } from '../../pack/waters.js';
import { done, isClosed, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { clearEmptyFleets, removeShips } from '../blocks/losses.js';
import { type Action, type Context, type Game, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['22.3.2'],
  frames: {
    /** After Alexandria falls the British send ships to India, or all that they can. No one scores them (22.3.2). */
    levy: {
      /** How many ships must go. */
      count: wholeSchema(2, 12),
    },
  },
  decisions: {
    /** Which ship goes to India. */
    levy: {
      /** How many have yet to be picked. */
      owed: countSchema,
    },
  },
  events: {
    /** The number of ships to be sent to India was rolled. */
    levyRolled: {
      /** Its total is the number of ships. */
      roll: rollSchema,
    },
  },
  refusals: {
    /** Send an undamaged, manned ship that is in European waters and not in the North Sea. */
    NOT_FOR_INDIA: {},
  },
  rolls: {
    /** The roll for the number of ships that go to India. */
    levy: {},
  },
});

/** Rolls for the number of ships, and has the British pick them. */
export function rollLevy(game: Game): void {
  const roll = game.roll({ id: 'levy', die: 'd6', count: 2 });
  game.emit({ type: 'levyRolled', rule: '22.3.2', roll });
  // The frame holds what two dice can show, whatever a house rule adds.
  game.next({ kind: 'levy', count: clamp(roll.total, 2, 12) });
}

/** The undamaged, manned British ships in European waters, but for the North Sea Fleet and those already picked. */
function leviable(context: Context, picks: readonly Action[]): string[] {
  const { blocks, harbours, holders } = context.state;
  const picked = ofType(picks, 'pickShip').map(({ ship }) => ship);
  const companies = [
    ...blocks.british.filter(({ place }) => hexOf(context, place)?.map === 'europe'),
    ...harboursIn(context.pack, harbours).flatMap(([port, it]) =>
      holders[port] === 'british' && isEuropean(context, port) ? it : [],
    ),
  ];
  return companies.flatMap(({ ships }) => idsOf(ships.filter(isSound))).filter((id) => !picked.includes(id));
}

/** The fall of Alexandria draws British ships away to India. */
export const levy = parts.with(
  sealed('levy', {
    asks: ['levy'],
    takes: ['pickShip', 'done'],
    place: OUTSIDE_ACTIVATION,
    ask: (_context, { count }, player, picks) =>
      player === 'british' && picks.length < count && !isClosed(picks)
        ? { kind: 'levy', params: { owed: count - picks.length } }
        : null,
    offers(context, _frame, player, picks) {
      const ships = leviable(context, picks);
      return ships.length > 0 ? ships.map((ship) => ({ type: 'pickShip', player, ship })) : [done(player)];
    },
    refuse: () => 'NOT_FOR_INDIA',
    resolve(game, _frame, picksOf) {
      const ships = ofType(picksOf('british'), 'pickShip').map(({ ship }) => ship);
      removeShips(game, ships);
      game.tell('british', { type: 'shipsLost', rule: '22.3.2', ships, fate: 'removed' });
      clearEmptyFleets(game, 'lost', '7.1');
    },
  }),
);
