import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { newTurn } from '../../testing/shortcuts.js';
import { onTrack } from '../../testing/sketch.js';

const toConseil = (layout = {}) =>
  newTurn({ date: 2, ...layout })
    .passTo()
    .draw()
    .draw()
    .first('provision', 2);

test('§5.13 a box is locked while a fleet is bound for it, but not by fog', () => {
  const at = toConseil({
    blocks: {
      brest: [atSea('0410'), { ships: 1, bound: 'cadiz' }],
      'fog-1': [onTrack('toWestIndies', 1), { bound: 'martinique' }],
    },
  });
  expect(new Set(at.offers('setConseil').map(({ box }) => box))).toEqual(new Set([0, 1, 3]));
  expect(at.refusal('setConseil', { box: 2, marker: 'malta' })).toBe('CONSEIL_LOCKED');
});

test('§10.2 all four boxes are filled from 23 markers, each of which exists once, unseen by the British', () => {
  const at = toConseil({ conseil: [null, null, null, null] });
  expect(at.offers('setConseil')).toHaveLength(4 * 23);
  expect(at.act('setConseil', { box: 0, marker: 'malta' }).refusal('setConseil', { box: 1, marker: 'malta' })).toBe(
    'MARKER_UNAVAILABLE',
  );
  expect(at.refusal('done')).toBe('CONSEIL_UNFILLED');
  at.first('setConseil', 3).act('done');
  expect([at.view('allied').conseil?.[0], at.view('british').conseil]).toEqual(['malta', null]);
});
