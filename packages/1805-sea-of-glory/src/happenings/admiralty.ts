// Admiralty events: orders that the British must carry out in time (§5.10, §5.11).
import { idsOf, must } from '@age-of-sail/core/authoring';
import { dateOf } from '../administration/calendar.js';
import { blocksAt, harbourOf, isFleet } from '../blocks/blocks.js';
import { layUp } from '../blocks/harbours.js';
import { releaseEscort } from '../blocks/losses.js';
import { canFight, isSound } from '../blocks/ships.js';
import { drawUnseen } from '../draw.js';
import { atSea, isEuropean, offPort } from '../map/places.js';
import { conquer, takePort } from '../objectives/invasions.js';
import { orderOf } from '../pack/lookup.js';
import type { Block, Ship } from '../pieces.js';
import { refusal } from '../refusals.js';
import { type Context, decision, done, type Game, procedure } from '../types.js';
import { draftSpaniards } from './manpower.js';

const indexIn = ({ state }: Context, id: string): number => state.orders.findIndex((order) => order.id === id);

/** Puts an event on the turn track, some turns ahead. */
export function issueOrder(game: Game, id: string, shown: boolean): void {
  const due = dateOf(game) + game.pack.admiralty.delay;
  const event = { type: 'orderDrawn', rule: '5.11', order: id, due } as const;
  game.edit('orders').push({ id, due, shown, met: false });
  if (shown) game.emit(event);
  else game.tell('british', event, { ...event, order: null });
}

/** The British draw an event from those that have not been in play (§5.11). */
export function drawOrder(game: Game): void {
  const used = [...game.state.orders, ...game.state.settled].map(({ id }) => id);
  const cup = game.pack.admiralty.list.filter(({ id, inCup }) => inCup && !used.includes(id)).map(({ id }) => id);
  if (cup.length > 0) issueOrder(game, game.draw({ label: 'an Admiralty event', rule: '5.11' }, cup), false);
}

/** Turns an event face up. */
export function showOrder(game: Game, id: string): void {
  if (game.state.orders[indexIn(game, id)]?.shown !== false) return;
  game.edit('orders', indexIn(game, id)).shown = true;
  game.emit({ type: 'orderShown', rule: '5.10', order: id, reveals: true });
}

/** Takes an event out of play. One that failed scores for the Allies. */
function settleOrder(game: Game, id: string, success: boolean): void {
  showOrder(game, id);
  game.edit().orders = game.state.orders.filter((order) => order.id !== id);
  game.edit('settled').push({ id, success });
  game.emit({ type: 'orderSettled', rule: '5.10', order: id, success });
}

/** Whether the United States has gone to war. */
export const isAtWar = ({ state, pack }: Context): boolean => state.tension >= pack.admiralty.tension.length - 1;

function raiseTension(game: Game): void {
  if (isAtWar(game)) return;
  game.edit().tension += 1;
  game.emit({ type: 'tensionRose', rule: '5.10', tension: game.state.tension });
  if (isAtWar(game)) game.next({ kind: 'frigateLoss', zone: null, delay: null });
}

/** Shows the events that fall due this turn. The Leopard affair takes effect at once (§5.10). */
export function showDueOrders(game: Game): void {
  for (const { id } of game.state.orders.filter(({ due }) => due <= dateOf(game))) {
    game.readSecret('british');
    showOrder(game, id);
    if (orderOf(game.pack, id).task.kind !== 'incident') continue;
    settleOrder(game, id, false);
    raiseTension(game);
  }
}

/** Notes that an Expedition has landed overseas, for any event that asked for one there. */
export function meetOrder(game: Game, landfall: string): void {
  for (const [index, { id }] of game.state.orders.entries()) {
    const { task } = orderOf(game.pack, id);
    if (task.kind === 'crossing' && task.landfall === landfall) game.edit('orders', index).met = true;
  }
}

function expeditionFor({ state, pack }: Context, id: string): Block | undefined {
  const { task } = orderOf(pack, id);
  if (task.kind !== 'garrison' && task.kind !== 'alliance') return undefined;
  return blocksAt(state, 'british', offPort(task.port, 'inshore')).find(({ kind }) => kind === 'expedition');
}

