import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const over = (kind: 'shoal' | 'shallows' | 'land', more = {}, grounding = true) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    map: { columns: 60, rows: 60, areas: [{ kind, from: { q: -3, r: -4 }, to: { q: 3, r: -1 } }] },
    options: { grounding },
  });

const shoalAt = (q: number, r: number, terms: object) =>
  active({
    red: [ship('a', 0, 0)],
    map: { columns: 60, rows: 60, areas: [{ kind: 'shoal', from: { q, r }, to: { q, r } }] },
    options: { grounding: true },
    ...terms,
  });

test('§4.3 each shoal hex needs a roll, helped by a small rate and hurt by less water', () => {
  expect(
    over('shallows')
      .do('ahead', {}, { grounding: [3] })
      .do('ahead', {}, { grounding: [2] })
      .ship('a'),
  ).toMatchObject({
    aground: true,
    bow: { q: 0, r: -2 },
  });
  expect(
    [5, 6].map(
      (roll) =>
        over('shoal')
          .do('ahead', {}, { grounding: [roll] })
          .ship('a').aground,
    ),
  ).toEqual([true, false]);
  expect(
    over('shallows', { counter: 'sloop' })
      .do('ahead', {}, { grounding: [0] })
      .ship('a').aground,
  ).toBe(false);
  expect(over('shoal', {}, false).do('ahead').ship('a').aground).toBe(false);
});

test('§4.3 a ship aground never moves or drifts again, but may fire', () => {
  const t = active({ red: [ship('a', 0, 0, 1, { aground: true, riggingHits: 15 })], blue: [ship('x', 6, -3)] });
  expect([t.refusal('ahead'), t.can('fire')]).toEqual(['CANNOT_MOVE', true]);
  expect(t.endActivations(NEXT_TURN).pose('a')).toEqual([0, 0, 1]);
});

test('§4.3 she rolls when only her stern finds the shoal, whether she slips, wears or swings at anchor', () => {
  const sternOver = (q: number, r: number, more = {}) =>
    active({
      red: [ship('a', 0, 0, 1, more)],
      map: { columns: 60, rows: 60, areas: [{ kind: 'shoal', from: { q, r }, to: { q, r } }] },
      options: { grounding: true },
    });
  expect(
    sternOver(1, 0)
      .do('sideSlip', {}, { grounding: [0] })
      .ship('a').aground,
  ).toBe(true);
  expect(
    sternOver(-1, 1)
      .do('backSails')
      .do('wear', { to: 'starboard' }, { grounding: [0] })
      .ship('a').aground,
  ).toBe(true);
  expect(
    sternOver(-1, 1, { anchored: 'bow' })
      .do('declareSwing')
      .do('swing', { hexsides: 1 }, { grounding: [0] })
      .ship('a').aground,
  ).toBe(true);
});

test('§4.3 §3.6.11 one that grounds on top of a ship is put back, rolls for the collision, and is not aground in deep water', () => {
  const t = shoalAt(0, -1, { blue: [ship('x', 0, -1, 3)] }).do('ahead', {}, { grounding: [0], collision: [0] });
  expect([t.pose('a'), t.ship('a').aground, t.all('checked').map(({ check }) => check)]).toEqual([
    [0, 0, 1],
    false,
    ['grounding', 'collision'],
  ]);
  expect(t.endActivations(NEXT_TURN).activate('a').can('backSails')).toBe(true);
});

test('§4.3 §4.4 a tow rolls as she is drawn or cast into shoal water, and aground she stops her tug', () => {
  const red = [ship('a', 0, 0, 1, { tows: { id: 'brig', counter: 'gun-brig' } })];
  const t = shoalAt(0, -1, { red })
    .do('ahead', {}, { grounding: [9] })
    .do('ahead', {}, { grounding: [1] });
  expect([t.ship('brig').aground, t.can('ahead'), t.can('endActivation')]).toEqual([true, false, true]);
  expect(
    shoalAt(0, 2, { red })
      .endActivations()
      .do('castOff', {}, { grounding: [1], ...NEXT_TURN })
      .ship('brig').aground,
  ).toBe(true);
});

test('§4.3 a drifting ship can ground, and land cannot be entered', () => {
  expect(
    over('shoal', { riggingHits: 15 })
      .endActivations({ grounding: [0], ...NEXT_TURN })
      .ship('a').aground,
  ).toBe(true);
  expect(over('land').refusal('ahead')).toBe('NO_SEA_ROOM');
});
