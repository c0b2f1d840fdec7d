import { describe, expect, test } from 'vitest';
import { BRITISH_INITIATIVE, begin, type Layout, type ShipChanges } from '../test-support/table.js';

const keep = (alert: ShipChanges, layout: Layout = {}) => begin('housekeeping', { ...layout, alert });
/** Whether every roll has been made, and only the card is left to draw. */
const isDrawing = (table) => table.offers[0].type === 'drawPiece';

test('§17.0 the steps come in order: fire, repair, morale, strike, sail, smoke, card', () => {
  const alert = {
    onFire: true,
    morale: 'unfit',
    hull: { portAft: 0 },
    tasks: { portAftRepair: 1, riggingChange: 1 },
  } as const;
  const table = keep(alert, { state: { smoke: [{ x: 0, y: 0, smoke2: 1, smoke1: 0 }] } })
    .dice(3, 1, 1, 6, 1)
    .draw('smart-helm');
  expect([...new Set(table.log.map(({ rule }) => rule))].slice(0, 7)).toEqual([
    '17.1',
    '17.2',
    '17.3',
    '17.4',
    '17.5',
    '17.6',
    '17.7',
  ]);
});

test.each([
  ['average', 5, false, 10],
  ['average', 4, true, 10],
  ['average', 3, true, 10],
  ['average', 2, true, 9],
  ['crack', 4, false, 10],
  ['green', 3, true, 9],
])('§17.1 a %s crew that rolls %i has onFire %s and rigging %i', (quality, die, onFire, rigging) => {
  expect(keep({ quality, onFire: true }).dice(die).ship('alert')).toMatchObject({ onFire, rigging });
});

describe('damage control', () => {
  test('§17.2 §5.1.3 a party on a whole track rolls only if it has been damaged since', () => {
    expect(isDrawing(keep({ tasks: { riggingRepair: 1, portAftRepair: 2 } }))).toBe(true);
    const burnt = keep({ onFire: true, tasks: { riggingRepair: 1 } }).dice(1);
    expect([burnt.ship('alert').rigging, burnt.dice(5).ship('alert').rigging]).toEqual([9, 10]);
  });

  test('§17.2 a die for each point, and one box at most for each track, where the crew was assigned', () => {
    const table = keep({
      rigging: 7,
      hull: { portFore: 1, portAft: 1, starboardAft: 1 },
      tasks: { riggingRepair: 2, portForeRepair: 1, portAftRepair: 2 },
    });
    table.dice(5, 6, 4, 1, 5);
    expect([isDrawing(table), table.ship('alert')]).toMatchObject([
      true,
      { rigging: 8, hull: { portFore: 1, portAft: 2, starboardAft: 1 } },
    ]);
  });

  test('§17.2 §5.1.3 the roll takes quality, and can lift the rigging out of Strike Check before she must check', () => {
    const table = keep({ quality: 'crack', rigging: 0, tasks: { riggingRepair: 1 } }).dice(4);
    expect([table.ship('alert').rigging, isDrawing(table)]).toEqual([1, true]);
  });
});

test('§17.3 §3.10.1 a die for each ruined section, by quality and not morale, costs one level at most', () => {
  const hull = { portFore: 0, starboardAft: 0 };
  const after = (quality, ...dice: number[]) =>
    keep({ hull, quality })
      .dice(...dice)
      .ship('alert').morale;
  expect([
    after('average', 3, 3),
    after('average', 6, 2),
    after('average', 1, 1),
    after('crack', 2, 2),
    after('green', 3, 6),
  ]).toEqual(['handy', 'fair', 'fair', 'handy', 'fair']);
});

