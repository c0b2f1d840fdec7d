import { describe, expect, test } from 'vitest';
import { alongside, atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

const fire = (layout: Setting = {}, order = {}) => atTheGuns(layout).act('fire', { ...BROADSIDE, ...order });
const both = (shot) => ({ loads: { starboardFore: shot, starboardAft: shot } });
const netHits = (table) => table.events('attackResolved').map((event) => event.netHits);
const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };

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
    const table = fire({ alert: { morale, ...both(shot) } }).roll({ attack: faces });
    expect(table.results('attack')).toEqual(faces.map((face) => face + modifier));
    expect(table.state.attacks[0].hits).toBe(2 + modifier);
  });

  test('§11.4.7 each 5 or more cancels a hit, and no more hits than there are', () => {
    expect(netHits(fire().roll({ attack: times(6, 6), defense: [4, 5, 6, 1], damage: [3, 3, 3] }))).toEqual([4]);
    const table = fire().roll({ attack: [6, ...times(5, 1)], defense: [6, 6, 6, 6] });
    expect([netHits(table), table.asked, table.ship('bold').hitThisTurn]).toEqual([[0], 'american load', false]);
  });

  test('§11.4.7 from 12 movement points, defense dice have +1', () => {
    expect(
      fire({ bold: { x: 6 } })
        .roll({ attack: times(6, 6), defense: times(6, 3) })
        .results('defense'),
    ).toEqual(times(6, 4));
    expect(
      fire({ bold: { x: 5, y: 1 } })
        .roll({ attack: times(6, 6), defense: times(6, 3) })
        .results('defense'),
    ).toEqual(times(6, 3));
  });

  test('§11.4.7 §3.2 a firm hull rerolls each natural 1, once', () => {
    const table = fire({ cards: { bold: { hullStrength: 'firm' } } }).roll({
      attack: times(6, 6),
      defense: [1, 2, 1, 6],
      defenseReroll: [5, 1],
    });
    expect(table.results('defense')).toEqual([5, 2, 1, 6]);
  });

  test('§11.4.7 §3.2 a fragile hull rerolls half its natural 6s, rounded up, once', () => {
    const table = fire({ cards: { bold: { hullStrength: 'fragile' } } }).roll({
      attack: times(6, 6),
      defense: [6, 1, 6, 6],
      defenseReroll: [2, 6],
    });
    expect(table.results('defense')).toEqual([2, 1, 6, 6]);
  });
});

describe('after the guns', () => {
  const exchange = (layout: Setting = {}) =>
    atTheGuns({ bold: armed, ...layout })
      .act('fire', reply)
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('done')
      .roll({ attack: times(9, 1) });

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

  test('§11.4.7 in one square, with no smoke, there are no defense dice', () => {
    const table = atTheGuns(alongside())
      .act('fire', BROADSIDE)
      .roll({ attack: [6, ...times(13, 1)], damage: [3, 3, 3] });
    expect([table.results('defense'), table.events('attackResolved')[0].netHits]).toEqual([[], 1]);
  });
});
