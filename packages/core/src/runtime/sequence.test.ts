import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, test } from 'vitest';
import { memo, nearestFrame } from '../authoring/index.js';
import { diceFromSeed, KeyedStream } from '../dice/stream.js';
import { autoplay } from '../index.js';
import { engine } from '../sample/engine.js';
import { fire, loading, pass, readyToFire, setup, withFrames } from '../sample/play.js';
import { applyScripted, playUntil } from '../testing/index.js';

const { applyAction, applyActions, createGame, legalActions, pendingDecisions, viewFor } = engine;
const asked = (state) => pendingDecisions(state).map(({ player, kind }) => `${player} ${kind}`);

describe('interruptions', () => {
  test('a reaction comes before the shot, changes it, and hands back to the firer', () => {
    const declared = applyAction(readyToFire(), fire);
    expect(asked(declared)).toEqual(['blue reaction']);
    expect(nearestFrame(declared, 'shot')).toMatchObject({ braced: false });
    const after = applyScripted(engine, declared, { type: 'brace', player: 'blue' }, [6]);
    expect(after.events.at(-1)).toMatchObject({
      roll: { dice: [6], modifiers: [{ reason: 'braced', value: -2 }], total: 4 },
      hits: 1,
    });
    expect(asked(after)).toEqual(['red orders']);
  });

  test('what may be done at any time is offered last, and leaves the question open', () => {
    const state = readyToFire('carpenter');
    const repair = { type: 'repair', player: 'red', ship: 'hornet' };
    expect(legalActions(state, 'red').at(-1)).toEqual(repair);
    const after = applyAction(state, repair);
    expect([after.ships[1].hull, asked(after), after.agenda]).toEqual([5, ['red orders'], state.agenda]);
  });

  test('a frame whose premise has gone is skipped', () => {
    const state = readyToFire();
    expect(asked(applyAction({ ...state, hands: { red: [], blue: [] } }, fire))).toEqual(['chance roll']);
  });

  test('rules that never ask anyone are stopped', () => {
    const endless = withFrames({ turn: () => ({ run: (game) => game.next({ kind: 'turn' }) }) });
    expect(() => endless.createGame(setup)).toThrow(/frames without a decision, last turn/);
  });
});

describe('sealed choices', () => {
  const start = createGame(setup);

  test('only the owner sees a pick, and the other side learns only who has finished', () => {
    const picked = applyAction(start, loading[0]);
    expect(viewFor(picked, 'red').picks).toEqual([loading[0]]);
    expect(viewFor(picked, 'blue')).toEqual({ ...viewFor(start, 'blue'), events: [] });
    expect(viewFor(applyAction(picked, loading[1]), null).pending).toEqual([{ player: 'blue' }]);
  });

  test('any interleaving gives the same save', () => {
    const save = (order) =>
      engine.saveGame(
        applyActions(
          start,
          order.map((index) => loading[index]),
        ),
      );
    expect(save([2, 0, 3])).toBe(save([0, 2, 3]));
    expect(save([2, 3, 0, 1])).toBe(save([0, 1, 2, 3]));
    expect(applyActions(start, loading)).toMatchObject({ loaded: ['wasp', 'lark'], picks: null });
  });
});

