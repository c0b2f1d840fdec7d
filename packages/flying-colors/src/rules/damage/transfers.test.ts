import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, table } from '../../testing/shortcuts.js';

const leaving = (more: object, others = [ship('b', 3, 0), ship('c', -5, 0)], wounded = false) =>
  active({
    red: [ship('a', 0, 0, 1, more), ...others],
    redSide: { audacity: { danish: 1 }, commanders: [{ ...flag('a'), wounded }] },
  });

test('§3.3.2 §3.7.11 he may leave only a Damaged, dismasted, burning or struck ship, if unwounded and before she moves', () => {
  const may = [{ damaged: true }, { riggingHits: 15 }, { onFire: true }, { struck: true }, {}].map((more) =>
    leaving(more).can('transferCommander'),
  );
  expect(may).toEqual([true, true, true, true, false]);
  expect([
    leaving({ damaged: true }, undefined, true).can('transferCommander'),
    leaving({ damaged: true }).sail('ahead').can('transferCommander'),
  ]).toEqual([false, false]);
});

test('§3.7.11 on 7 with audacity he goes to the nearest sound ship, and his side settles a tie', () => {
  const failed = leaving({ damaged: true }).do('transferCommander', {}, { transfer: [5] });
  expect([failed.state.commanders[0].ship, failed.can('transferCommander')]).toEqual(['a', false]);
  expect(leaving({ damaged: true }).do('transferCommander', {}, { transfer: [6] }).state.commanders[0].ship).toBe('b');
  const others = [ship('b', 2, 0, 1, { onFire: true }), ship('c', -4, 2), ship('d', 4, -2)];
  const tied = leaving({ damaged: true }, others).do('transferCommander', {}, { transfer: [6] });
  expect(tied.refusal('hoistFlag', { ship: 'b', commander: tied.state.commanders[0].id })).toBe('NO_REFUGE');
  expect(tied.do('hoistFlag', { ship: 'd' }).state.commanders[0].ship).toBe('d');
});

test('§3.7.11 a commander goes to no enemy, prize, struck or Damaged ship, and stays if there is no other', () => {
  const others = [
    ship('b', 2, 0, 1, { damaged: true }),
    ship('c', 3, 0, 1, { struck: true }),
    ship('d', 4, 0, 1, { captured: true }),
  ];
  const leaving = (more: ReturnType<typeof ship>[]) =>
    table({
      red: [ship('a', 0, 0, 1, { riggingHits: 15 }), ...others, ...more],
      blue: [ship('x', -2, 0)],
      redSide: { commanders: [flag('a')] },
    }).activate('a');
  expect(leaving([]).can('transferCommander')).toBe(false);
  expect(
    leaving([ship('e', 9, 0)])
      .do('transferCommander', {}, { transfer: [7] })
      .saw('commanderTransferred').ship,
  ).toBe('e');
});

test('§3.3.4 §3.7.11 a ship to which a commander shifts his flag is in command at once', () => {
  const t = table({
    red: [ship('a', 0, 0, 1, { damaged: true }), ship('b', -15, 0)],
    redSide: { commanders: [flag('a')] },
  })
    .idleUntil('activate')
    .withShip('b', { command: null });
  expect(
    t
      .activate('a')
      .do('transferCommander', {}, { transfer: [7] })
      .ship('b').command,
  ).toBe('b');
});
