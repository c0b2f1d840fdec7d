import { InvalidDataError } from '@age-of-sail/core';
import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { victoryPoints } from '../index.js';
import { position } from './index.js';

const asked = (state) => engine.pendingDecisions(state)[0];
const pair = [{ id: 'victory' }, { id: 'redoutable' }];

test('an empty layout is two ships in range of each other, with the first to act', () => {
  const state = position({});
  expect([state.ships.map(({ side }) => side), asked(state)]).toMatchObject([
    ['british', 'french'],
    { player: 'british', kind: 'sail' },
  ]);
  expect(engine.loadGame(engine.saveGame(state))).toStrictEqual(state);
  expect(playUntil(engine, state, engine.outcome, { players: 'idle' }).state.outcome).not.toBeNull();
});

test('a layout is laid over a scenario, and leaves the rest of it as it was', () => {
  const { ships: before, battle } = engine.createGame({ scenario: 'trafalgar', seed: '' });
  const state = position({
    scenario: 'trafalgar',
    turn: 4,
    ships: [{ id: 'redoutable', damaged: true }],
    weather: 'breezy',
    at: 'activate',
  });
  expect(state.ships.filter(({ damaged }) => damaged).map(({ id }) => id)).toEqual(['redoutable']);
  expect(state.ships.map(({ bow }) => bow)).toEqual(before.map(({ bow }) => bow));
  expect([state.turn, state.battle]).toEqual([4, { ...battle, weather: 'breezy' }]);
});

test('§3.9.3 a side that has lost a ship makes break checks, unless the layout says that it does not', () => {
  const ships = [...pair, { id: 'bucentaure', captured: true }];
  const shaken = (sides) => position({ ships, sides }).sides.map((side) => side.shaken);
  expect([shaken([]), shaken([{ id: 'french', shaken: [] }])]).toEqual([
    [[], ['french']],
    [[], []],
  ]);
});

test('it switches on the options that its pieces need, and gives a side its bid and its seat', () => {
  const state = position({
    ships: [...pair, { id: 'fort', battery: {}, side: 'french' }],
    sides: [{ id: 'british', hand: [9, 3], seat: 'french' }],
    score: { french: 1.5 },
  });
  expect(state.options).toMatchObject({ batteries: true, initiativeCards: true });
  expect([state.hands[0].held, asked(state).player]).toEqual([[3, 9], 'french']);
  expect(victoryPoints(engine.viewFor(state, null))).toEqual({ british: 0, french: 1.5 });
});

test.each([
  [{ ships: [{ id: 'victroy' }] }, 'layout.ships[0].id: names "victroy", which is no ship of the pack'],
  [{ ships: [pair[0], pair[0]] }, 'layout.ships[1]: repeats the id'],
  [{ ships: [{ id: 'victory', hullHits: 40 }] }, 'layout.ships[0].hullHits: is more than this face'],
  [{ scenario: 'trafalgar', ships: [{ id: 'redoutable', hullHits: 40 }] }, 'layout.ships[0].hullHits: '],
  [
    { ships: pair.map((it) => ({ ...it, at: { q: 0, r: 0 } })) },
    'layout.ships[1]: puts Redoutable in hex (0, 0), where Victory is',
  ],
  [{ ships: [{ id: 'victory', at: { q: 99, r: 0 } }] }, 'layout.ships[0]: puts Victory off the map'],
  [{ ships: [{ id: 'victory', side: 'red' }] }, 'layout.ships[0].side: '],
  [{ ships: [{ id: 'victory', struck: true, captured: true }] }, 'layout.ships[0].struck: cannot go with captured'],
  [{ ships: [{ id: 'victory', damaged: true, fullSail: true }] }, 'layout.ships[0].fullSail: '],
  [{ ships: [{ id: 'victory', towedBy: 'ghost' }] }, 'layout.ships[0].towedBy: names "ghost"'],
  [{ ships: [{ id: 'victory', provokedBy: ['ghost'] }] }, 'layout.ships[0].provokedBy'],
  [
    { ships: [{ id: 'victory', command: 'redoutable' }, pair[1]] },
    'layout.ships[0].command: must name a ship of her side',
  ],
  [
    { ships: pair, links: [{ ships: ['victory', 'redoutable'], kind: 'fouled' }] },
    'layout.links[0]: must join two adjacent ships',
  ],
  [{ commanders: [{ ship: 'ghost' }] }, 'layout.commanders[0].ship: must name a ship'],
  [{ ships: pair, commanders: [{ ship: 'victory', grade: 'godlike' }] }, 'layout.commanders[0].grade: '],
  [
    { scenario: 'nile', sides: [{ id: 'dutch' }] },
    'layout.sides[0].id: names "dutch", but the sides are british and french',
  ],
  [{ scenario: 'jutland' }, 'layout.scenario: '],
  [{ sides: [{ id: 'british', hand: [3], played: [3] }] }, 'layout.sides: has a card that is in two places'],
  [
    { sides: [{ id: 'british', hand: [3] }], options: { initiativeCards: false } },
    'layout.options.initiativeCards: cannot be off',
  ],
  [{ events: [{ use: 'reload', side: 'british' }] }, 'layout.events[0].use: is over as soon as it is played'],
  [{ turn: 5, turns: 4 }, 'layout.turn: is after the last, 4'],
  [
    { ships: pair, commanders: [{ ship: 'victory' }], options: { meetingDuel: true } },
    'layout.ships: must be one or two a side',
  ],
])('an impossible layout is refused by its path: %j', (layout, fault) => {
  expect(() => position(layout)).toThrow(InvalidDataError);
  expect(() => position(layout)).toThrow(fault);
});
