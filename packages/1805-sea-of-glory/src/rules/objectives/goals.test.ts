import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { trafalgar } from '../../pack/scenarios/trafalgar.js';
import { newTurn, table, wind } from '../../testing/shortcuts.js';
import { inshore, onTrack, type Sketch } from '../../testing/sketch.js';

const late = (layout: Sketch): Sketch => ({ scenario: trafalgar, date: 21, ...layout });

test.each([
  ['0807', ['port'], 23, 30, ['brest']],
  ['0807', ['port'], 24, 30, []],
  ['0807', ['port'], 23, 29, []],
  ['0807', ['inshore'], 23, 30, []],
  ['1123', ['1222'], 24, 30, ['1222']],
  ['1123', ['1222'], 23, 30, []],
])('§24.3 from %s by %j on turn %i, %i ships achieve %j', (hex, steps, date, ships, mustered) => {
  expect(
    wind('westerlies', 'allied', late({ date, blocks: { toulon: [atSea(hex), { ships }] } })).move('toulon', ...steps)
      .state.mustered,
  ).toEqual(mustered);
});

test('§24.3 a second objective wins at once, and shows the raids', () => {
  const at = table(
    late({ blocks: { toulon: [atSea('1501'), { ships: 15 }], brest: [inshore('bantry-bay'), { ships: 15 }] } }),
  ).roll({ chit: ['initiative-1'] });
  expect(at.first('raid').roll({ raid: [6, 6] }).state.outcome).toBeNull();
  expect(at.first('raid').roll({ raid: [6, 6, 6] }).state.outcome).toMatchObject({ winner: 'allied', rule: '24.3' });
  expect(at.all('raidShown', 'british')).toHaveLength(2);
});

test('§24.3 a fleet that lands from a track in the hex of a goal has entered it', () => {
  const goals = { needed: 1, list: [{ id: '0115', kind: 'muster', ships: 2, from: 20, until: 30 }] };
  const at = newTurn(
    late({
      scenario: { ...trafalgar, goals },
      blocks: { toulon: [onTrack('toEurope', 5), { ships: 2, bound: '0115' }] },
    }),
  );
  expect(at.passTo('allied:landing').first('land').state.outcome?.winner).toBe('allied');
});
