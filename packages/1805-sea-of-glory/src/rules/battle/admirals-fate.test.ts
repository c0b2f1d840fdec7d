import { expect, test } from 'vitest';
import { battle, encounter, placeHits, signal, type Table } from '../../testing/shortcuts.js';
import type { Contents, Sketch } from '../../testing/sketch.js';

test.each([
  [1, 2, 'killed'],
  [2, 2, undefined],
])('§20.4 an admiral whose every ship was hit rolls %i + %i - 1, and is %s', (a, b, fate) => {
  const at = signal(battle({ ships: 5 }, { ships: 1, admirals: ['villeneuve'] }), 'form-line', 'form-line').roll({
    fire: [4, 4, 1, 1],
  });
  placeHits(at)
    .act('flee')
    .act('standOn')
    .roll({ fate: [1, 1, 1, 1], admiralFate: [a, b] });
  expect([at.all('admiralLost')[0]?.fate, at.block('brest').admirals]).toEqual([
    fate,
    [fate ? 'rosily' : 'villeneuve'],
  ]);
});

const one = { ships: 1 };

/** One round of Hot Action with the worst dice, which hurts nobody in fleets this small. */
const round = (at: Table, allied = 'form-line') => signal(at, 'form-line', allied).roll({ fire: [1, 1, 1, 1] });
/** The Allies fly after one harmless round. */
const rout = (british: Contents, allied: Contents, layout?: Sketch) =>
  round(battle(british, allied, layout))
    .act('flee')
    .act('standOn');

test('§20.4 every admiral present rolls, at +3 if a ship of his was unhit; one whose fleet is lost is captured', () => {
  const at = rout({ ships: 1, admirals: ['keith', 'calder'] }, one).roll({ admiralFate: [1, 1, 1, 1] });
  expect(at.all('admiralRolled').map(({ roll, success }) => [roll.total, success])).toEqual([
    [4, true],
    [4, true],
  ]);
  const taken = encounter({ ships: 1, admirals: ['keith'] }, { wrecked: 1, admirals: ['gravina'] }).roll({
    fate: [1, 1, 1, 1, 1],
  });
  expect([taken.last('admiralLost').fate, taken.all('admiralRolled')]).toEqual(['captured', []]);
});

test('§20.4 close fighting adds up round by round, as far as the pack’s worst', () => {
  const at = battle({ ships: 1, admirals: ['keith'] }, one);
  for (const leaves of ['standOn', 'flee'] as const) {
    signal(at, 'general-chase', 'form-line')
      .roll({ fire: [1, 1, 1, 1, 1, 1, 1] })
      .act(leaves)
      .act('standOn');
  }
  expect(at.roll({ admiralFate: [1, 1] }).last('admiralRolled')).toMatchObject({
    roll: { total: 2 + 3 - 3 },
    success: false,
  });
});
