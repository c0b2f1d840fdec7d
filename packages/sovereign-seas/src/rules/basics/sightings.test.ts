import { expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { battle, en, meeting, picks, play } from '../../testing/shortcuts.js';

const seenBy = (state, seat) => game.viewFor(state, seat).sightings;
const withdrawn = () => play(battle('e1:E2 e2', 'f1:F1 f2+1 f3'), en.withdraw({ area: 'north-sea' }));

it('§3.3 §6.5 a total that was announced in a search is remembered, but not its parts', () => {
  const met = meeting('e1:E3 e2 e3', 'f1:F2 f2..f6');
  expect(seenBy(met, 'england')).toEqual([]);
  const passed = play(met, picks('avoid', 'fight'), { search: [6, 6, 6, 1] });
  expect(seenBy(passed, 'england')).toMatchObject([{ strength: 6 + 2, ships: [], rating: null }]);
});

it('§3.3 §7.2 a line that was shown is remembered by the side that saw it, and by nobody else', () => {
  const after = withdrawn();
  expect(seenBy(after, 'england').flatMap(({ ships }) => ships.map(({ id }) => id))).toEqual(['f1', 'f2', 'f3']);
  expect([seenBy(after, 'europe'), seenBy(after, null)]).toEqual([[], []]);
});

it("§3.3 a sighting of the other side's ships is refused", () => {
  const after = withdrawn();
  const swapped = { ...after, sightings: { england: after.sightings.europe, europe: [] } };
  expect(() => game.outcome(swapped)).toThrow('has a ship that is not of this side');
});
