import { oddsFor } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { previewShot } from '../helpers/gunnery.js';
import { atTheGuns, BROADSIDE, type Layout, loaded, times } from '../test-support/table.js';

const fire = (layout: Layout = {}, order = {}) => atTheGuns(layout).act('fire', { ...BROADSIDE, ...order });
const both = (shot) => ({ loads: { starboardFore: loaded(shot), starboardAft: loaded(shot) } });
const netHits = (table) => table.events('attackResolved').map((event) => event.netHits);
const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };

describe('declaring', () => {
  test('§11.0 the side without the initiative declares first, and cannot change its mind', () => {
    const table = atTheGuns({ bold: armed });
    expect([table.asked, table.act('done').asked]).toEqual(['british fire', 'american fire']);
    expect(table.act('fire', BROADSIDE).events('fired')).toMatchObject([{ ship: 'alert' }]);
  });

  test('§11.0 fire is simultaneous: guns that are destroyed, and the smoke, do not count against the reply', () => {
    const table = atTheGuns({ bold: armed, damage: [0, 6, 0] })
      .act('fire', reply)
      .act('fire', BROADSIDE);
    const sixHits = [...times(6, 6), ...times(4, 1), 3, 3, 3];
    table.dice(...sixHits, ...sixHits);
    expect(netHits(table)).toEqual([6, 6]);
    expect([table.ship('alert').hull.starboardAft, table.ship('bold').hull.portFore]).toEqual([0, 0]);
  });

  test('§11.0 the shot stays hidden until both have declared', () => {
    const table = atTheGuns({ bold: { ...armed, loads: { portFore: loaded('chain'), portAft: loaded('chain') } } }).act(
      'fire',
      reply,
    );
    expect(JSON.stringify(table.view('american'))).not.toContain('chain');
    expect(table.act('done').events('fired')).toMatchObject([{ shot: 'chain' }]);
  });

  test('§11.3 sections with the same aim and shot make one attack, even if ordered one by one', () => {
    const table = fire({}, { sections: 'aft' });
    expect(table.refusal('fire', BROADSIDE)).toBe('ALREADY_FIRING');
    expect(table.act('fire', { ...BROADSIDE, sections: 'fore' }).events('fired')).toMatchObject([{ dice: 6 }]);
  });

  test('§11.3 different shot makes two attacks', () => {
    const table = fire({ alert: { loads: { starboardAft: loaded('chain') } } });
    expect(table.state.attacks).toMatchObject([
      { shot: 'round', defenseDice: 2 },
      { shot: 'chain', defenseDice: 2 },
    ]);
  });

  test('§11.4.2 different aims make two attacks, which share the defense dice; the defender places the odd one', () => {
    const table = fire({ bold: { x: 5 } }, { sections: 'fore', aim: 'high' }).act('fire', {
      ...BROADSIDE,
      sections: 'aft',
    });
    expect([table.asked, table.refusal('placeOddDie', { section: 'portAft' })]).toEqual([
      'british oddDie',
      'NOT_ATTACKING',
    ]);
    table.act('placeOddDie', { section: 'starboardAft' });
    expect(table.state.attacks).toMatchObject([
      { aim: 'high', defenseDice: 2 },
      { aim: 'low', defenseDice: 3 },
    ]);
  });
});

