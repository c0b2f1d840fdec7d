import { autoplay, createRandom } from 'age-of-sail/core';
import { ordersSchema } from 'age-of-sail/core/host';
import { describe, expect, test } from 'vitest';
import { standingOrders } from '../../packages/1805-sea-of-glory/src/computer/standing-orders.js';
import { BATTLE, choiceAt, DUEL, engines, glance, hosted, kindOf, move, notesIn, SHORT } from './support.js';

const NO_CARDS = { type: 'answer', kinds: ['cards'], answers: [{ type: 'pass' }] };
const isAskedFor = (kind, player) => (look) => kindOf(look) === kind && look.view.player === player;
const orderedIn = ({ log }) => log.flatMap(({ event }) => (event.type === 'hostNote' && event.action) || []);

describe('a fixed answer', () => {
  test('plays no card this turn, shows that in its own log alone, and then ends', async () => {
    const { players, seats, spectator, playUntil } = await hosted(DUEL);
    await seats[0].setOrders([{ ...NO_CARDS, lastTurn: 1 }]);
    await playUntil(isAskedFor('cards', players[0]));
    const look = await seats[0].look();
    expect([look.view.turn, look.orders, notesIn(look).at(-1)]).toEqual([2, [], 'orderEnded']);
    expect(look.log.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^Your standing order answered for you: [A-Z].*\.$/),
    );
    expect([notesIn(await seats[1].look()), notesIn(await spectator.look())]).toEqual([[], []]);
  });

  test('answers the question that is open, and ends at a public event', async () => {
    const { players, seats, playUntil } = await hosted(DUEL);
    await playUntil(isAskedFor('cards', players[0]));
    expect(notesIn(await seats[0].setOrders([{ ...NO_CARDS, stopOn: ['impulseBegan'] }]))[0]).toBe('orderAnswered');
    await playUntil(({ view }) => view.events.some(({ type }) => type === 'impulseBegan'));
    expect((await glance(seats[0])).orders).toEqual([]);
  });

  test('that is not on offer still answers, or the pause would show what is not in the hand', async () => {
    const { players, seats, playUntil } = await hosted(DUEL);
    await seats[0].setOrders([{ ...NO_CARDS, answers: [{ type: 'playCard', card: 'not held' }] }]);
    expect(await playUntil(isAskedFor('cards', players[0]))).toBeNull();
    expect(new Set(notesIn(await seats[0].look()))).toEqual(new Set(['answerNotOffered']));
  });

  test('returns fire at the hull from the ship that is fired on, and leaves his own shots to the player', async () => {
    const { engine, playUntil } = await hosted({ ...BATTLE, scenario: 'minorca', turnLimit: 6 });
    const targetOf = ({ view }) => view.events.findLast(({ type }) => type === 'shotDeclared')?.target;
    const isSecondChoice = (look) => look.legal.findIndex(({ ship }) => ship === targetOf(look)) > 0;
    const seat = await playUntil((look) => kindOf(look) === 'defensiveFire' && isSecondChoice(look));
    const asked = await glance(seat);
    expect(orderedIn(await seat.setOrders(engine.standingOrders.recommended))).toMatchObject([
      { type: 'fire', ship: targetOf(asked) },
      { type: 'shoot', ship: targetOf(asked), aim: 'hull' },
    ]);
    expect(await playUntil(isAskedFor('aim', asked.view.player))).toBe(seat);
  });

  test('with a condition answers only while that holds', async () => {
    const { engine, players, seats } = await hosted({ ...SHORT[2], turnLimit: 7 });
    await seats[0].setOrders(engine.standingOrders.recommended);
    const [movers, ordered, random] = [new Set(), [], createRandom('any way')];
    // Random fleets blunder into each other, where the computer's keep apart.
    while (movers.size === 0 || ordered.length === 0) {
      const looks = await Promise.all(seats.map(glance));
      const asked = looks.findIndex(({ legal }) => legal.length > 0);
      if (isAskedFor('search', players[0])(looks[asked])) movers.add(looks[asked].view.move.side);
      await move(seats[asked], ({ legal }) => random.pick(legal));
      const since = await seats[0].look({ since: looks[0].cursor });
      ordered.push(...orderedIn(since).filter(({ type }) => type === 'search'));
    }
    expect(movers).toEqual(new Set([players[0]]));
    expect(ordered).toContainEqual({ type: 'search', player: players[0], choice: 'fight' });
  });
});

