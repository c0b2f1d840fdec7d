import { oddsFor } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { alongside, begin, loading, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const alert = { ship: 'alert' };
const bold = { ship: 'bold' };

const grappled = (own: ShipChanges, hers: ShipChanges, layout: Setting = {}) =>
  begin(
    'melee',
    alongside({ ...layout, alert: { morale: 'fair', ...own }, bold: { morale: 'fair', ...hers } }, 'grappled'),
  );
const round = (crews: number[], fighting: number[]) =>
  grappled({ crew: crews[0] }, { crew: crews[1] })
    .act('board', alert)
    .act('splitCrew', { ...alert, fighting: fighting[0] })
    .act('splitCrew', { ...bold, fighting: fighting[1] });

test('§15.0 the initiative player may board, and then the other; with no melee there is still no bonus move', () => {
  const table = grappled({}, {});
  expect([table.asked, table.act('pass').asked, table.act('pass').asked]).toEqual([
    'american board',
    'british board',
    'american disengage',
  ]);
  expect(grappled({ crew: 1, tasks: { sailing: 1 } }, {}).asked).toBe('british board');
});

test('§15.0 §21.4 a melee is followed by housekeeping, with no bonus move for a captor or a third ship', () => {
  const table = grappled({}, { crew: 0 }, { dash: {} }).act('board', alert);
  expect(table.state.phase).toBe('housekeeping');
  expect(grappled({}, {}, { dash: {} }).act('pass').act('pass').asked).toBe('british bonusMove');
});

test('§15.0 §18.0 a defender with no melee points left is captured, and hits beyond them are lost', () => {
  const table = grappled({ crew: 3 }, { crew: 4, tasks: { portAftGuns: 3 } })
    .act('board', alert)
    .act('splitCrew', { ...alert, fighting: 3 });
  expect(table.roll({ melee: [6, 6, 6, 1] }).ship('bold')).toMatchObject({ fate: 'captured', crew: 3 });
  expect(table.state.outcome).toMatchObject({ rule: '15.0', scores: { american: 7 + 10 } });
});

test('§15.0 a defender who had none is captured as soon as she is boarded', () => {
  expect(
    grappled({}, { crew: 1, tasks: { sailing: 1 } })
      .act('board', alert)
      .ship('bold').fate,
  ).toBe('captured');
});

test('§15.0 an attacker with no melee points left is repulsed, and is not boarded in return', () => {
  const table = grappled({ crew: 2, tasks: { sailing: 1 } }, { crew: 1 })
    .act('board', alert)
    .roll({ melee: [4, 5] });
  expect([table.events('meleeEnded')[0].why, table.asked]).toEqual(['repulsed', 'american disengage']);
});

test('§15.0 each question is about one ship, and is refused for the other', () => {
  expect(grappled({}, {}).refusal('board', bold)).toBe('WRONG_SHIP');
  expect(
    grappled({}, {})
      .act('board', alert)
      .refusal('splitCrew', { ...bold, fighting: 1 }),
  ).toBe('WRONG_SHIP');
  const table = round([3, 2], [2, 2]).roll({ melee: [5, 1, 5, 1] });
  expect(table.offers).toMatchObject([{ die: 1 }, { type: 'done' }]);
  expect(table.refusal('support', { ...bold, die: 1 })).toBe('WRONG_SHIP');
  expect(table.act('done').refusal('board', bold)).toBe('WRONG_SHIP');
  expect(table.act('pass').events('meleeEnded')).toMatchObject([{ ...alert, why: 'brokeOff' }]);
});

test('§21.4 §15.0 a capture frees the captor, and the game goes on against the other ship', () => {
  const table = grappled({}, { crew: 0 }, { dash: {} }).act('board', alert);
  expect([table.state.outcome, table.state.melee, table.ship('alert').grapple]).toEqual([null, null, null]);
});

test("§15.0 a long run of even rounds leaves going on to the attacker's choice", () => {
  const table = grappled({ crew: 1 }, { crew: 1 });
  for (let rounds = 0; rounds < 30; rounds++) table.act('board', alert).roll({ melee: [4, 4] });
  expect(
    table
      .act('board', alert)
      .roll({ melee: [5, 4] })
      .ship('bold').fate,
  ).toBe('captured');
});

test('§15.0 crews that cannot hurt each other are parted after a hundred rounds, so that the turn ends', () => {
  const helpless = { crew: 1, quality: 'green', morale: 'unfit' } as const;
  const table = grappled(helpless, helpless);
  for (let rounds = 0; rounds < 100; rounds++) table.act('board', alert).roll({ melee: [6, 6] });
  expect(table.events('meleeEnded')).toMatchObject([{ why: 'stalemate' }]);
});

test("§15.0 a face-down load or maneuver does not hide a round's odds: one die each captures 2 times in 9", () => {
  const { engine, state } = grappled({ crew: 1 }, { crew: 1, loads: { portFore: loading('chain', 6) } });
  const odds = oddsFor(engine, state, { type: 'board', player: 'american', ...alert }, (view) => view.ships[1].fate);
  expect(odds?.results.find(({ value }) => value === 'captured')?.probability).toBeCloseTo(2 / 9, 9);
});
