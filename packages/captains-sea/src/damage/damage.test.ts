import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, begin, type Layout, times } from '../test-support/table.js';

const hit = (layout: Layout) =>
  atTheGuns(layout)
    .act('fire', BROADSIDE)
    .dice(...times(6, 6), ...times(4, 1), 3, 3, 3);
const marked = (table) => table.log.filter(({ type }) => type.endsWith('Hit'));

test('§3.8 §3.9 §11.4.10 only the hits that a track can take are marked', () => {
  expect(
    marked(
      hit({
        damage: [3, 2, 3],
        bold: { rigging: 1, crew: 2, hull: { portFore: 0, portAft: 1, starboardFore: 0, starboardAft: 0 } },
      }),
    ),
  ).toMatchObject([
    { type: 'riggingHit', hits: 1 },
    { type: 'hullHit', hits: { portFore: 0, portAft: 1 } },
    { type: 'crewHit', hits: 2 },
  ]);
  const wreck = { rigging: 0, crew: 0, hull: { portFore: 0, portAft: 0, starboardFore: 0, starboardAft: 0 } };
  expect(marked(hit({ damage: [1, 1, 1], bold: wreck }))).toEqual([]);
});

test('§11.4.10 between equal sections the defender places a single hit, on his own ship', () => {
  const table = hit({ damage: [0, 1, 0] });
  expect(table.offers).toMatchObject([{ hits: { portFore: 1, portAft: 0 } }, { hits: { portFore: 0, portAft: 1 } }]);
  expect(table.refusal('placeHits', { ...table.offers[0], ship: 'alert' })).toBe('WRONG_SHIP');
});

test('§3.9 nobody is asked while melee points remain, or when one task has all the crew', () => {
  const spare = hit({ damage: [0, 0, 1], bold: { crew: 3, tasks: { sailing: 1, starboardAftGuns: 1 } } });
  expect([spare.asked, spare.events('taskReduced')]).toEqual(['american load', []]);
  const single = hit({ damage: [0, 0, 2], bold: { crew: 3, tasks: { starboardAftGuns: 3 } } });
  expect([single.asked, single.ship('bold').tasks.starboardAftGuns]).toEqual(['american load', 1]);
});

test('§3.9 each point lost beyond the melee points is a choice of its own', () => {
  const table = hit({ damage: [0, 0, 2], bold: { crew: 4, tasks: { riggingChange: 2, starboardAftGuns: 2 } } });
  expect(table.offers).toMatchObject([{ task: 'starboardAftGuns' }, { task: 'riggingChange' }]);
  expect(table.refusal('loseCrew', { ship: 'alert', task: 'riggingChange' })).toBe('WRONG_SHIP');
  for (const task of ['riggingChange', 'starboardAftGuns']) table.act('loseCrew', { ship: 'bold', task });
  expect(table.ship('bold').tasks).toMatchObject({ riggingChange: 1, starboardAftGuns: 1 });
});

test('§3.9 §11.4.11 the check for a red box comes before the check for the broadside', () => {
  const cards = { bold: { redBoxes: [{ box: 9, penalty: 2 }] } };
  const table = hit({ cards, damage: [0, 0, 1], moraleDice: 1 }).dice(3, 3);
  expect([table.results('morale'), table.ship('bold').morale]).toEqual([[2, 3], 'fair']);
});

test('§3.4 a card lifts morale no higher than handy', () => {
  const cheer = {
    id: 'cheer',
    title: 'Cheer',
    text: 'Up three.',
    copies: 2,
    type: 'hold',
    effect: { op: 'raiseMorale', by: 3 },
  } as const;
  const bridgeDeck = { source: { kind: 'reconstructed', note: 'For this test.' }, cards: [cheer] } as const;
  const table = begin('housekeeping', {
    pack: { bridgeDeck },
    alert: { morale: 'fair' },
    hands: { american: ['cheer'] },
  });
  expect(table.act('playCard', { card: 'cheer', ship: 'alert' }).ship('alert').morale).toBe('handy');
});

test('§11.4.10 one broadside can go through a sound side and strike all four sections', () => {
  const table = hit({ damage: [0, 8, 0], bold: { hull: { starboardAft: 2 } } });
  expect(table.ship('bold').hull).toEqual({ portFore: 0, portAft: 0, starboardFore: 2, starboardAft: 1 });
});