describe('manual dice', () => {
  test('each face and each physical piece is one action of the chance seat', () => {
    const start = createGame({ ...setup, dice: 'manual' });
    expect(legalActions(start, 'chance').map(({ piece }) => piece)).toEqual(engine.pack.cards);
    expect(pendingDecisions(start)).toEqual([
      {
        player: 'chance',
        kind: 'draw',
        rule: '1.1',
        prompt: "Draw for red's card.",
        secret: true,
        id: 'prompt.draw',
        params: { label: { id: 'roll.card', params: { side: 'red' } } },
        roll: 'card',
        label: "red's card",
      },
    ]);
    const rolling = applyActions(readyToFire(), [fire, pass]);
    expect(legalActions(rolling, 'chance').map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(viewFor(rolling, 'red').pending).toEqual([{ player: 'chance' }]);
    expect(viewFor(rolling, 'chance').pending[0].prompt).toBe("Roll a d6 for wasp's shot.");
  });

  test('a step that lacks its second roll shows nothing of its first', () => {
    const start = createGame({ ...setup, dice: 'manual' });
    const half = applyAction(start, legalActions(start, 'chance')[0]);
    expect([half.hands, half.events]).toEqual([{ red: [], blue: [] }, []]);
  });

  test('given the same results, they play the same game as seeded dice', () => {
    const generator = new KeyedStream(diceFromSeed(setup.seed));
    const roll = (state) => {
      const offers = legalActions(state, 'chance');
      return offers.length > 0 ? roll(applyAction(state, offers[uniformInt(generator, 0, offers.length - 1)])) : state;
    };
    let manual = roll(createGame({ ...setup, dice: 'manual' }));
    for (const { action, state } of autoplay(engine, createGame(setup))) {
      manual = roll(applyAction(manual, action));
      expect({ ...manual, dice: null, events: [] }).toEqual({ ...state, dice: null, events: [] });
    }
    expect(manual.outcome).not.toBeNull();
  });
});

describe('the end', () => {
  test('turnLimit scores the game as it stands after that turn', () => {
    const { state } = playUntil(engine, createGame({ ...setup, turnLimit: 2 }), engine.outcome, { players: 'last' });
    expect(state).toMatchObject({ turn: 2, agenda: [], outcome: { rule: '5' } });
    expect(engine.describeEvent(viewFor(state, null), state.events.at(-1))).toBe(state.outcome.reason);
  });

  test('either side may concede at any moment, even while dice are awaited', () => {
    const over = engine.concede(applyActions(readyToFire(), [fire, pass]), 'red');
    expect(engine.outcome(engine.loadGame(engine.saveGame(over)))).toEqual({
      winner: 'blue',
      reason: 'The Red player conceded.',
      id: 'outcome.conceded',
      params: { player: 'red' },
      rule: '5',
      scores: { red: 8, blue: 8 },
    });
    expect(pendingDecisions(over)).toEqual([]);
    expect(() => engine.concede(over, 'blue')).toThrow('The game is over.');
    expect(() => engine.concede(readyToFire(), 'chance')).toThrow(/no seat "chance"/);
  });
});

describe('copy-on-write', () => {
  test('a step shares all that it does not change', () => {
    const before = applyAction(readyToFire(), fire);
    const after = applyScripted(engine, before, pass, [6]);
    expect([before.ships[2].hull, after.ships[2].hull]).toEqual([4, 1]);
    expect(after.ships[0]).toBe(before.ships[0]);
    expect(after.hands).toBe(before.hands);
  });

  test('memo remembers settled objects, and never one that is being edited', () => {
    let calls = 0;
    const hull = memo((ship) => ++calls && ship.hull);
    const seen = [];
    const run = (game) => {
      for (const value of [3, 2]) {
        game.edit('ships', 0).hull = value;
        seen.push(hull(game.state.ships[0]));
      }
      game.next({ kind: 'orders', side: 'red' });
    };
    const [ship] = withFrames({ turn: () => ({ run }) }).createGame(setup).ships;
    expect([...seen, hull(ship), hull(ship), calls]).toEqual([3, 2, 2, 2, 3]);
  });
});

test('a private event has one form for its seat and another for the rest, with no marks on either', () => {
  const state = readyToFire('blank', 'brace');
  const drew = (side, card) => ({ type: 'drew', rule: '1.1', side, card });
  expect(viewFor(state, 'red').events).toStrictEqual([drew('red', 'blank'), drew('blue', null)]);
  expect(viewFor(state, null).events).toStrictEqual([drew('red', null), drew('blue', null)]);
});
