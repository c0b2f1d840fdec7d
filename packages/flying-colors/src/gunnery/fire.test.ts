import { oddsFor } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { describe, expect, test } from 'vitest';
import { engine, previewShot } from '../index.js';
import { active, byReason, flag, ship, Table, table } from '../test-support/table.js';

/** `a` runs before the wind, so that it gives no modifier, with `x` at a range on her starboard beam. */
const duel = (range: number, more = {}, terms = {}, other = {}) =>
  active({
    red: [ship('a', 0, 0, 1, more)],
    blue: [ship('x', range, 0 - (range >> 1), 1, other)],
    windTowards: 1,
    ...terms,
  }).sail('backSails');
const preview = (t: Table, guns = 'starboard') => previewShot(t.view(), { ship: 'a', target: 'x', guns });
const firepower = (...args: Parameters<typeof duel>) => must(preview(duel(...args)).firepower);
const of = (nation: string, terms = {}) => ({ redSide: { audacity: { [nation]: 0 } }, ...terms });

describe('firepower', () => {
  test('§3.7.7 §2.2.1.1 the example: at range 3 a black 1 has 12 less 1, and a white 3 has 8 plus 1', () => {
    expect(firepower(3, { counter: 'british-100' })).toMatchObject({ base: 12, total: 11 });
    expect(firepower(3, { counter: 'british-74b' })).toMatchObject({ base: 8, total: 9 });
    expect(firepower(4, { counter: 'british-74b' })).toMatchObject({ base: 6, total: 6 });
  });

  test('§3.7.7 a yellow 1 uses the top row, and a yellow 3 on the back row 3', () => {
    expect([
      firepower(1, { counter: 'french-120' }).base,
      firepower(1, { counter: 'french-120', damaged: true }).row,
    ]).toEqual([19, '3']);
  });

  test('§3.7.7 the example: rate 3 with 14 hull hits and a partial broadside fires as 6', () => {
    expect(firepower(3, { counter: 'french-120', damaged: true, hullHits: 14 }, { blue: [ship('x', 3, -4)] }).row).toBe(
      '6',
    );
  });

  test('§3.7.7 full sail, fire, dismasting and tacking each cost a row', () => {
    expect([firepower(2, { fullSail: true }).row, firepower(2, { onFire: true }).row]).toEqual(['4', '4']);
    expect(
      preview(active({ red: [ship('a', 0, 0, 1, { riggingHits: 15 })], blue: [ship('x', 2, -1)] })).firepower?.row,
    ).toBe('4');
    const t = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', 0, -2, 2)] }).do('tack');
    expect(byReason(preview(t).firepower?.shifts)).toEqual({ tacking: 1 });
  });

  test('§3.7.7 a shot shifted off the table does nothing, and spends the broadside', () => {
    const t = duel(1, { counter: 'gun-brig', damaged: true, onFire: true }).shoot('x', {});
    expect([t.saw('fired').roll, t.ship('a').fired.starboard]).toEqual([null, true]);
  });

  test('§3.7.7 audacity adds to firepower, and so may the first broadside on each side', () => {
    expect(firepower(3, {}, { redSide: { audacity: { danish: 2 } } }).total).toBe(10);
    const t = duel(3, {}, { options: { firstBroadside: true } }).shoot('x', {}, 0);
    expect([t.saw('fired').firepower?.total, preview(t).firepower?.total]).toEqual([10, 8]);
  });

  test.each([
    ['british', 1780, [2, 1, 0]],
    ['british', 1778, [0, 0, 0]],
    ['american', 1786, [1, 0, 0]],
    ['american', 1812, [2, 1, 0]],
    ['french', 1786, [0, 0, 0]],
    ['dutch', 1787, [1, 1, 0]],
    ['spanish', 1805, [1, 0, 0]],
    ['danish', 1805, [0, 0, 0]],
  ])('§3.7.10 §2.2.1.6 %s carronades in %i add %j at ranges 1, 3 and 4', (nation, year, bonuses) => {
    expect(
      [1, 3, 4].map((range) => byReason(firepower(range, {}, of(nation, { year })).modifiers).carronades ?? 0),
    ).toEqual(bonuses);
  });

  test('§3.7.10 the example: a British hexagon at range 1 adds 3; a square adds one more', () => {
    const bonus = (counter: string) =>
      byReason(firepower(1, { counter }, of('british', { year: 1779 })).modifiers).carronades;
    expect([bonus('british-74e'), bonus('heavy-frigate')]).toEqual([3, 4]);
  });

  test('§3.7.7 a scenario can weaken all fire, or fire to windward', () => {
    expect(firepower(3, {}, { special: { firepower: -2 } }).total).toBe(6);
    expect(
      [2, 6].map((windTowards) => firepower(3, {}, { windTowards, special: { firepowerToWindward: -2 } }).total),
    ).toEqual([8, 6]);
  });
});

