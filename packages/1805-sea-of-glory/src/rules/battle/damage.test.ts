import { expect, test } from 'vitest';
import { battle, placeHits, signal } from '../../testing/shortcuts.js';

const five = { ships: 5 };

test('§18.3 each hit costs the defence of the face that is up, and what cannot be spent is lost', () => {
  // 40 firepower on a 10 is 8 points: two ships, and 2 over.
  const at = placeHits(signal(battle({ ships: 10 }, five), 'form-line', 'form-line').roll({ fire: [5, 5, 1, 1] }));
  expect([at.tally('brest'), at.tally('channel')]).toEqual([
    [3, 2, 0],
    [10, 0, 0],
  ]);
});

test.each([
  [4, 'CANNOT_WRECK'],
  [5, null],
])('§18.3 with 4 + 4 + %i, wrecking while others are undamaged meets %s', (die, code) => {
  const at = signal(battle({ ships: 10 }, five), 'bear-down', 'form-line').roll({ fire: [4, 4, die, 1, 1] });
  const ship = at.offers('hit')[0]?.ship;
  expect(at.act('hit', { ship }).refusal('hit', { ship })).toBe(code);
});

test('§18.3 §18.1 once all are damaged any roll may wreck, and both fleets fire at once', () => {
  const at = placeHits(
    signal(battle({ ships: 10 }, { ships: 2 }), 'form-line', 'form-line').roll({ fire: [6, 6, 6, 6] }),
  );
  expect([at.tally('brest'), at.all('fired').map(({ points }) => points)]).toEqual([
    [0, 0, 2],
    [10, 2],
  ]);
  expect(at.prompt).toContain('fate');
});
