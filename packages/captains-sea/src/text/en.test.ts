import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, begin, type Table, times } from '../testing/shortcuts.js';

const log = (table: Table) => table.log.map((event) => table.engine.describeEvent(table.view(), event));
const buttons = (table: Table) =>
  table.offers.map((offer) => table.engine.describeAction(table.view('american'), offer));

test('a broadside reads from its order to its hits, with every die and modifier', () => {
  const table = atTheGuns({ damage: [1, 1, 1], bold: { hull: { portAft: 2 } }, hands: { american: ['smart-helm'] } });
  table.act('fire', BROADSIDE).act('discardForBonus', { card: 'smart-helm', ship: 'alert' });
  table.roll({ attack: [3, 3, 4, 5, 6, 1], defense: [5, ...times(3, 2)], damage: [1, 2, 6] });
  expect(log(table).slice(2)).toEqual([
    'Alert will fire her starboard broadside low at Bold.',
    "Alert's starboard broadside fires at Bold, aiming low with round shot at range 8: 6 dice (+6 long guns) against 4 (+4 range).",
    'The American player discards Smart Helm for a bonus.',
    "Alert's attack roll: 3, 3, 4, 5, 6, 1 (+1 handy crew on each) (+1 discard on the first 1), with 4 of 6 making 5 or more.",
    "Bold's defense roll: 5, 2, 2, 2, with 1 of 4 making 5 or more.",
    "Alert's damage roll: 1 + 2 + 6, -2 handy crew aiming low = 7.",
    'Alert scores 3 hits on Bold: 1 rigging, 1 hull and 1 crew.',
    'The odd die, 6, +1 handy crew = 7, calls for no morale check aboard Bold.',
    'Bold takes 1 rigging hit.',
    'Bold takes hull hits: 1 on the port fore section.',
    'Bold loses 1 crew point.',
    "Alert's guns lay 8 points of smoke.",
  ]);
});

test('buttons say what a maneuver costs, and what passing means', () => {
  expect(buttons(begin('impulses', { alert: { activations: [12] } }))).toEqual([
    'Alert: advance (2 MP), with Strain 1.',
    'Alert: advance (2 MP), with Strain 2.',
    'Alert: back sail (1 MP).',
  ]);
  expect(buttons(begin('bonusMove').act('pass'))[0]).toBe('Make no bonus move.');
});

test('a prompt for real dice says what they are for', () => {
  const { engine, state } = begin('initiative');
  expect(engine.pendingDecisions(state)[0].prompt).toBe("Roll a d6 for Alert's initiative.");
});
