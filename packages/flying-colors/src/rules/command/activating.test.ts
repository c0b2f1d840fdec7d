import { must } from '@age-of-sail/core/authoring';
import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { flag, ship } from '../../testing/battles.js';
import { Table, table } from '../../testing/shortcuts.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };

const declaring = (terms: object) =>
  table({ red: line, redSide: red([flag('a')]), blueSide, at: 'commands', ...terms });

const rolled = (t: Table, rolls = {}) => t.do('done').do('done', {}, rolls);

/** Turn 2, with every red ship but the flagship out of command. */
const scattered = (terms: object) =>
  table({ red: line, redSide: red([flag('a')], 2), blueSide, turn: 2, at: 'commands', ...terms }).idleUntil(
    'activate',
    { initiative: [5, 0] },
  );

test('§3.5 the winner may hand over the first activation, which the other side must take', () => {
  const t = rolled(declaring({}), { initiative: [9, 0] }).do('pass');
  expect([t.asked.player, t.refusal('pass')]).toEqual(['blue', 'CANNOT_PASS']);
});

test('§3.5 the ships of a command all act, in any order and once each, before the other side', () => {
  const t = rolled(declaring({}), { initiative: [9, 0] })
    .activate('c')
    .sail('ahead', 'backSails', 'ahead', 'backSails', 'ahead', 'endActivation');
  expect(t.offers('activateShip').map((it) => it.ship)).toEqual(['a', 'b', 'd']);
  expect(t.refusal('activateShip', { ship: 'c' })).toBe('ALREADY_ACTIVATED');
  expect(t.refusal('activateShip', { ship: 'far' })).toBe('NOT_YOUR_SHIP');
});

test('§3.5.2 a side may pass after a lone ship, but not after a command or when the other side has finished', () => {
  const go = ['ahead', 'backSails', 'ahead', 'backSails', 'ahead', 'endActivation'] as const;
  const t = scattered({ red: [ship('a', 9, 9), ship('b', 0, 0), ship('c', -9, 0)] })
    .activate('b', { command: [0] })
    .sail(...go);
  expect(t.do('pass').asked.player).toBe('red');
  const fork = new Table(t.state);
  expect(
    fork
      .activate('a')
      .sail(...go)
      .can('pass'),
  ).toBe(false);
  expect(
    t
      .withShip('a', { activated: true })
      .activate('c', { command: [0] })
      .sail(...go)
      .can('pass'),
  ).toBe(false);
});

test('§3.5 a command cannot be left with a ship still to activate', () => {
  let state = engine.createGame({ scenario: 'cape-ortugal', seed: 'command' });
  ({ state } = playUntil(engine, state, (it) => engine.pendingDecisions(it)[0]?.kind === 'nextShip'));
  const { player } = must(engine.pendingDecisions(state)[0]);
  expect(engine.checkAction(state, { type: 'done', player })?.code).toBe('COMMAND_UNFINISHED');
});
