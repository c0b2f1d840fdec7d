import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, type Setting, times } from '../../testing/shortcuts.js';

describe('after a broadside', () => {
  const hit = (layout: Setting) =>
    atTheGuns(layout)
      .act('fire', BROADSIDE)
      .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3] });
  const marked = (table) => table.log.filter(({ type }) => type.endsWith('Hit'));

  test('§3.8 §3.9 §11.4.10 only the hits that a track can take are marked', () => {
    expect(
      marked(
        hit({
          damage: [3, 2, 3],
          bold: { rigging: 1, crew: 2, hull: { portFore: 0, portAft: 1, starboardFore: 0, starboardAft: 0 } },
        }),
      ),
    ).toMatchObject([
      { type: 'riggingHit', hits: 1 },
      { type: 'hullHit', hits: { portFore: 0, portAft: 1 } },
      { type: 'crewHit', hits: 2 },
    ]);
    const wreck = { rigging: 0, crew: 0, hull: { portFore: 0, portAft: 0, starboardFore: 0, starboardAft: 0 } };
    expect(marked(hit({ damage: [1, 1, 1], bold: wreck }))).toEqual([]);
  });
});

describe('marking hits', () => {
  /** Six net hits at range 8, and then the damage dice. */
  const hit = (layout: Setting, aim = 'low', dice = [3, 3, 3]) =>
    atTheGuns(layout)
      .act('fire', { ...BROADSIDE, aim })
      .roll({ attack: times(6, 6), defense: times(4, 1), damage: dice });

  test('§11.4.10 §3.8 each rigging hit is a box, down to Strike Check', () => {
    expect(
      [hit({ damage: [3, 0, 0] }), hit({ damage: [3, 0, 0], bold: { rigging: 2 } })].map(
        (table) => table.ship('bold').rigging,
      ),
    ).toEqual([7, 0]);
  });
});
