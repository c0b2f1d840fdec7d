import { InvalidDataError } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from './index.js';
import { active, ship, type Table } from './test-support/table.js';

const sailing = () => active({ red: [ship('a', 0, 0), ship('b', -5, 0)], blue: [ship('x', 3, -1)] }).sail('backSails');

test('the wrong side, the wrong moment, an unknown ship and a shot out of arc each have their own code, rule and sentence', () => {
  const fire = { type: 'fire', player: 'red', ship: 'a', target: 'x', guns: 'starboard' };
  const wrong = [
    { ...fire, player: 'blue' },
    { type: 'board', player: 'red', ship: 'a' },
    { ...fire, target: 'ghost' },
    { ...fire, guns: 'port' },
    { ...fire, ship: 'b' },
  ];
  expect(wrong.map((action) => engine.checkAction(sailing().state, action))).toMatchObject([
    { code: 'WRONG_PLAYER', rule: '3.1' },
    { code: 'WRONG_MOMENT', rule: '3.6' },
    { code: 'UNKNOWN_SHIP', rule: '2.2.1', message: 'There is no ship "ghost" in this battle.' },
    { code: 'OUT_OF_ARC', rule: '3.7.4', message: 'x is outside the port arc of a.' },
    { code: 'NOT_ACTIVE_SHIP', rule: '3.5' },
  ]);
});

test('§3.5 a command cannot be left with a ship still to activate', () => {
  let state = engine.createGame({ scenario: 'cape-ortugal', seed: 'command' });
  ({ state } = playUntil(engine, state, (it) => engine.pendingDecisions(it)[0]?.kind === 'nextShip'));
  const { player } = must(engine.pendingDecisions(state)[0]);
  expect(engine.checkAction(state, { type: 'done', player })?.code).toBe('COMMAND_UNFINISHED');
});

test.each([
  [
    'two ships in one hex',
    (t: Table) => t.patchShip('b', { bow: { q: 0, r: 1 } }),
    'save.state.ships[1]: puts b in hex (0, 1), where a is',
  ],
  [
    'a missing active ship',
    (t: Table) => t.patch({ activation: { ...must(t.state.activation), ship: 'ghost' } }),
    'save.state.activation.ship',
  ],
  ['no activation', (t: Table) => t.patch({ activation: null }), 'must be the one activation under way'],
  ...[
    { kind: 'cardActivation', side: 'red', first: false, maySitOut: false },
    { kind: 'activationChoice', side: 'red', mayPass: false },
  ].map((frame) => [
    `${frame.kind} inside an activation`,
    (t: Table) => t.patch({ agenda: [...t.state.agenda, frame] }),
    'starts an activation inside another',
  ]),
  [
    'a card in two places',
    (t: Table) => t.patch({ hands: [{ held: [3], discarded: [3] }, t.state.hands[1]] }),
    'save.state.hands[0]',
  ],
])('a save with %s is refused, naming the place', (_, harm, message) => {
  const text = JSON.stringify({ ...JSON.parse(engine.saveGame(sailing().state)), state: harm(sailing()).state });
  expect(() => engine.loadGame(text)).toThrow(InvalidDataError);
  expect(() => engine.loadGame(text)).toThrow(message);
});

test('an unknown scenario or option lists the known ones', () => {
  expect(() => engine.createGame({ scenario: 'jutland', seed: '' })).toThrow(/trafalgar/);
  expect(() => engine.createGame({ scenario: 'nile', seed: '', options: { torpedoes: true } })).toThrow(/chaseGuns/);
});