/** Whether the British could show now that an event is fulfilled. */
export function isFulfilled(context: Context, id: string): boolean {
  const { state, pack } = context;
  const order = state.orders[indexIn(context, id)];
  if (!order) return false;
  const { task } = orderOf(pack, id);
  if (task.kind !== 'escort') return order.met || expeditionFor(context, id) !== undefined;
  return blocksAt(state, 'british', atSea(task.hex)).some(({ ships }) => ships.filter(isSound).length >= task.ships);
}

/** Settles a fulfilled event. An Expedition that did the work goes back to Start (§7.2). */
export function fulfil(game: Game, id: string): void {
  const expedition = expeditionFor(game, id);
  settleOrder(game, id, true);
  if (expedition) releaseEscort(game, expedition, true, '7.2');
}

/** The Barbary mission, if it is in play. */
export const barbaryMission = ({ state, pack }: Context): string | undefined =>
  state.orders.find(({ id }) => orderOf(pack, id).task.kind === 'barbary')?.id;

/** Algiers comes over to Britain, and Spain calls a draft (§5.2.1). */
export function winAlgiers(game: Game): void {
  settleOrder(game, must(barbaryMission(game)), true);
  takePort(game, game.pack.objectives.algiers.port, 'british');
  draftSpaniards(game);
}

/** An event is judged at the end of the turn in which it is due (§5.10). */
export const judgeOrder = procedure('judgeOrder', (game, { order: id }) => {
  if (indexIn(game, id) < 0) return;
  game.readSecret('british');
  const { task } = orderOf(game.pack, id);
  if (task.kind === 'rockets') game.next({ kind: 'rockets', order: id });
  else if (isFulfilled(game, id)) fulfil(game, id);
  else {
    settleOrder(game, id, false);
    if (task.kind === 'barbary') takePort(game, game.pack.objectives.algiers.port, 'allied');
    // §22.3.3: St Cyr takes Naples from the land.
    if (task.kind === 'garrison') conquer(game, task.port);
    if (task.kind === 'crossing' && task.tension) raiseTension(game);
  }
});

function rocketTargets(context: Context): string[] {
  const { state } = context;
  return idsOf(context.pack.ports.list).filter(
    (port) =>
      state.holders[port] === 'allied' &&
      isEuropean(context, port) &&
      blocksAt(state, 'british', offPort(port, 'inshore')).some(isFleet),
  );
}

/** Wrecks some manned ships at random. In a major port they go straight into Ordinary, damaged. */
function burn(game: Game, port: string, count: number): void {
  const harbour = harbourOf(game.state, port);
  game.readSecret('allied');
  const hit = drawUnseen(
    game,
    { label: 'a ship that the rockets wreck', rule: '5.10' },
    idsOf(harbour.ships.filter(canFight)),
    count,
  );
  if (hit.length === 0) return;
  const burnt = hit.map((id): Ship => ({ id, condition: 'wrecked' }));
  const ships = [...harbour.ships.filter(({ id }) => !hit.includes(id)), ...burnt];
  game.tell('allied', { type: 'shipsHit', rule: '5.10', side: 'allied', ships: burnt });
  layUp(game, port, { ...harbour, ships });
}

/** Sir Sidney Smith fires his rockets into a port, and fails only if no fleet is Inshore at any. */
export const rockets = decision('rockets', {
  takes: ['bombard', 'done'],
  ask: () => ({
    player: 'british',
    kind: 'rockets',
    rule: '5.10',
    prompt: "Choose a port for Congreve's rockets, if one is in range.",
  }),
  offers(context, _frame, player) {
    const ports = rocketTargets(context);
    return ports.length > 0 ? ports.map((port) => ({ type: 'bombard', player, port })) : [done(player)];
  },
  refuse: (_context, _frame, { type }) => refusal(type === 'bombard' ? 'NOT_INSHORE' : 'MUST_BOMBARD'),
  answer(game, { order }, action) {
    const { task } = orderOf(game.pack, order);
    if (action.type === 'bombard' && task.kind === 'rockets') {
      const roll = game.roll({ die: 'd6', label: "Congreve's rockets", rule: '5.10' });
      const count = task.wrecks[roll.total - 1] ?? 0;
      game.emit({ type: 'orderRolled', rule: '5.10', order, port: action.port, roll, success: count > 0 });
      burn(game, action.port, count);
    }
    settleOrder(game, order, action.type === 'bombard');
  },
});