test('a kind of question can be left to the computer', async () => {
  const { seats } = await hosted(DUEL);
  const look = await seats[0].setOrders([{ type: 'computer', kinds: ['setup'] }]);
  expect([new Set(notesIn(look)), look.legal, look.canUndo]).toEqual([new Set(['computerAnswered']), [], false]);
});

describe('a queue', () => {
  /** The moves that the first seat makes by hand in the first turn. */
  async function rehearsal() {
    const { players, seats, playUntil } = await hosted(DUEL);
    const moves = [];
    await playUntil((look) => {
      if (look.view.turn === 1 && look.view.player === players[0])
        moves.push({ kind: kindOf(look), action: choiceAt(look) });
      return look.view.turn > 1;
    });
    return { moves, view: (await glance(seats[0])).view };
  }

  test('makes each move when its question comes', async () => {
    const { moves, view } = await rehearsal();
    const { seats, playUntil } = await hosted(DUEL);
    await seats[0].setOrders([{ type: 'queue', moves, stopOn: [] }]);
    await playUntil((look) => look.view.turn > 1);
    const look = await seats[0].look();
    expect([orderedIn(look), look.view.ships, look.orders]).toEqual([
      moves.map(({ action }) => action),
      view.ships,
      [],
    ]);
  });

  test('is stopped by an undo, which takes its moves back with the move before them', async () => {
    const { moves } = await rehearsal();
    const { seats } = await hosted(DUEL);
    await move(seats[0]);
    const queue = { type: 'queue', moves: [moves[1], moves[2], { ...moves[3], kind: 'bid' }] };
    expect((await seats[0].setOrders([queue])).view.picks).toHaveLength(3);
    const look = await seats[0].undo();
    expect([look.view.picks, look.orders, notesIn(look)]).toEqual([[], [], ['moveUndone', 'queueStopped']]);
  });

  test("stops at one of the game's alarms", async () => {
    const { moves } = await rehearsal();
    const { engine, seats, playUntil } = await hosted(DUEL);
    const late = { ...moves[0], kind: 'bid' };
    expect((await seats[0].setOrders([{ type: 'queue', moves: [late], lastTurn: 99 }])).orders).toHaveLength(1);
    await playUntil();
    const events = (await seats[0].look()).log.map(({ event }) => event);
    const [alarm, stop] = [
      ({ type }) => engine.standingOrders.alarms.includes(type),
      ({ id }) => id === 'queueStopped',
    ].map((test) => events.findIndex(test));
    expect(alarm).toBeGreaterThan(0);
    expect(stop).toBeGreaterThan(alarm);
    expect(events.slice(alarm, stop).filter(({ type }) => type === 'turnBegan').length).toBeLessThan(2);
  });

  test('stops at a move that is not on offer, and a repeat of the request does not start it again', async () => {
    const { moves } = await rehearsal();
    const { seats } = await hosted(DUEL);
    const orders = [{ type: 'queue', moves: [moves[0], moves[0], moves[1]] }];
    await seats[0].setOrders(orders, { requestId: 'queue' });
    await seats[0].setOrders(orders, { requestId: 'queue' });
    const look = await seats[0].look();
    expect([notesIn(look), look.view.picks, look.orders]).toEqual([
      ['queueMoved', 'queueBlocked'],
      [moves[0].action],
      [],
    ]);
  });
});

