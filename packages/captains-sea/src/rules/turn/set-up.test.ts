import { expect, test } from 'vitest';
import { SECTIONS } from '../../model/terms.js';
import { newTable, type Table } from '../../testing/shortcuts.js';

function clearForAction(): Table {
  const table = newTable();
  for (const [player, ship, sail, shot] of [
    ['american', 'alert', 'medium', 'chain'],
    ['british', 'bold', 'fighting', 'double'],
  ]) {
    table.act('setSail', { player, ship, sail });
    for (const section of SECTIONS) table.act('load', { player, ship, section, shot });
  }
  return table;
}
const deal = (table: Table) =>
  table
    .draw('smart-helm')
    .draw('squall')
    .draw('as-you-bear')
    .draw('damp-powder')
    .draw('damp-powder')
    .draw('three-cheers');

test('§2.0 §3.4 §3.5 §3.10 every track starts full, morale handy and the chasers loaded', () => {
  expect(newTable().ship('bold')).toMatchObject({
    x: 4,
    y: 0,
    heading: 1,
    morale: 'handy',
    rigging: 10,
    crew: 10,
    hull: { portFore: 3, portAft: 3, starboardFore: 3, starboardAft: 3 },
    chasersDue: { bow: null, stern: null },
  });
});

test('§2.0 §3.6 §3.10.2 each captain chooses his sail, and loads each section face down', () => {
  const table = deal(clearForAction());
  expect(table.state.ships.map(({ sail }) => sail)).toEqual(['medium', 'fighting']);
  const loads = table.view('american').ships.map((ship) => ship.loads.portAft);
  expect(loads).toMatchObject([
    { stage: 'loaded', shot: 'chain' },
    { stage: 'loaded', shot: null },
  ]);
});

test('§2.0 a choice is made once, and for your own ship', () => {
  const table = newTable().act('setSail', { ship: 'alert', sail: 'medium' });
  const codes = ['alert', 'bold', 'victory'].map((ship) => table.refusal('setSail', { ship, sail: 'fighting' }));
  expect(codes).toEqual(['ALREADY_CHOSEN', 'NOT_YOUR_SHIP', 'UNKNOWN_SHIP']);
});

test('§2.0 §1.7 each draws three cards; a Play Now card is discarded with no event and no reshuffle', () => {
  const table = deal(clearForAction());
  expect(table.state.sides.map(({ hand }) => hand.length)).toEqual([2, 3]);
  expect(table.state.discards).toEqual(['squall']);
  expect(table.ship('alert').rigging).toBe(10);
  expect(table.asked).toBe('american assignCrew, british assignCrew');
});
