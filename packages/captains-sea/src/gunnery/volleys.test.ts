// Several attacks in one impulse, and what each side is told of them.
import { describe, expect, test } from 'vitest';
import {
  alongside,
  atTheGuns,
  BROADSIDE,
  begin,
  type Layout,
  loaded,
  loading,
  NO_CHASERS,
  times,
} from '../test-support/table.js';

const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };
const mixed = { loads: { starboardAft: loaded('chain') } };
const shapes = (table) => table.offers.map(({ type, sections, aim }) => [sections, aim].join(' ').trim() || type);

describe('orders', () => {
  test('§11.4.1 §11.4.2 each section that can fire may do so alone or with the other, high or low', () => {
    expect(shapes(atTheGuns())).toEqual([
      'both low',
      'both high',
      'fore low',
      'fore high',
      'aft low',
      'aft high',
      'done',
    ]);
    expect(shapes(atTheGuns({ alert: { tasks: { starboardForeGuns: 1 } } }))).toEqual([
      'fore low',
      'fore high',
      'done',
    ]);
    expect(shapes(atTheGuns({ alert: { tasks: { starboardAftGuns: 1 } } }))).toEqual(['aft low', 'aft high', 'done']);
  });

  test('§11.0 a captain orders his own ships only', () => {
    expect(atTheGuns().refusal('fire', reply)).toBe('NOT_YOUR_SHIP');
    expect(atTheGuns().refusal('fire', { ...BROADSIDE, ship: 'victory' })).toBe('UNKNOWN_SHIP');
  });

  test('§11.9 a refused chaser cites its own rule, and a broadside the rule that stops it', () => {
    const { engine, state } = atTheGuns();
    const rule = (order) => engine.checkAction(state, { player: 'american', ...order })?.rule;
    expect(rule({ type: 'fireChaser', ship: 'alert', target: 'bold', end: 'bow' })).toBe('11.9');
    expect(rule({ type: 'fire', ...BROADSIDE, battery: 'port' })).toBe('11.1');
  });

  test('§11.9 a chaser fires once, when it is loaded, and no further than 24', () => {
    const chase = { ship: 'alert', target: 'bold', end: 'stern' };
    const astern = (alert = {}, y = -3) => atTheGuns({ alert, bold: { x: 0, y }, dash: { x: 4, ...NO_CHASERS } });
    expect(astern().act('fireChaser', chase).refusal('fireChaser', chase)).toBe('ALREADY_FIRING');
    expect(astern({ chasersDue: { bow: 1, stern: 5 } }).refusal('fireChaser', chase)).toBe('NOT_LOADED');
    expect(
      [-7, -8].map((y) => astern({ y: 5, x: 0, heading: 1 }, y)).map((it) => it.refusal('fireChaser', chase)),
    ).toEqual([undefined, 'OUT_OF_RANGE']);
  });

  test('§11.3 §21.4 two ships that fire at one target make an attack each, with their own orders', () => {
    const consort = { x: 4, y: -3, heading: 7, tasks: { starboardForeGuns: 3, starboardAftGuns: 3 }, ...NO_CHASERS };
    const table = atTheGuns({ consort })
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('fire', { ...BROADSIDE, ship: 'consort', sections: 'aft', aim: 'high' })
      .act('done');
    expect(table.events('fired')).toMatchObject([
      { ship: 'alert', sections: ['starboardFore'], aim: 'low', rake: null },
      { ship: 'consort', sections: ['starboardAft'], aim: 'high', rake: 'stern' },
    ]);
  });

  test("§11.0 one ship's orders do not use up her consort's guns", () => {
    const table = atTheGuns({ consort: { x: 0, y: 1, tasks: { starboardForeGuns: 1 }, ...NO_CHASERS } });
    table.act('fire', BROADSIDE).act('fire', { ...BROADSIDE, ship: 'consort', sections: 'fore' });
    expect(table.state.attacks).toMatchObject([
      { ship: 'alert', sections: [{ dice: 3 }, { dice: 3 }] },
      { ship: 'consort', sections: [{ dice: 1 }] },
    ]);
  });

  test('§11.4.2 sections that fire at two ships each meet a whole defense', () => {
    const table = atTheGuns({ dash: { x: 4, y: 3, ...NO_CHASERS } });
    table
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('fire', { ...BROADSIDE, target: 'dash', sections: 'aft' });
    expect(table.state.attacks).toMatchObject([
      { target: 'bold', sections: [{ section: 'starboardFore' }], defenseDice: 4 },
      { target: 'dash', sections: [{ section: 'starboardAft' }], defenseDice: 6 },
    ]);
  });

  test('§21.4 a ship that has struck masks nothing, nor does one in the square of the target', () => {
    expect(atTheGuns({ consort: { x: 2, fate: 'struck' } }).refusal('fire', BROADSIDE)).toBeUndefined();
    expect(atTheGuns({ dash: { x: 4, ...NO_CHASERS } }).refusal('fire', BROADSIDE)).toBeUndefined();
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
    table.dice(6, 6, 1, 1, 1, 3, 3, 3, 6, 1, 1, 1, 1, 3, 3, 3);
    expect(table.events('attackResolved').map(({ netHits }) => netHits)).toEqual([2, 1]);
    expect(table.ship('bold')).toMatchObject({ rigging: 6, hitThisTurn: true });
  });

  test('§11.4.9 only the double-shotted section rolls for its guns', () => {
    const table = atTheGuns({ alert: { loads: { starboardAft: loaded('double') } } }).act('fire', BROADSIDE);
    expect(table.dice(...times(6, 1), 2).ship('alert').hull).toMatchObject({ starboardFore: 3, starboardAft: 2 });
  });
});

