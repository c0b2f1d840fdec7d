import { expect, test } from 'vitest';
import { alongside, atTheGuns, BROADSIDE, begin, loading, NO_CHASERS, Table, times } from './testing/shortcuts.js';

const NEW_FIELDS = ['alsoClose', 'contrary', 'oddDie'];

/** The table's game as format 1 stored it, opened again. */
function reopened({ engine, state }: Table, change = (_old) => {}): Table {
  const old = JSON.parse(JSON.stringify(state, (key, value) => (NEW_FIELDS.includes(key) ? undefined : value)));
  for (const frame of old.agenda) delete frame.enemy;
  change(old);
  return new Table(engine, engine.loadGame(JSON.stringify({ format: 1, game: 'captains-sea', state: old })));
}

test.each([
  ['low', 0],
  ['low', 1],
  ['high', 2],
  ['high', 3],
])('§1.7.3 a damage roll aimed %s keeps its %i discards on the same dice', (aim, discards) => {
  const cards = ['as-you-bear', 'damp-powder', 'smart-helm', 'wet-the-sails'];
  const table = atTheGuns({ hands: { american: cards } }).act('fire', { ...BROADSIDE, aim });
  table
    .act('pass')
    .roll({ attack: times(6, 6) })
    .act('pass')
    .roll({ defense: times(4, 1) });
  for (const card of cards.slice(0, discards)) table.act('discardForBonus', { card, ship: 'alert' });
  expect(reopened(table).state).toEqual(table.state);
});

test('§11.5 a check for fire keeps the real dice rolled so far', () => {
  const table = atTheGuns({ fireDice: 2 })
    .act('fire', BROADSIDE)
    .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3], fireAboard: [1] });
  const opened = reopened(table, (old) =>
    old.agenda.splice(-1, 1, { kind: 'attack', attack: 0, step: 'checkForFire' }),
  );
  expect(opened.roll({ fireAboard: [6] }).ship('bold').onFire).toBe(true);
});

test('§9.2.1 the choice of a side names the enemy in the square', () => {
  const bold = { x: 0, y: -1, activations: [12], plot: { maneuver: 'advance', cost: 2, paid: 1 } } as const;
  const table = begin('impulses', { bold, wind: 2 });
  expect([table.asked, reopened(table).state]).toEqual(['american passingSide', table.state]);
});

test('§12.0 ships that had just grappled still lose the rest of that turn', () => {
  const alert = { chasersDue: { bow: 1, stern: null }, loads: { portFore: loading('round', 6) } };
  const opened = reopened(begin('impulses', alongside({ alert, bold: NO_CHASERS })), (old) => {
    for (const ship of old.ships) ship.grapple = 'grappled';
  });
  expect([opened.asked, opened.ship('alert').loads.portFore.due]).toEqual(['american board', 6]);
});

test('§11.4.10 a question of hull hits that now has one answer is settled', () => {
  const table = atTheGuns({ damage: [0, 1, 0] })
    .act('fire', BROADSIDE)
    .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3] });
  const opened = reopened(table, (old) => Object.assign(old.agenda.at(-1), { hits: 2 }));
  expect([opened.asked, opened.ship('bold').hull]).toMatchObject(['american load', { portFore: 2, portAft: 2 }]);
});
