import { oddsFor } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { controlPanel } from '../helpers/displays.js';
import {
  BRITISH_INITIATIVE,
  begin,
  type Layout,
  loading,
  NO_CHASERS,
  type ShipChanges,
} from '../test-support/table.js';

const sailing = (alert: ShipChanges, layout: Layout = {}) =>
  begin('impulses', {
    ...layout,
    alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
    bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
  });
const plot = (maneuver: string, more = {}) => ({ ship: 'alert', maneuver, ...more });
const shownIn = (table) => table.state.impulse;

describe('selecting', () => {
  test('§1.6 §9.0 the opponent sees what has been paid, and the maneuver only once it is complete', () => {
    const table = sailing({ heading: 2 }, { bold: { activations: [4, 12] } });
    table.act('plot', plot('advance')).act('plot', { ship: 'bold', maneuver: 'backSail' });
    expect(table.view('british').ships[0].plot).toEqual({ maneuver: null, cost: null, paid: 2 });
    expect(table.view('american').ships[0].plot).toEqual({ maneuver: 'advance', cost: 3, paid: 2 });
    table.act('plot', { ship: 'bold', maneuver: 'advance', strain: 1 });
    expect(table.view('british').events).toContainEqual(
      expect.objectContaining({ type: 'maneuverShown', maneuver: 'advance' }),
    );
  });

  test("§9.1 §9.1.1 the rulebook's example: a 3-point maneuver is still for two activations and completes on the third", () => {
    const table = sailing({ heading: 2 }).act('plot', plot('advance'));
    expect([shownIn(table), table.asked]).toEqual([6, 'american plot']);
    expect(table.ship('alert')).toMatchObject({ x: 1, y: 1, heading: 2, activations: [8, 10, 12] });
  });

  test('§9.1 a maneuver that runs into the next turn needs a Strain block, and one that does not takes none', () => {
    const table = sailing({ heading: 2, activations: [6, 12] });
    const codes = [
      plot('advance'),
      plot('advance', { strain: 1 }),
      plot('advance', { strain: 2 }),
      plot('wearStarboard'),
      plot('wearStarboard', { strain: 1 }),
    ];
    expect(codes.map((fields) => table.refusal('plot', fields))).toEqual([
      'STRAIN_REQUIRED',
      undefined,
      undefined,
      undefined,
      'STRAIN_NOT_NEEDED',
    ]);
  });

  test('§9.1 §4.0 a maneuver carried over keeps what was paid, and is not selected again', () => {
    const table = sailing({ heading: 2, plot: { maneuver: 'advance', cost: 3, paid: 2 } });
    expect([shownIn(table), table.ship('alert').x]).toEqual([2, 1]);
  });

  test('§4.0 §9.0 the next maneuver is selected in any impulse but the twelfth, even after her last activation', () => {
    const early = sailing({ speed: 1, activations: [7] }).act('plot', plot('backSail'));
    expect([shownIn(early), early.asked]).toEqual([7, 'american plot']);
    expect(early.refusal('plot', plot('advance'))).toBe('STRAIN_REQUIRED');
    expect(early.offers).toContainEqual(early.engine.suggestAction(early.view('american'), early.offers, 1));
    early.act('plot', plot('advance', { strain: 1 })).act('pass');
    expect(early.ship('alert')).toMatchObject({ y: 1, plot: { maneuver: 'advance', paid: 0 } });

    const late = sailing({ speed: 1, activations: [12] }).act('plot', plot('backSail'));
    expect([late.asked, late.ship('alert').plot]).toEqual(['british bonusMove', null]);
  });

  test('§9.1 only a tack may bring her head to wind', () => {
    expect(sailing({ heading: 4 }).refusal('plot', plot('wearStarboard'))).toBe('INTO_IRONS');
    expect(sailing({ heading: 6 }).refusal('plot', plot('wearPort'))).toBe('INTO_IRONS');
    expect(sailing({ heading: 3 }).refusal('plot', plot('tack'))).toBe('NOT_ON_PANEL');
  });

  test('§9.1 the control panel shows costs, bars and where each maneuver leads', () => {
    expect(controlPanel(sailing({ heading: 4, noBackSail: true, activations: [6, 12] }).view(), 'alert')).toEqual([
      {
        maneuver: 'advance',
        cost: 3,
        barred: false,
        needsStrain: true,
        to: { x: 1, y: -1, heading: 4 },
        freeTurns: ['port'],
      },
      {
        maneuver: 'backSail',
        cost: 1,
        barred: true,
        needsStrain: false,
        to: { x: 0, y: 0, heading: 4 },
        freeTurns: [],
      },
      { maneuver: 'tack', cost: 2, barred: false, needsStrain: false, to: { x: 0, y: 0, heading: 6 }, freeTurns: [] },
    ]);
  });
});

