import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

const fire = (layout: Setting = {}, order = {}) => atTheGuns(layout).act('fire', { ...BROADSIDE, ...order });
const netHits = (table) => table.events('attackResolved').map((event) => event.netHits);
const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };
const mixed = { loads: { starboardAft: 'chain' } };

describe('declaring', () => {
  test('§11.0 fire is simultaneous: guns that are destroyed, and the smoke, do not count against the reply', () => {
    const table = atTheGuns({ bold: armed, damage: [0, 6, 0] })
      .act('fire', reply)
      .act('fire', BROADSIDE);
    table.roll({ attack: times(12, 6), defense: times(8, 1), damage: times(6, 3) });
    expect(netHits(table)).toEqual([6, 6]);
    expect([table.ship('alert').hull.starboardAft, table.ship('bold').hull.portFore]).toEqual([0, 0]);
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

describe('smoke', () => {
  test('§11.6 each section lays two Smoke 2 markers for 3 dice or more, and one for fewer', () => {
    const table = fire({
      alert: { tasks: { starboardForeGuns: 3, starboardAftGuns: 2 } },
      smoke: [{ x: 0, y: 0, smoke2: 1, smoke1: 1 }],
    });
    expect(table.roll({ attack: times(5, 1) }).state.smoke).toEqual([{ x: 0, y: 0, smoke2: 4, smoke1: 1 }]);
  });
});

describe('two attacks', () => {
  test('§11.4.2 an even defense, or a single attack, leaves no odd die', () => {
    expect(atTheGuns({ alert: mixed }).act('fire', BROADSIDE).asked).toBe('chance');
    expect(atTheGuns({ bold: { x: 5 } }).act('fire', BROADSIDE).asked).toBe('chance');
  });

  test("§11.4.2 the odd die goes to the named section's attack, and not to the enemy's reply", () => {
    const table = atTheGuns({ alert: mixed, bold: { x: 5, ...armed } })
      .act('fire', reply)
      .act('fire', BROADSIDE);
    expect([table.asked, table.offers]).toMatchObject([
      'british oddDie',
      [{ section: 'starboardFore' }, { section: 'starboardAft' }],
    ]);
    table.act('placeOddDie', { section: 'starboardFore' });
    expect(table.state.attacks.map(({ ship, defenseDice }) => [ship, defenseDice])).toEqual([
      ['bold', 5],
      ['alert', 3],
      ['alert', 2],
    ]);
  });

  test('§11.4.2 each has its own damage roll, and the hits of both are marked', () => {
    const table = atTheGuns({ alert: mixed, damage: [2, 0, 0] }).act('fire', BROADSIDE);
    table.roll({ attack: [6, 6, 1, 6, 1, 1], defense: [1, 1, 1, 1], damage: [3, 3, 3, 3, 3, 3] });
    expect(table.events('attackResolved').map(({ netHits }) => netHits)).toEqual([2, 1]);
    expect(table.ship('bold')).toMatchObject({ rigging: 6, hitThisTurn: true });
  });
});

describe('after the guns', () => {
  const exchange = (layout: Setting = {}) =>
    atTheGuns({ bold: armed, ...layout })
      .act('fire', reply)
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('done')
      .roll({ attack: times(9, 1) });

  test("§11.6 each ship's smoke lies in her own square, and other smoke stays", () => {
    const old = { x: 2, y: 5, smoke2: 0, smoke1: 1 };
    const table = exchange({ smoke: [old] });
    expect(table.state.smoke).toEqual([
      old,
      { x: 4, y: 0, smoke2: 4, smoke1: 0 },
      { x: 0, y: 0, smoke2: 2, smoke1: 0 },
    ]);
    expect(table.events('smokeLaid').map(({ value }) => value)).toEqual([8, 4]);
  });

  test("§11.6 a pack's table may lay Smoke 1 markers", () => {
    const smoke = {
      source: { kind: 'reconstructed', note: 'For this test.' },
      rows: [{ from: 1, smoke2: 1, smoke1: 1 }],
    } as const;
    const table = atTheGuns({ pack: { smoke } })
      .act('fire', BROADSIDE)
      .roll({ attack: times(6, 1) });
    expect([table.state.smoke, table.events('smokeLaid')[0].value]).toEqual([
      [{ x: 0, y: 0, smoke2: 2, smoke1: 2 }],
      6,
    ]);
  });
});

describe('what is told', () => {
  test('§11.0 §11.4.6 the declaration is public, and the attack then shows its shot and the cause of each defense die', () => {
    const table = atTheGuns({ smoke: [{ x: 1, y: 0, smoke2: 1, smoke1: 0 }] }).act('fire', BROADSIDE);
    const sections = ['starboardFore', 'starboardAft'];
    expect(table.view('british').events).toMatchObject([
      { type: 'fireDeclared', sections, aim: 'low' },
      { type: 'fired', sections, shot: 'round', range: 8, reveals: true, defense: [{ value: 4 }, { value: 2 }] },
    ]);
  });
});
