import * as z from 'zod';
import { defineRule, rollOn, rollSchema } from '../../authoring/index.js';
import { afloat, countSchema, enemyOf, indexOf, shipId as ship, sideSchema as side } from '../model.js';
import { decision, effect, modifier, procedure, when } from './builders.js';
import { score } from './turn.js';

const parts = defineRule({
  sections: ['3.1', '3.3', '4.1', '4.2', '4.3'],
  options: {
    heavyShot: { rule: '4.1', settings: z.strictObject({ bonus: z.int().min(1).max(3).default(1) }) },
    carronades: { rule: '4.2', requires: ['heavyShot'] },
    dampPowder: { rule: '4.3', excludes: ['heavyShot'], because: 'it cannot throw heavy shot' },
  },
  frames: { orders: { side }, shot: { ship, target: ship, braced: z.boolean() } },
  decisions: { orders: {} },
  actions: {
    /** Fires at an enemy. */
    fire: { ship, target: ship },
    /** Does nothing. */
    pass: {},
  },
  events: {
    /** A ship fired. */
    fired: { rule: '3.3', ship, target: ship, roll: rollSchema, hits: countSchema },
  },
  refusals: { UNKNOWN_SHIP: { ship }, NOT_LOADED: { ship } },
  rolls: { shot: { rule: '3.3', ship } },
  effects: {
    /** A ship loses hull points. */
    hit: { ship, by: countSchema },
  },
  modifiers: { braced: {}, heavyShot: {}, carronades: {}, dampPowder: {} },
});

/** Each loaded ship may fire once, and the enemy may answer with a card. */
export const gunnery = parts.with(
  decision('orders', {
    asks: ['orders'],
    takes: ['fire', 'pass'],
    place: { before: ['turnEnd'] },
    ask: (_context, { side }) => ({ player: side, kind: 'orders' }),
    offers: ({ state }, _frame, player) => [
      ...afloat(state, player)
        .filter((ship) => state.loaded.includes(ship))
        .flatMap((ship) =>
          afloat(state, enemyOf(player)).map((target) => ({ type: 'fire', player, ship, target }) as const),
        ),
      { type: 'pass', player },
    ],
    refuse({ state }, _frame, action) {
      if (action.type !== 'fire') return null;
      if (!afloat(state, action.player).includes(action.ship)) return 'UNKNOWN_SHIP';
      return state.loaded.includes(action.ship) ? null : 'NOT_LOADED';
    },
    answer(game, frame, action) {
      if (action.type === 'pass') return;
      const { ship, target } = action;
      game.edit().loaded = game.state.loaded.filter((id) => id !== ship);
      game.next({ kind: 'reaction', side: enemyOf(frame.side) }, { kind: 'shot', ship, target, braced: false }, frame);
    },
  }),
  effect('hit', (game, { ship, by }) => {
    game.edit('ships', indexOf(game.state, ship)).hull -= by;
  }),
  procedure('shot', {
    place: { next: ['orders'] },
    run(game, { ship, target, braced }) {
      const { options } = game.state;
      const { roll, result: hits } = rollOn(game, game.pack.gunnery, {
        id: 'shot',
        params: { ship },
        modifiers: [
          when(braced, 'braced', -2),
          modifier('heavyShot', options.heavyShot?.bonus ?? 0),
          when(options.carronades, 'carronades', 1),
          when(options.dampPowder, 'dampPowder', -1),
        ],
      });
      const struck = game.edit('ships', indexOf(game.state, target));
      struck.hull = Math.max(0, struck.hull - hits);
      game.emit({ type: 'fired', rule: '3.3', ship, target, roll, hits });
      if (afloat(game.state, struck.side).length === 0) game.end(score(game));
    },
  }),
);