describe('the hit roll', () => {
  const modifiers = (terms: object, other = {}, more = {}) => {
    const { hull, rigging } = preview(duel(3, more, terms, other)).rollModifiers;
    return [byReason(hull), byReason(rigging)];
  };

  test('§3.7.6 to leeward is +1 at the hull and -1 at the rigging, and to windward the reverse', () => {
    expect(modifiers({ windTowards: 2 })).toEqual([{ 'to leeward': 1 }, { 'to leeward': -1 }]);
    expect(modifiers({ windTowards: 6 })).toEqual([{ 'to windward': -1 }, { 'to windward': 1 }]);
  });

  test('§3.7.7 the British favour the hull and the French the rigging, which full sail exposes and a calm spares', () => {
    expect(modifiers(of('british'))).toEqual([{ 'British gunnery': 1 }, {}]);
    expect(modifiers(of('french', { weather: 'calm' }), { fullSail: true })).toEqual([
      {},
      { 'French gunnery': 1, 'target under full sail': 2, calm: -2 },
    ]);
  });

  test('§3.7.7 the modifiers add at most 5', () => {
    const t = active({
      red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
      blue: [ship('x', 3, -1, 1, { fullSail: true })],
      ...of('french', { windTowards: 6 }),
    });
    expect(t.shoot('x', { aim: 'rigging' }, 0).saw('fired').roll?.total).toBe(5);
  });

  test('§3.7 §3.7.7 the cell gives hull, rigging and marine hits', () => {
    expect(duel(3).shoot('x', {}, 7).ship('x')).toMatchObject({ hullHits: 2, riggingHits: 1, marineHits: 0 });
    expect(duel(3).shoot('x', { aim: 'rigging' }, 2).ship('x')).toMatchObject({
      hullHits: 0,
      riggingHits: 0,
      marineHits: 1,
    });
  });

  test('§3.7.8 the example, as printed: a hull roll of 14 gives the result for 12, and 2 rigging hits', () => {
    const t = table({
      red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
      blue: [ship('x', 2, -1)],
      ...of('british'),
      options: { initiativeCards: true, excessAsSecondRoll: false },
    });
    expect(t.deal([], [], 'red', 20).activate('a').shoot('x', {}, 9).saw('fired')).toMatchObject({
      roll: { total: 14 },
      hits: { hull: 4, rigging: 2, marines: 0 },
    });
  });

  test('§3.7.8 by default the excess is a roll on the other table: firepower 16 and 13 give 7 hull and 3 rigging', () => {
    const t = active({
      red: [ship('a', 0, 0, 1, { anchored: 'bow' })],
      blue: [ship('x', 1, 0)],
      redSide: { audacity: { british: 4 } },
    });
    expect(t.shoot('x', {}, 9, 9).saw('fired')).toMatchObject({
      firepower: { total: 16 },
      roll: { total: 13 },
      hits: { hull: 7, rigging: 3, marines: 0 },
    });
  });

  test('§3.7.7 the odds of a broadside are those of its row of the table', () => {
    const t = duel(3).do('fire').do('pass');
    const odds = oddsFor(
      engine,
      t.state,
      must(t.offers('shoot', { aim: 'hull' })[0]),
      (view) => view.ships[1].hullHits,
    );
    // Firepower 8: H H R H M HR 2H 2HR 2H 3H.
    const chances = Object.fromEntries(
      must(odds).results.map(({ value, probability }) => [value, Math.round(probability * 10)]),
    );
    expect(chances).toEqual({ 0: 2, 1: 4, 2: 3, 3: 1 });
  });
});

describe('defensive fire', () => {
  test('§3.7.7 one ship that bears may answer first, and the attacker may then call off and declare again', () => {
    const t = duel(3, {}, { blue: [ship('x', 3, -1), ship('y', -3, 2)] }).do('fire', { target: 'x' });
    expect(t.offers('fire').map((it) => it.ship)).toEqual(['x', 'y']);
    t.do('fire', { ship: 'y' }).do('shoot', { aim: 'hull' }, 9);
    expect([t.ship('a').hullHits, t.asked.player, t.ship('y').fired.starboard]).toEqual([3, 'red', true]);
    expect(
      t
        .do('holdFire')
        .do('fire', { target: 'x' })
        .offers('fire')
        .map((it) => it.ship),
    ).toEqual(['x']);
  });

  test('§3.7.7 an unanswered shot may be called off, and tried again; only to repeat that without moving is barred', () => {
    const t = duel(3).do('fire').do('pass').do('holdFire');
    expect(t.ship('a').fired.starboard).toBe(false);
    expect(new Table(t.state).do('fire').do('pass').refusal('holdFire', { ship: 'a' })).toBe('COMMITTED');
    expect(t.do('ahead').do('fire').do('pass').can('holdFire')).toBe(true);
  });

  test('§3.7.7 the damage of an answer weakens the shot', () => {
    const t = duel(3, { hullHits: 4 })
      .do('fire')
      .do('fire')
      .do('shoot', { aim: 'hull' }, 9)
      .do('shoot', { aim: 'hull' }, 0);
    expect(t.saw('fired').firepower?.row).toBe('4');
  });
});