describe('advancing, wearing and backing', () => {
  test('§9.1.1 crossing a side costs 2, and she may then turn free to a better position, or not', () => {
    const table = sailing({ heading: 3 }).act('plot', plot('advance'));
    expect([shownIn(table), table.asked, table.refusal('turn', { ship: 'alert', to: 'starboard' })]).toEqual([
      4,
      'american freeTurn',
      'NO_FREE_TURN',
    ]);
    expect(table.act('turn', { ship: 'alert', to: 'port' }).ship('alert')).toMatchObject({ x: 1, y: 0, heading: 2 });
    expect(sailing({ heading: 3 }).act('plot', plot('advance')).act('pass').ship('alert')).toMatchObject({
      heading: 3,
      noWear: false,
    });
  });

  test('§9.1.2 a wear turns one point to a worse position, for 1 or 2 by its direction', () => {
    const [toPort, toStarboard] = ['wearPort', 'wearStarboard'].map((wear) =>
      sailing({ heading: 2 }).act('plot', plot(wear)),
    );
    expect([
      shownIn(toPort),
      toPort.ship('alert').heading,
      shownIn(toStarboard),
      toStarboard.ship('alert').heading,
    ]).toEqual([2, 1, 4, 3]);
    expect(sailing({ heading: 3 }).refusal('plot', plot('wearPort'))).toBe('NOT_ON_PANEL');
  });

  test('§9.1 she may not wear twice in one square, even after backing sail, but may after an Advance', () => {
    const table = sailing({ heading: 2, activations: [1, 2, 3, 4, 5, 6, 7, 8] }).act('plot', plot('wearStarboard'));
    expect(table.refusal('plot', plot('wearStarboard'))).toBe('REPEATED_WEAR');
    expect(table.act('plot', plot('backSail')).refusal('plot', plot('wearStarboard'))).toBe('REPEATED_WEAR');
    expect(table.act('plot', plot('advance')).act('pass').refusal('plot', plot('wearStarboard'))).toBeUndefined();
  });

  test('§9.1 the free turn counts as a wear', () => {
    const table = sailing({ heading: 3 }).act('plot', plot('advance')).act('turn', { ship: 'alert', to: 'port' });
    expect(table.refusal('plot', plot('wearPort'))).toBe('REPEATED_WEAR');
  });

  test('§9.1.3 backing sail holds her square and heading, but not twice running', () => {
    const table = sailing({ heading: 2 }).act('plot', plot('backSail'));
    expect(table.ship('alert')).toMatchObject({ x: 0, y: 0, heading: 2 });
    expect(table.refusal('plot', plot('backSail'))).toBe('REPEATED_BACK_SAIL');
    expect(table.act('plot', plot('wearPort')).refusal('plot', plot('backSail'))).toBeUndefined();
  });
});

