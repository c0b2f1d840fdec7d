import { expect, test } from 'vitest';
import { impulseTrack } from '../helpers/displays.js';
import { atTheGuns, BROADSIDE, begin, loading, type ShipChanges } from '../test-support/table.js';

const section = { ship: 'alert', section: 'starboardFore' };
const reloading = (shot, alert: ShipChanges = {}) =>
  begin('impulses', {
    alert: { tasks: { starboardForeGuns: 1 }, loads: { starboardFore: loading(shot, 3) }, ...alert },
  });

test.each([
  ['crack', 1, 7],
  ['average', 1, 10],
  ['green', 1, 1],
  ['average', 3, 12],
  ['average', 8, 5],
  ['crack', 12, 6],
])(
  '§11.7 §3.3 a %s crew that fires in impulse %i puts its marker in box %i, whatever the shot',
  (quality, impulse, due) => {
    const alert = { quality, tasks: { starboardForeGuns: 1 }, chasersDue: { bow: impulse, stern: null } };
    const table = atTheGuns({ alert })
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .dice(1);
    expect(table.refusal('load', { ...section, section: 'portAft', shot: 'round' })).toBe('ALREADY_CHOSEN');
    table.act('load', { ...section, shot: 'double' });
    expect(table.view('british').events[0]).toMatchObject({ type: 'loadChosen', shot: null, due });
  },
);

test('§10.0 §8.0 round shot is loaded when its marker comes up, and may fire in that impulse', () => {
  const table = reloading('round');
  expect([table.state.impulse, table.asked]).toEqual([3, 'american fire']);
});

test.each(['chain', 'double'])('§10.0 %s shot is shown, and takes two impulses more, once', (shot) => {
  const table = reloading(shot);
  expect([table.state.impulse, table.asked]).toEqual([5, 'american fire']);
  expect(table.view('british').ships[0].loads.starboardFore).toMatchObject({ stage: 'loaded', shot });
});

test('§10.0 with no crew at an undamaged gun, the chance is lost and a new marker is chosen', () => {
  for (const alert of [{ tasks: {} }, { hull: { starboardFore: 0 } }]) {
    const table = reloading('chain', { quality: 'green', ...alert });
    expect([table.state.impulse, table.asked]).toEqual([3, 'american load']);
    expect(table.act('load', { ...section, shot: 'round' }).ship('alert').loads.starboardFore).toEqual(
      loading('round', 3),
    );
    expect(table.state.phase).toBe('bonusMove');
  }
});

test('§1.4 the impulse track shows each marker, and the shot only to its owner', () => {
  const table = reloading('chain', { activations: [3, 12], chasersDue: { bow: null, stern: 3 } });
  const box = (player) => impulseTrack(table.view(player))[2];
  expect(box('british')).toEqual({
    impulse: 3,
    activations: ['alert'],
    loads: [
      { ship: 'alert', guns: 'starboardFore', shot: null },
      { ship: 'alert', guns: 'stern', shot: 'round' },
    ],
  });
  expect(box('american').loads[0].shot).toBe('chain');
});
