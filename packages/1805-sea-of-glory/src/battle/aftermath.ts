// Prizes, positions and new orders after a battle (§20.5, §20.6, §20.8).
import { activationOf } from '../activation/activation.js';
import { blockOf, findBlock, isMoving, type Mover, moverOf, NORTH_SEA } from '../blocks/blocks.js';
import { enterPort } from '../blocks/harbours.js';
import { sink } from '../blocks/losses.js';
import { editBlock, editMove, relocate } from '../blocks/placing.js';
import { atSea, byPlace, isOff, offPort } from '../map/places.js';
import { coursesFor } from '../movement/goals.js';
import { setCourse, takeBearings } from '../movement/move.js';
import { counterOf } from '../pack/lookup.js';
import type { Block } from '../pieces.js';
import { refusal } from '../refusals.js';
import { enemyOf, type Side, sideOf, sides } from '../terms.js';
import { type Context, decision, done, type Game, procedure } from '../types.js';
import { battleOf, engagedBlocks } from './lines.js';

const takers = (context: Context, side: Side): Block[] =>
  engagedBlocks(context, side).filter((block) => block.id !== NORTH_SEA);

/** A captured ship joins one of the captor's fleets, or sinks if he has none that can take her (§20.5). */
export const prize = decision('prize', {
  takes: ['assignPrize'],
  ask: (context, { side }) =>
    takers(context, side).length > 0
      ? {
          player: side,
          kind: 'prize',
          rule: '20.5',
          prompt: 'Choose the fleet that takes the captured ship in tow.',
          secret: true,
        }
      : null,
  offers: (context, { ship }, player) =>
    takers(context, player).map(({ id }) => ({ type: 'assignPrize', player, ship, block: id })),
  refuse: (_context, { ship }, action) => refusal(action.ship === ship ? 'NOT_IN_BATTLE' : 'NOT_A_PRIZE'),
  answer(game, { side, ship }, action) {
    const block = editBlock(game, { side, id: action.block });
    const isRetaken = sideOf(counterOf(game.pack, ship).nation) === side;
    if (isRetaken) block.ships = [...block.ships, { id: ship, condition: 'wrecked' }];
    else block.prizes = [...block.prizes, ship];
  },
  otherwise: (game, { ship }) => sink(game, [ship], '20.5'),
});

/** Where a battle in a patrol zone leaves a side's fleets (§17.4, §20.5, §20.8). */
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

/** The fleets re-form, and then leeward and windward give their new orders (§20.5, §20.6). */
export const reform = procedure('reform', (game) => {
  const { port, statuses, windward } = battleOf(game);
  if (port) for (const side of sides) giveWay(game, side, port);
  if (port && statuses) for (const side of sides) game.next({ kind: 'homeward', side, zones: [] });
  for (const side of windward ? [enemyOf(windward), windward] : sides) {
    if (side === 'british') game.next({ kind: 'release' });
    else for (const { id } of engagedBlocks(game, side)) game.next({ kind: 'newCourse', block: id });
  }
  game.next({ kind: 'battleEnd' });
});

function steerable({ state }: Context, id: string): Block | undefined {
  const block = findBlock(state, 'allied', id);
  return block?.place.kind === 'port' ? undefined : block;
}

/** Each Allied fleet that was engaged may change its destination (§20.6.1).  */
export const newCourse = decision('newCourse', {
  takes: ['steer'],
  ask: (context, { block }) =>
    context.state.scenario.rules.conseil && steerable(context, block)
      ? { player: 'allied', kind: 'newCourse', rule: '20.6.1', prompt: "Keep the fleet's destination, or change it." }
      : null,
  offers: (context, { block }, player) =>
    [null, ...coursesFor(context, context.state.conseil, blockOf(context.state, player, block))].map((destination) => ({
      type: 'steer',
      player,
      block,
      destination,
    })),
  refuse: (_context, { block }, action) => refusal(action.block === block ? 'BAD_DESTINATION' : 'COURSE_FIXED'),
  answer(game, frame, { player, destination }) {
    if (destination === null) return;
    const block = blockOf(game.state, player, frame.block);
    setCourse(game, block, destination, '20.6.1');
    if (!isMoving(block)) return;
    editMove(game, block, { intent: null });
    takeBearings(game, block);
  },
});

const inTheZone = (context: Context): Block[] =>
  context.state.blocks.british.filter((block) => isOff(block.place, battleOf(context).port));

/** After a battle in a patrol zone, any British block there may go At Sea, free of the blockade (§20.6.2). */
export const release = decision('release', {
  takes: ['standOut', 'done'],
  ask: (context) =>
    inTheZone(context).length > 0
      ? { player: 'british', kind: 'release', rule: '20.6.2', prompt: 'Put any blocks in the patrol zone At Sea?' }
      : null,
  offers: (context, _frame, player) => [
    ...inTheZone(context).map(({ id }) => ({ type: 'standOut', player, block: id }) as const),
    done(player),
  ],
  refuse: () => refusal('NOT_IN_BATTLE'),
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
});

/** Whether a mover has further to go through a patrol zone, and no destination that obliges it to (§9.3). */
const mayStopShort = ({ place, move: { intent, goal } }: Mover): boolean =>
  intent !== null && goal === null && place.kind === 'zone' && place.station !== intent;

/** The battle fleets dissolve. A mover that fought may go on, but need not: it declares its way afresh (§20.8). */
export const battleEnd = procedure('battleEnd', (game) => {
  const mover = moverOf(game.state);
  if (mover && mayStopShort(mover)) editMove(game, mover, { intent: null });
  game.edit().battle = null;
});
