import { expect, test } from 'vitest';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

const duel = (option: string) => start('bec-du-raz', { [option]: true });
const underWay = (option: string) =>
  duel(option).idleUntil('chooseCard', option === 'meetingDuel' ? { defenderArea: [5] } : {});

test('§5.0 §5.3 §5.5 a duel brings in cards, manoeuvres and fire at moving ships, and has no turn limit', () => {
  const { options, battle } = duel('meetingDuel').state;
  expect([options, battle.turns]).toMatchObject([
    { fireAtMovingShips: true, initiativeCards: true, maneuvers: true, meetingDuel: true },
    null,
  ]);
  expect(start('goza-de-candia', { meetingDuel: true }).state.battle.turns).toBe(20);
});

test('§5.0 a battle with commanders or larger fleets is no duel, and the two kinds cannot go together', () => {
  expect(start('cape-ortugal', { meetingDuel: true }).state.battle.duel).toBeNull();
  expect(() => start('bec-du-raz', { meetingDuel: true, chaseDuel: true })).toThrow(/cannot be used with chaseDuel/);
});

test('§5.3 §5.4 there are no commands and no out-of-command option, but a ship without a card is out of command', () => {
  const t = underWay('meetingDuel');
  expect(t.events.some(({ type }) => type === 'commandFormed')).toBe(false);
  expect(
    new Table(t.state).deal([], [], 'british').withShip('mars-gb', { command: null }).can('useOutOfCommandOption'),
  ).toBe(false);
  expect(
    t.hold([], [12]).do('chooseCard').do('chooseOrder', { first: false }).do('useOutOfCommandOption').state.activation
      ?.failedCheck,
  ).toBe(true);
});
