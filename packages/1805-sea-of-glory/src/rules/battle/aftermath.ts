import { defineRule } from '@age-of-sail/core/authoring';
import { blockOf, findBlock, isMoving, type Mover, moverOf, NORTH_SEA } from '../../model/blocks.js';
import { blockId, shipId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { atSea, byPlace, isOff, offPort } from '../../model/places.js';
import { enemyOf, SIDES, type Side, sideOf, sideSchema } from '../../model/terms.js';
import { counterOf } from '../../pack/components.js';
import { activationOf } from '../basics/active-blocks.js';
import { editBlock, editMove, relocate } from '../basics/placing.js';
import { done, IN_ACTIVATION } from '../basics/steps.js';
import { enterPort } from '../blocks/harbours.js';
import { sink } from '../blocks/losses.js';
import { type Context, decision, type Game, procedure } from '../builders.js';
import { coursesFor, setCourse, updateGoal } from '../movement/destinations.js';
import { battleOf, engagedBlocks } from './fleets.js';

const parts = defineRule({
  sections: ['20.5', '20.6', '20.6.1', '20.6.2', '20.8'],
  frames: {
    /** A captured ship joins one of the captor's fleets, or sinks if he has none that can take her (20.5). */
    prize: {
      /** The captor. */
      side: sideSchema,
      /** The captured ship. */
      ship: shipId,
    },
    /** The fleets re-form, and then leeward and windward give their new orders (20.5, 20.6). */
    reform: {},
    /** Each Allied fleet that was engaged may change its destination (20.6.1). */
    newCourse: {
      /** The Allied fleet. */
      block: blockId,
    },
    /** After a battle in a patrol zone, any British block there may go At Sea, free of the blockade (20.6.2). */
    release: {},
    /** The battle fleets dissolve. A mover that fought may go on, but need not: it declares its way afresh (20.8). */
    battleEnd: {},
  },
  decisions: {
    /** Which fleet takes a captured ship. */
    prize: {},
    /** Whether an Allied fleet that fought changes its destination. */
    newCourse: { rule: '20.6.1' },
    /** Which British blocks leave the patrol zone after a battle there. */
    release: { rule: '20.6.2' },
  },
  actions: {
    /** Gives a captured ship to a fleet. */
    assignPrize: {
      /** The captured ship. */
      ship: shipId,
      /** The fleet that takes her. */
      block: blockId,
    },
    /** Puts a British block At Sea after a battle in a patrol zone. */
    standOut: {
      rule: '20.6.2',
      /** The block. */
      block: blockId,
    },
  },
  refusals: {
    /** That block has no part in this battle. */
    NOT_IN_BATTLE: {},
  },
});

const prizeTakers = (context: Context, side: Side): Block[] =>
  engagedBlocks(context, side).filter((block) => block.id !== NORTH_SEA);

/** Where a battle in a patrol zone leaves a side's fleets (17.4, 20.5, 20.8). */
function giveWay(game: Game, side: Side, port: string): void {
  const { lines, statuses, active, windward } = battleOf(game);
  const { left } = lines[side];
  const status = statuses?.[side];
  const isRouted = status === 'majorityWrecked' || status === 'fled' || status === 'allWrecked';
  const isBeaten = isRouted || status === 'withdrew' || status === 'brokeOff' || left === 'withdrew';
  const yielded = side !== active && side === windward && (left === 'denied' || left === 'brokeOff');
  for (const block of engagedBlocks(game, side).sort(byPlace)) {
    if (isRouted && isMoving(block) && block.move.sortie) enterPort(game, block, port, '20.8');
    else if (yielded || (isBeaten && game.state.holders[port] !== side)) {
      if (block.move) editMove(game, block, { status: 'done', intent: null });
      relocate(game, block, offPort(port, 'offStation'), '20.5');
    }
  }
}

function steerable({ state }: Context, id: string): Block | undefined {
  const block = findBlock(state, 'allied', id);
  return block?.place.kind === 'port' ? undefined : block;
}

const inTheZone = (context: Context): Block[] =>
  context.state.blocks.british.filter((block) => isOff(block.place, battleOf(context).port));

/** Whether a mover has further to go through a patrol zone, and no destination that obliges it to (9.3). */
const mayStopShort = ({ place, move: { intent, goal } }: Mover): boolean =>
  intent !== null && goal === null && place.kind === 'zone' && place.station !== intent;

/** Prizes, positions and new orders after a battle. */
export const aftermath = parts.with(
  decision('prize', {
    asks: ['prize'],
    takes: ['assignPrize'],
    place: { before: ['reform'] },
    ask: (context, { side }) =>
      prizeTakers(context, side).length > 0
        ? {
            player: side,
            kind: 'prize',
            secret: true,
          }
        : null,
    offers: (context, { ship }, player) =>
      prizeTakers(context, player).map(({ id }) => ({ type: 'assignPrize', player, ship, block: id })),
    refuse: (_context, { ship }, action) => (action.ship === ship ? 'NOT_IN_BATTLE' : 'NOT_A_PRIZE'),
    answer(game, { side, ship }, action) {
      const block = editBlock(game, { side, id: action.block });
      const isRetaken = sideOf(counterOf(game.pack, ship).nation) === side;
      if (isRetaken) block.ships = [...block.ships, { id: ship, condition: 'wrecked' }];
      else block.prizes = [...block.prizes, ship];
    },
    otherwise: (game, { ship }) => sink(game, [ship], '20.5'),
  }),
  procedure('reform', {
    place: IN_ACTIVATION,
    run(game) {
      const { port, statuses, windward } = battleOf(game);
      if (port) for (const side of SIDES) giveWay(game, side, port);
      if (port && statuses) for (const side of SIDES) game.next({ kind: 'homeward', side, zones: [] });
      for (const side of windward ? [enemyOf(windward), windward] : SIDES) {
        if (side === 'british') game.next({ kind: 'release' });
        else for (const { id } of engagedBlocks(game, side)) game.next({ kind: 'newCourse', block: id });
      }
      game.next({ kind: 'battleEnd' });
    },
  }),
  decision('newCourse', {
    asks: ['newCourse'],
    takes: ['steer'],
    place: { before: ['battleEnd'] },
    ask: (context, { block }) =>
      context.state.scenario.rules.conseil && steerable(context, block)
        ? { player: 'allied', kind: 'newCourse' }
        : null,
    offers: (context, { block }, player) =>
      [null, ...coursesFor(context, context.state.conseil, blockOf(context.state, player, block))].map(
        (destination) => ({
          type: 'steer',
          player,
          block,
          destination,
        }),
      ),
    refuse: (_context, { block }, action) => (action.block === block ? 'BAD_DESTINATION' : 'COURSE_FIXED'),
    answer(game, frame, { player, destination }) {
      if (destination === null) return;
      const block = blockOf(game.state, player, frame.block);
      setCourse(game, block, destination, '20.6.1');
      if (!isMoving(block)) return;
      editMove(game, block, { intent: null });
      updateGoal(game, block);
    },
  }),
  decision('release', {
    asks: ['release'],
    takes: ['standOut', 'done'],
    place: { before: ['battleEnd'] },
    ask: (context) => (inTheZone(context).length > 0 ? { player: 'british', kind: 'release' } : null),
    offers: (context, _frame, player) => [
      ...inTheZone(context).map(({ id }) => ({ type: 'standOut', player, block: id }) as const),
      done(player),
    ],
    refuse: () => 'NOT_IN_BATTLE',
    answer(game, frame, action) {
      if (action.type === 'done') return;
      const block = blockOf(game.state, action.player, action.block);
      if (isMoving(block)) {
        const { kind } = activationOf(game);
        const status = kind === 'wind' || kind === 'bonus' ? 'moving' : 'done';
        editMove(game, block, { status, intent: null, sortie: false, stationary: false });
      }
      relocate(game, block, atSea(battleOf(game).hex), '20.6.2');
      game.next(frame);
    },
  }),
  procedure('battleEnd', {
    place: IN_ACTIVATION,
    run(game) {
      const mover = moverOf(game.state);
      if (mover && mayStopShort(mover)) editMove(game, mover, { intent: null });
      game.edit().battle = null;
    },
  }),
);