test.each([
  [{ ...NO_CARDS, kinds: [] }, 'orders[0].kinds'],
  [{ ...NO_CARDS, kinds: ['cards', 'crads'] }, 'orders[0].kinds[1]'],
  [{ ...NO_CARDS, after: ['crads'] }, 'orders[0].after[0]'],
  [
    { type: 'queue', moves: [{ kind: 'crads', action: { type: 'pass', player: 'american' } }] },
    'orders[0].moves[0].kind',
  ],
  [{ ...NO_CARDS, when: 'iHoldACard' }, 'orders[0].when'],
  [{ ...NO_CARDS, stopOn: ['sunrise'] }, 'orders[0].stopOn[0]'],
  [{ ...NO_CARDS, answers: [{ type: 'decline' }] }, 'orders[0].answers[0]'],
  [{ ...NO_CARDS, answers: [{ type: 'fire', at: 'hull' }] }, 'orders[0].answers[0]'],
  [
    { type: 'queue', moves: [{ kind: 'cards', action: { type: 'pass', player: 'nobody' } }] },
    'orders[0].moves[0].action.player',
  ],
  [{ ...NO_CARDS, answers: [{ type: 'pass', long: 'x'.repeat(60_000) }] }, 'orders'],
])('a bad order is refused with its path, and the old ones stand (%#)', async (order, path) => {
  const { seats } = await hosted(DUEL);
  await seats[0].setOrders([NO_CARDS]);
  await expect(seats[0].setOrders([order])).rejects.toMatchObject({ name: 'InvalidDataError', path });
  expect((await glance(seats[0])).orders).toEqual([NO_CARDS]);
});

test('an answer with a value that no offer could have is refused, or the computer would aim for him', async () => {
  const { seats } = await hosted(BATTLE);
  const aimAt = (aim) => seats[0].setOrders([{ type: 'answer', kinds: ['aim'], answers: [{ type: 'shoot', aim }] }]);
  await expect(aimAt('Hull')).rejects.toMatchObject({ name: 'InvalidDataError', path: 'orders[0].answers[0].aim' });
  for (const aim of ['hull', { sameAs: 'aim' }]) expect((await aimAt(aim)).orders).toHaveLength(1);
});

test.each(engines)("$game's recommended orders have titles, and its alarms are events", (engine) => {
  const { recommended, titles, alarms } = engine.standingOrders;
  const { eventSchema } = engine;
  expect(ordersSchema.parse(recommended)).toEqual(recommended);
  expect(new Set(recommended.map(({ id }) => id))).toEqual(new Set(Object.keys(titles)));
  expect(alarms.filter((type) => eventSchema.safeParse({ type }).error.issues[0].path[0] === 'type')).toEqual([]);
});

test("1805's conditions hold only where a side may finish, and has nothing or only its blockade to move", () => {
  const engine = engines.find(({ game }) => game === '1805-sea-of-glory');
  const { conditions } = standingOrders;
  const held = new Set();
  const start = engine.createGame({ scenario: 'campaign', seed: 'conditions', turnLimit: 12 });
  for (const { state } of autoplay(engine, start, { players: 'computer' })) {
    const [{ player, kind } = {}] = engine.pendingDecisions(state);
    if (kind !== 'windMove' && kind !== 'bonusMove') continue;
    const legal = engine.legalActions(state, player);
    const holds = (name) => conditions[name](engine.viewFor(state, null), player, engine.pack) && !!held.add(name);
    if (Object.keys(conditions).filter(holds).length > 0) expect(legal).toContainEqual({ type: 'done', player });
    if (holds('nothingAfloat')) expect(legal.filter(({ type }) => type === 'activate')).toEqual([]);
    if (holds('nothingToMove')) expect(legal.filter(({ type, block }) => type === 'sortie' && !block)).toEqual([]);
  }
  expect(held).toEqual(new Set(Object.keys(conditions)));
});