describe('tacking', () => {
  const tack = (alert: ShipChanges, layout?: Layout) =>
    sailing({ heading: 4, ...alert }, layout).act('plot', plot('tack'));

  test('§9.1.4 on 5 or more she comes round to beat on the other tack', () => {
    expect(tack({}).dice(5).ship('alert')).toMatchObject({
      x: 0,
      y: 0,
      heading: 6,
      irons: null,
      activations: [6, 8, 10, 12],
    });
    expect(tack({ heading: 6 }).dice(5).ship('alert').heading).toBe(4);
  });

  test('§9.1.4 on 4 or less she stays in irons, and loses her other activations', () => {
    expect(tack({}).dice(4).ship('alert')).toMatchObject({
      heading: 5,
      activations: [],
      irons: { turning: 'starboard' },
    });
  });

  test('§9.1.4 the roll takes crew quality, and -1 for an enemy within 6', () => {
    expect(tack({ quality: 'crack' }).dice(4).results('tack')).toEqual([5]);
    expect(
      tack({}, { bold: { x: 3, y: 0 } })
        .dice(5)
        .results('tack'),
    ).toEqual([4]);
    expect(
      tack({}, { bold: { x: 3, y: 1 } })
        .dice(5)
        .results('tack'),
    ).toEqual([5]);
  });

  test('§9.1.4 in later turns she rolls again, +1 for each earlier repeat, and never falls back on the old tack', () => {
    const inIrons = (repeats: number) => sailing({ heading: 5, activations: [], irons: { turning: 'port', repeats } });
    expect(inIrons(0).dice(4).ship('alert').irons).toEqual({ turning: 'port', repeats: 1 });
    expect(inIrons(2).dice(3).ship('alert')).toMatchObject({ heading: 4, irons: null });
  });

  test('§9.1.4 a ship that did not tack into irons chooses her way out', () => {
    const table = sailing({ heading: 5, activations: [] }).dice(5);
    expect([table.asked, table.offers.length]).toEqual(['american chooseTack', 2]);
    expect(table.act('turn', { ship: 'alert', to: 'starboard' }).ship('alert').heading).toBe(6);
  });
});

describe('the cycle', () => {
  test('§8.0 §9.0 both maneuvers are shown, the initiative player orders them, and then both select again', () => {
    const table = sailing({ heading: 2 }, { bold: { activations: [2, 12], heading: 2 }, state: BRITISH_INITIATIVE });
    table.act('plot', plot('wearPort')).act('plot', { ship: 'bold', maneuver: 'wearPort' });
    expect(table.asked).toBe('british moveOrder');
    expect(table.view().ships.map((ship) => ship.plot?.maneuver)).toEqual(['wearPort', 'wearPort']);
    table.act('moveFirst', { ship: 'bold' });
    expect(table.events('turned').map(({ ship }) => ship)).toEqual(['bold', 'alert']);
    expect(table.asked).toBe('american plot, british plot');
  });

  test('§13.0 §14.0 only impulses with a marker are played, and nothing is selected after the twelfth', () => {
    const table = sailing(
      { heading: 2, activations: [4, 8, 12], chasersDue: { bow: 5, stern: null } },
      { bold: { x: 8, y: -8, heading: 2 } },
    );
    table.act('plot', plot('advance'));
    expect(table.events('impulseBegan').map(({ impulse }) => impulse)).toEqual([4, 5, 8, 12]);
    expect([table.state.phase, table.state.impulse, table.ship('alert').plot]).toEqual(['bonusMove', null, null]);
  });
});

describe('the map edge', () => {
  const smoke = [{ x: 6, y: 1, smoke2: 1, smoke1: 0 }];

  test('§9.3 both ships and the smoke are shifted toward the centre, keeping their places and headings', () => {
    const table = sailing({ x: 8, y: 2, heading: 3 }, { bold: { x: 5, y: 4 }, state: { smoke } }).act(
      'plot',
      plot('advance'),
    );
    expect(table.state.ships).toMatchObject([
      { x: 2, y: -1, heading: 3 },
      { x: -2, y: 1, heading: 1 },
    ]);
    expect(table.state.smoke).toMatchObject([{ x: -1, y: -2 }]);
  });

  test('§9.3 §18.0 the game ends when the map can no longer hold both', () => {
    const off = (y: number) => sailing({ y: 8 }, { bold: { x: 0, y } }).act('plot', plot('advance')).state.outcome;
    expect(off(-7)).toBeNull();
    expect(off(-8)).toMatchObject({ winner: null, rule: '9.3', scores: { american: 0, british: 0 } });
  });
});