describe('striking', () => {
  test.each([{ morale: 'strikeCheck' }, { rigging: 0 }, { crew: 0 }])(
    '§17.4 §18.0 with %o she strikes on 1 or less, and the game ends',
    (alert) => {
      expect(isDrawing(keep(alert).dice(2))).toBe(true);
      const table = keep(alert).dice(1);
      expect([table.ship('alert').fate, table.state.outcome?.rule]).toEqual(['struck', '17.4']);
    },
  );

  test('§17.4 a die for each marker in Strike Check, with quality', () => {
    const alert = { morale: 'strikeCheck', rigging: 0, crew: 0 } as const;
    expect(
      keep({ ...alert, quality: 'green' })
        .dice(6, 6, 2)
        .ship('alert').fate,
    ).toBe('struck');
    expect(isDrawing(keep({ ...alert, quality: 'crack' }).dice(1, 1, 1))).toBe(true);
  });

  test('§17.4 if both strike, the results are ignored', () => {
    const table = keep({ crew: 0 }, { bold: { crew: 0 } }).dice(1, 1);
    expect([table.state.outcome, table.events('strikesIgnored').length, isDrawing(table)]).toEqual([null, 1, true]);
  });

  test('§17.4 a card after the roll can change the result', () => {
    const hands = { american: ['nail-the-colours'] };
    const failed = (layout: Layout) => keep({ crew: 0 }, { hands, ...layout }).act('pass');
    const play = { card: 'nail-the-colours', ship: 'alert' };
    expect(failed({}).dice(1).act('pass').ship('alert').fate).toBe('struck');
    expect(failed({}).dice(1).act('playCard', play).state.outcome).toBeNull();
    expect(
      failed({ bold: { crew: 0 } })
        .dice(1, 1)
        .act('playCard', play)
        .ship('bold').fate,
    ).toBe('struck');
  });

  test('§21.4 the game goes on while a side has a ship left', () => {
    const table = keep({ crew: 0 }, { consort: {} }).dice(1).draw('smart-helm');
    expect([
      table.ship('alert').fate,
      table.state.turn,
      table.refusal('assignCrew', { ship: 'alert', task: 'sailing', points: 1 }),
    ]).toEqual(['struck', 2, 'UNKNOWN_SHIP']);
  });
});

describe('changing sail', () => {
  test('§17.5 §3.6 a die for each point; on 3 or more with quality she may change, either way', () => {
    expect(
      keep({ tasks: { riggingChange: 2 } })
        .dice(2, 3)
        .act('setSail', { ship: 'alert', sail: 'fighting' })
        .ship('alert').sail,
    ).toBe('fighting');
    expect(keep({ sail: 'fighting', tasks: { riggingChange: 1 } }).dice(3).offers).toMatchObject([
      { sail: 'medium' },
      { type: 'pass' },
    ]);
    expect(
      keep({ tasks: { riggingChange: 1 } })
        .dice(3)
        .act('pass')
        .ship('alert').sail,
    ).toBe('medium');
    expect(isDrawing(keep({ quality: 'green', tasks: { riggingChange: 1 } }).dice(3))).toBe(true);
  });

  test('§17.5 §3.8 rigging in a Fighting Sail Only box forces that sail, with no crew, and bars medium', () => {
    expect([6, 5].map((rigging) => keep({ rigging }).ship('alert').sail)).toEqual(['medium', 'fighting']);
    expect(isDrawing(keep({ rigging: 5, sail: 'fighting', tasks: { riggingChange: 2 } }))).toBe(true);
  });
});

test('§17.6 Smoke 1 goes, Smoke 2 is flipped, and what is left drifts a square downwind', () => {
  const smoke = [
    { x: 0, y: 0, smoke2: 2, smoke1: 1 },
    { x: 3, y: 3, smoke2: 0, smoke1: 4 },
  ];
  expect(keep({}, { state: { smoke, wind: 4 } }).state.smoke).toEqual([{ x: 1, y: -1, smoke2: 0, smoke1: 2 }]);
});

test('§17.7 the initiative player draws one card, which only he sees', () => {
  const table = keep({}, { state: BRITISH_INITIATIVE }).draw('smart-helm');
  expect(table.state.sides.map(({ hand }) => hand)).toEqual([[], ['smart-helm']]);
  expect(JSON.stringify(table.view('american'))).not.toContain('smart-helm');
  expect(table.view('american')).toMatchObject({ deckSize: 39, sides: [{ handSize: 0 }, { handSize: 1 }] });
});