describe('after the guns', () => {
  const exchange = (layout: Layout = {}) =>
    atTheGuns({ bold: armed, ...layout })
      .act('fire', reply)
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('done')
      .dice(...times(9, 1));

  test('§11.4.7 with no hit there is nothing to defend or to mark', () => {
    const table = exchange({ damage: [1, 1, 1], moraleDice: 1, fireDice: 1 });
    expect(table.results('defense')).toEqual([]);
    expect(table.events('attackResolved')).toMatchObject(
      times(2, 0).map((none) => ({ netHits: none, rigging: none, hull: none, crew: none })),
    );
    expect(table.state.ships).toMatchObject([
      { firedThisTurn: true, hitThisTurn: false },
      { firedThisTurn: true, hitThisTurn: false },
    ]);
  });

  test("§11.6 each ship's smoke lies in her own square, and other smoke stays", () => {
    const old = { x: 2, y: 5, smoke2: 0, smoke1: 1 };
    const table = exchange({ state: { smoke: [old] } });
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
      .dice(...times(6, 1));
    expect([table.state.smoke, table.events('smokeLaid')[0].value]).toEqual([
      [{ x: 0, y: 0, smoke2: 2, smoke1: 2 }],
      6,
    ]);
  });

  test('§11.7 both choose at once, for the sections that fired and no others', () => {
    const table = exchange();
    expect([table.asked, table.state.attacks, table.state.orders]).toEqual(['american load, british load', [], []]);
    expect(table.offers).toMatchObject(
      ['round', 'chain', 'double'].map((shot) => ({ section: 'starboardFore', shot })),
    );
    expect(table.refusal('load', { ship: 'bold', section: 'portAft', shot: 'round' })).toBe('NOT_YOUR_SHIP');
    table.act('load', { ship: 'alert', section: 'starboardFore', shot: 'chain' });
    table.act('load', { ship: 'bold', section: 'portAft', shot: 'double' });
    expect(table.offers).toHaveLength(3);
    table.act('load', { ship: 'bold', section: 'portFore', shot: 'round' });
    expect(table.events('loadChosen').filter(({ shot }) => shot)).toMatchObject([
      { ship: 'alert', section: 'starboardFore', shot: 'chain', due: 10, rule: '11.7' },
      { ship: 'bold', section: 'portFore', shot: 'round', due: 10 },
      { ship: 'bold', section: 'portAft', shot: 'double', due: 10 },
    ]);
  });

  test('§11.7 two ships of a side choose for the same section one after the other', () => {
    const empty = { loads: { portAft: loading('round', 3) } };
    const table = begin('impulses', { alert: empty, consort: empty });
    table.act('load', { ship: 'alert', section: 'portAft', shot: 'chain' });
    table.act('load', { ship: 'consort', section: 'portAft', shot: 'double' });
    expect(table.events('loadChosen').filter(({ shot }) => shot)).toMatchObject([
      { ship: 'alert', shot: 'chain' },
      { ship: 'consort', shot: 'double' },
    ]);
  });

  test('§11.4.7 in one square, with no smoke, there are no defense dice', () => {
    const table = atTheGuns(alongside())
      .act('fire', BROADSIDE)
      .dice(6, ...times(13, 1), 3, 3, 3);
    expect([table.results('defense'), table.events('attackResolved')[0].netHits]).toEqual([[], 1]);
  });

  test('§11.5 a fire starts only on a 1, and is announced', () => {
    const after = (die: number) =>
      atTheGuns({ fireDice: 1 })
        .act('fire', BROADSIDE)
        .dice(...times(6, 6), ...times(4, 1), 3, 3, 3, die);
    expect([1, 2].map((die) => [after(die).results('fireAboard'), after(die).events('caughtFire').length])).toEqual([
      [[1], 1],
      [[2], 0],
    ]);
  });

  test('§11.9 each 6 is a hit, and the fired end alone is reloaded', () => {
    const table = atTheGuns({ alert: { quality: 'green', tasks: {} }, bold: { x: 0, y: -3 } });
    table.act('fireChaser', { ship: 'alert', target: 'bold', end: 'stern' }).dice(6, 6);
    expect(table.events('riggingHit')).toMatchObject([{ ship: 'bold', hits: 2, rule: '11.9' }]);
    expect(table.ship('alert')).toMatchObject({ chasersDue: { bow: null, stern: 1 }, firedThisTurn: true });
  });
});

