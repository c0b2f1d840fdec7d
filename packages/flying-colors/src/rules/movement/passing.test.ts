import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active, type Table } from '../../testing/shortcuts.js';

const guns = (t: Table) => t.offers('fire').map((it) => it.guns);

/** `x` lies across the course of `a`, with her bow in (0, -2) and her stern in (-1, -2). */
const across = (more = {}, terms = {}) =>
  active({ red: [ship('a', 0, 0, 1, more)], blue: [ship('x', 0, -2, 3, more)], ...terms });

const along = (terms = {}) => active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -2)], ...terms });

test('§3.6.12 crossing a large ship needs no roll; she fires along the keel and is answered from the side she entered', () => {
  const t = across().sail('ahead', 'ahead');
  expect([t.saw('crossed').end, t.asked.kind, guns(t)]).toEqual(['bow', 'sail', ['port']]);
  expect(guns(t.do('fire'))).toEqual(['starboard']);
});

test('§3.6.12 §3.6.14 a turn onto her keel line is a pass-along, and any other turn is free', () => {
  const inside = () => active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -1, 2)] }).sail('ahead');
  expect(inside().do('wear', { to: 'port' }).asked.kind).toBe('sail');
  expect(inside().do('wear', { to: 'starboard' }).asked.kind).toBe('passAlong');
});

test('§3.6.14 entering by the stern, she names a side; only the facing broadsides bear, and neither rakes', () => {
  const t = along().do('ahead').do('passAlong', { broadside: 'port' }).do('pass');
  expect(guns(t)).toEqual(['starboard']);
  expect(guns(t.do('fire'))).toEqual(['port']);
  expect(t.do('pass').can('shoot', { rake: true })).toBe(false);
});

test('§3.7.1 passing through a friend masks the facing broadside of each', () => {
  const t = active({ red: [ship('a', 0, 0), ship('b', 0, -2)] })
    .do('ahead')
    .do('passAlong', { broadside: 'port' });
  expect([t.ship('a').fired, t.ship('b').fired]).toEqual([
    { port: false, starboard: true },
    { port: true, starboard: false },
  ]);
  const crossed = active({ red: [ship('a', 0, 0), ship('b', 0, -1, 3)] }).do('ahead');
  expect(crossed.all('masked').map((it) => it.broadside)).toEqual(['port', 'starboard']);
});

test('§3.6.14 §3.7.1 meeting a friend bow to bow masks the same side of each, and a fired side is not masked again', () => {
  const t = active({ red: [ship('a', 0, 0), ship('b', 0, -1, 4)] })
    .withShip('b', { fired: ['port'] })
    .do('ahead')
    .do('passAlong', { broadside: 'port' });
  expect(t.all('masked')).toMatchObject([{ ship: 'a', broadside: 'port' }]);
  expect([t.saw('passedAlong').broadside, t.sail('ahead').asked.kind]).toEqual(['port', 'sail']);
});

test('§3.6.12 crossing a stern, she fires the side that faces forward along that keel, and rakes from astern', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -1, 3)] }).do('ahead');
  expect([t.saw('crossed'), t.offers('fire')]).toMatchObject([
    { end: 'stern', rule: '3.6.12' },
    [{ guns: 'starboard' }],
  ]);
  expect(t.shoot('x', { rake: true }, { rake: [0], broadside: [0] }).saw('fired').rake).toBe('stern');
});

test('§3.6.12 a stern that swings onto a ship lies on the side where her bow is', () => {
  const t = active({ red: [ship('a', 0, 0, 2)], blue: [ship('x', 1, 1, 3)] })
    .sail('backSails')
    .do('wear', { to: 'port' });
  expect(
    t
      .do('fire')
      .offers('fire')
      .map((it) => it.guns),
  ).toEqual(['port']);
});