describe('rakes and close action', () => {
  /** `a` lies across the keel line of `x`, two hexes off. */
  const raking = (heading: 3 | 6, terms = {}) =>
    active({
      red: [ship('a', 0, 0)],
      blue: [heading === 3 ? ship('x', 3, 0, 3) : ship('x', 2, 0, 6)],
      windTowards: 1,
      ...terms,
    }).sail('backSails');

  test('§3.7.7 a rake needs 4 or less, plus range, less audacity and quality, and less 2 from astern', () => {
    expect([4, 5].map((roll) => raking(3).shoot('x', { rake: true }, roll, 0).saw('fired').rake)).toEqual([
      'stern',
      null,
    ]);
    expect([2, 3].map((roll) => raking(6).shoot('x', { rake: true }, roll, 0).saw('fired').rake)).toEqual([
      'bow',
      null,
    ]);
    const led = raking(6, { redSide: { audacity: { danish: 1 }, commanders: [flag('a', 'able')] } });
    expect(byReason(preview(led).rake?.modifiers)).toEqual({ audacity: -1, 'command quality': -2, range: 2 });
  });

  test('§3.7.7 a stern rake doubles hull hits, and a bow rake adds half, rounded down', () => {
    expect([3, 6].map((heading) => raking(heading).shoot('x', { rake: true }, 0, 8).ship('x').hullHits)).toEqual([
      6, 4,
    ]);
  });

  test('§3.7.7 the example: a partial rake by a rate 3 fires as 4', () => {
    const t = raking(3, { red: [ship('a', 0, 0), ship('b', 1, 1, 1, { counter: 'frigate' })] });
    expect(t.shoot('x', { rake: true }, 0, 0).saw('fired')).toMatchObject({ rake: 'stern', firepower: { row: '4' } });
  });

  test('§3.7.7 defensive fire does not rake', () => {
    const t = table({ red: [ship('a', 0, 0), ship('b', 3, 3)], blue: [ship('x', 3, 0, 3)], windTowards: 3 })
      .activate('x')
      .sail('backSails');
    expect(t.do('fire', { target: 'b' }).do('fire', { ship: 'a' }).can('shoot', { rake: true })).toBe(false);
  });

  test('§3.7.7 after a rake she must leave the rake line before she rakes that ship again', () => {
    const t = active({ red: [ship('a', 0, 0, 1, { fullSail: true })], blue: [ship('x', 3, -1, 3)] })
      .sail('ahead')
      .shoot('x', { rake: true }, 0, 0);
    expect(preview(t).rake).toBeNull();
    expect(t.sail('ahead').state.activation?.raked).toEqual(['x']);
    expect(t.sail('ahead').state.activation?.raked).toEqual([]);
  });

  test('§3.7.9 passing through is point-blank: +2 firepower, double marine hits, and a rake at range 0', () => {
    const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -1, 3)], windTowards: 1 })
      .sail('ahead')
      .shoot('x', { rake: true }, 4, 8);
    expect(t.saw('fired')).toMatchObject({
      range: 0,
      rake: 'bow',
      firepower: { total: 14 },
      hits: { hull: 6, marines: 2 },
    });
  });

  const linked = (blue = [ship('x', 1, 0)]) =>
    active({ red: [ship('a', 0, 0, 1, { hullHits: 10 })], blue, links: [{ ships: ['a', 'x'], kind: 'fouled' }] });

  test('§3.7.9 linked ships fire at the hull, point-blank, without the wind, and at the same moment', () => {
    const t = linked().do('fire').do('fire');
    expect(t.offers('shoot').map((it) => it.aim)).toEqual(['hull']);
    t.do('shoot', {}, 3);
    expect(t.can('holdFire')).toBe(false);
    expect(t.do('shoot', {}, 0).saw('fired')).toMatchObject({
      firepower: { row: '4', total: 12 },
      roll: { modifiers: [] },
    });
    expect(t.ship('a').damaged).toBe(true);
  });

  test('§3.7.9 only the partner answers, the broadside that faces her has no other target, and a rake is certain', () => {
    const t = linked([ship('x', 1, 1), ship('y', 3, -3), ship('z', -3, 2)]);
    expect([t.refusal('fire', { target: 'y', guns: 'starboard' }), t.can('fire', { target: 'z' })]).toEqual([
      'BOUND_TO_PARTNER',
      true,
    ]);
    expect(
      t
        .do('fire', { target: 'x' })
        .offers('fire')
        .map((it) => it.ship),
    ).toEqual(['x']);
    expect(
      linked([ship('x', 2, 0, 3)])
        .shoot('x', { rake: true }, 0)
        .saw('fired').rake,
    ).toBe('stern');
  });
});