describe('load markers', () => {
  test('§10.0 each comes up in its own impulse, and the extra two impulses may run into the next turn', () => {
    const table = begin('impulses', {
      alert: {
        tasks: { portForeGuns: 1, portAftGuns: 1 },
        loads: { portFore: loading('round', 2), portAft: loading('chain', 11) },
        chasersDue: { bow: 7, stern: 4 },
      },
    });
    expect(table.log.filter(({ type }) => type !== 'turnBegan')).toMatchObject([
      { impulse: 2 },
      { type: 'loadShown', section: 'portFore', shot: 'round', due: null, reveals: true },
      { impulse: 4 },
      { type: 'chaserLoaded', end: 'stern' },
      { impulse: 7 },
      { type: 'chaserLoaded', end: 'bow' },
      { impulse: 11 },
      { type: 'loadShown', section: 'portAft', shot: 'chain', due: 1 },
    ]);
    expect(table.ship('alert').loads.portAft).toEqual({ stage: 'loading', shot: 'chain', due: 1, faceUp: true });
  });

  test('§12.0 §10.0 a ship that is still grappled in a later turn reloads like any other', () => {
    const busy = { tasks: { portAftGuns: 1 }, loads: { portAft: loading('round', 3) } };
    const table = begin('impulses', alongside({ alert: busy, consort: busy }, 'grappled'));
    expect(table.events('loadShown')).toMatchObject([{ ship: 'alert' }, { ship: 'consort' }]);
  });
});

test('§11.0 §11.4.6 the declaration is public, and the attack then shows its shot and the cause of each defense die', () => {
  const table = atTheGuns({ state: { smoke: [{ x: 1, y: 0, smoke2: 1, smoke1: 0 }] } }).act('fire', BROADSIDE);
  const sections = ['starboardFore', 'starboardAft'];
  expect(table.view('british').events).toMatchObject([
    { type: 'fireDeclared', sections, aim: 'low' },
    { type: 'fired', sections, shot: 'round', range: 8, reveals: true, defense: [{ value: 4 }, { value: 2 }] },
  ]);
});