describe('attack and defense', () => {
  test.each([
    ['handy', 'round', 1],
    ['fair', 'round', 0],
    ['unfit', 'round', -1],
    ['strikeCheck', 'round', -1],
    ['fair', 'double', 1],
    ['handy', 'chain', 2],
  ])('§11.4.5 §3.4 a %s crew with %s shot has %i on each die, and hits on 5', (morale, shot, modifier) => {
    const faces = [1, 2, 3, 4, 5, 6];
    const table = fire({ alert: { morale, ...both(shot) } }).dice(...faces);
    expect(table.results('attack')).toEqual(faces.map((face) => face + modifier));
    expect(table.state.attacks[0].hits).toBe(2 + modifier);
  });

  const defense = (layout: Layout) => fire(layout).state.attacks[0].defenseDice;

  test('§11.4.6 the defender has half the range in dice, rounded up', () => {
    expect([defense({}), defense({ bold: { y: 1 } })]).toEqual([4, 5]);
  });

  test("§11.4.6 each point of smoke in either ship's square or on the line adds a die", () => {
    const smoke = [
      [0, 0, 1, 0],
      [2, 0, 2, 1],
      [4, 0, 0, 1],
      [2, 1, 3, 3],
      [5, 0, 3, 3],
    ].map(([x, y, smoke2, smoke1]) => ({ x, y, smoke2, smoke1 }));
    expect(defense({ state: { smoke } })).toBe(4 + 2 + 5 + 1);
  });

  test("§11.4.6 the rulebook's example: one ship on fire adds a die, and both add two", () => {
    const onFire = { onFire: true };
    expect([defense({ alert: onFire }), defense({ bold: onFire }), defense({ alert: onFire, bold: onFire })]).toEqual([
      5, 5, 6,
    ]);
  });

  test('§11.4.7 each 5 or more cancels a hit, and no more hits than there are', () => {
    expect(netHits(fire().dice(...times(6, 6), 4, 5, 6, 1, 3, 3, 3))).toEqual([4]);
    const table = fire().dice(6, ...times(5, 1), 6, 6, 6, 6);
    expect([netHits(table), table.asked, table.ship('bold').hitThisTurn]).toEqual([[0], 'american load', false]);
  });

  test('§11.4.7 from 12 movement points, defense dice have +1', () => {
    expect(
      fire({ bold: { x: 6 } })
        .dice(...times(6, 6), ...times(6, 3))
        .results('defense'),
    ).toEqual(times(6, 4));
    expect(
      fire({ bold: { x: 5, y: 1 } })
        .dice(...times(6, 6), ...times(6, 3))
        .results('defense'),
    ).toEqual(times(6, 3));
  });

  test('§11.4.7 §3.2 a firm hull rerolls each natural 1, once', () => {
    const table = fire({ cards: { bold: { hullStrength: 'firm' } } }).dice(...times(6, 6), 1, 2, 1, 6, 5, 1);
    expect(table.results('defense')).toEqual([5, 2, 1, 6]);
  });

  test('§11.4.7 §3.2 a fragile hull rerolls half its natural 6s, rounded up, once', () => {
    const table = fire({ cards: { bold: { hullStrength: 'fragile' } } }).dice(...times(6, 6), 6, 1, 6, 6, 2, 6);
    expect(table.results('defense')).toEqual([2, 1, 6, 6]);
  });

  test.each([
    ['handy', 'high', 1, 2],
    ['fair', 'high', 1, 1],
    ['unfit', 'high', 1, 0],
    ['handy', 'low', 1, -2],
    ['fair', 'low', 1, -1],
    ['unfit', 'low', 3, -1],
    ['unfit', 'low', 7, 1],
    ['handy', 'high', 8, 3],
  ])(
    '§11.4.8 a %s crew aiming %s to starboard, wind toward %i, has %i on the three dice',
    (morale, aim, wind, modifier) => {
      const table = fire({ alert: { morale }, state: { wind } }, { aim }).dice(...times(6, 6), ...times(4, 1), 2, 3, 5);
      expect(table.results('damage')).toEqual([10 + modifier]);
    },
  );

  test('§11.4 a preview refuses a malformed order, and has nothing for a die', () => {
    const view = atTheGuns().view('american');
    expect(() => previewShot(view, { type: 'fire', player: 'american', ...BROADSIDE, battery: 'larboard' })).toThrow(
      expect.objectContaining({ name: 'InvalidDataError', message: expect.stringContaining('action.battery') }),
    );
    expect(previewShot(view, { type: 'rollDie', player: 'chance', die: 'd6', value: 3 })).toEqual([]);
  });

  test('§11.4 a preview shows the dice and modifiers that are then rolled', () => {
    const table = atTheGuns({ alert: both('double'), bold: { x: 6, onFire: true }, state: { wind: 3 } });
    expect(previewShot(table.view('american'), { type: 'fire', player: 'american', ...BROADSIDE })).toEqual([
      {
        guns: ['starboardFore', 'starboardAft'],
        shot: 'double',
        aim: 'low',
        range: 12,
        rake: null,
        dice: 6,
        hitsOn: 5,
        attackModifiers: [
          { reason: 'handy crew', value: 1 },
          { reason: 'double shot', value: 1 },
        ],
        defenseDice: 7,
        oddDie: false,
        defenseSources: [
          { reason: 'range', value: 6 },
          { reason: 'fire aboard', value: 1 },
        ],
        defenseModifiers: [{ reason: 'long range', value: 1 }],
        damageModifiers: [
          { reason: 'firing to leeward', value: -1 },
          { reason: 'handy crew aiming low', value: -2 },
        ],
      },
    ]);
  });

  test('§11.4.5 §11.4.7 the odds that one die gets past one defense die are 1/2 of 2/3', () => {
    const { engine, state } = atTheGuns({
      alert: { tasks: { starboardForeGuns: 1 } },
      bold: { x: 1 },
      hands: { british: ['damp-powder'] },
    });
    const action = { type: 'fire', player: 'american', ...BROADSIDE, sections: 'fore' } as const;
    const odds = oddsFor(engine, state, action, (view) => view.ships[1].hitThisTurn, { maxOutcomes: 3000 });
    expect(odds?.method).toBe('exact');
    expect(odds?.results.find(({ value }) => value)?.probability).toBeCloseTo(1 / 3, 9);
  });

  test('§11.0 the odds of one section suppose that the other holds its fire', () => {
    const { engine, state } = atTheGuns({ alert: { tasks: { starboardForeGuns: 1, starboardAftGuns: 1 } } });
    const action = { type: 'fire', player: 'american', ...BROADSIDE, sections: 'fore' } as const;
    const odds = oddsFor(engine, state, action, (view) => view.smoke[0]?.smoke2, { maxOutcomes: 1, samples: 5 });
    expect(odds).toMatchObject({ assumesNoReaction: true, results: [{ value: 1 }] });
  });

  test("§11.0 odds are withheld while the enemy's declared shot is face down", () => {
    const table = atTheGuns({ bold: armed }).act('fire', reply);
    expect(table.engine.hasOpenOdds(table.view('american'), table.offers[0])).toBe(false);
  });
});

describe('smoke', () => {
  test('§11.6 each section lays two Smoke 2 markers for 3 dice or more, and one for fewer', () => {
    const table = fire({
      alert: { tasks: { starboardForeGuns: 3, starboardAftGuns: 2 } },
      state: { smoke: [{ x: 0, y: 0, smoke2: 1, smoke1: 1 }] },
    });
    expect(table.dice(...times(5, 1)).state.smoke).toEqual([{ x: 0, y: 0, smoke2: 4, smoke1: 1 }]);
  });
});