describe('the bonus move', () => {
  const strain = (block: number, ship = 'alert') => ({ ship, strain: block });

  test('§9.1.5 §16.0 a ship that strained must make it, and keeps her maneuver for the next turn', () => {
    const table = sailing({ heading: 2, activations: [12], noWear: true }, { bold: { x: 8, y: -8, heading: 2 } });
    table.act('plot', plot('advance', { strain: 2 }));
    expect([table.asked, table.view('british').ships[0].strain?.block]).toEqual(['british bonusMove', null]);
    table.act('pass').dice(4);
    expect(table.ship('alert')).toMatchObject({
      x: 1,
      y: 1,
      rigging: 10,
      noWear: false,
      strain: null,
      plot: { paid: 1 },
    });
  });

  test('§16.0 the side without the initiative declares first, and both declare before either moves', () => {
    const table = begin('bonusMove');
    expect(table.asked).toBe('british bonusMove');
    expect(table.act('strain', strain(2, 'bold')).asked).toBe('american bonusMove');
    expect(table.view('american').ships[1]).toMatchObject({ y: 0, strain: { block: null } });
    expect(table.act('strain', strain(1)).asked).toBe('american moveOrder');
    expect(table.view('american').ships[1].strain?.block).toBe(2);
  });

  test.each([
    [1, 5, 10],
    [1, 4, 9],
    [2, 4, 10],
    [2, 3, 8],
  ])('§16.0 Strain %i and a die of %i leave %i rigging; she moves straight on either way', (block, die, rigging) => {
    const table = begin('bonusMove').act('pass').act('strain', strain(block)).dice(die);
    expect(table.ship('alert')).toMatchObject({ y: 1, heading: 1, rigging });
    expect(table.state.phase).toBe('housekeeping');
  });

  test('§16.0 §5.1.1 §3.3 the roll takes quality and the sailing point', () => {
    const table = begin('bonusMove', { alert: { quality: 'crack', tasks: { sailing: 1 } } })
      .act('pass')
      .act('strain', strain(1));
    expect(table.dice(3).results('strain')).toEqual([6]);
  });

  test('§16.0 §3.8 a dismasted ship makes it only if she must, and one in irons never', () => {
    const committed = { block: 1, faceUp: false } as const;
    expect(begin('bonusMove', { bold: { rigging: 0 } }).asked).toBe('american bonusMove');
    expect(begin('bonusMove', { bold: { heading: 5 } }).asked).toBe('american bonusMove');
    expect(
      begin('bonusMove', { bold: { rigging: 0, strain: committed } })
        .act('pass')
        .ship('bold').y,
    ).toBe(1);
    expect(
      begin('bonusMove', { bold: { heading: 5, strain: committed } })
        .act('pass')
        .ship('bold').y,
    ).toBe(0);
  });
});

describe('odds', () => {
  const strain = { type: 'strain', player: 'american', ship: 'alert', strain: 2 } as const;
  const odds = ({ engine, state }) => oddsFor(engine, state, strain, (view) => view.ships[0].rigging);

  test('§16.0 Strain 2 costs two rigging hits on 1 to 3', () => {
    const results = odds(begin('bonusMove').act('pass'))?.results;
    expect(results?.find(({ value }) => value === 8)?.probability).toBeCloseTo(1 / 2, 9);
  });

  test("§16.0 the enemy's face-down load does not bear on them", () => {
    const bold = { loads: { portFore: loading('chain', 6) } };
    expect(odds(begin('bonusMove', { bold }).act('pass'))?.method).toBe('exact');
  });

  test("§16.0 they are withheld while the enemy's block is hidden", () => {
    expect(odds(begin('bonusMove').act('strain', { ship: 'bold', strain: 1 }))).toBeNull();
  });
});
