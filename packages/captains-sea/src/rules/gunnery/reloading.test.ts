import { describe, expect, test } from 'vitest';
import { impulseTrack } from '../../index.js';
import {
  alongside,
  atTheGuns,
  BROADSIDE,
  begin,
  loading,
  type Setting,
  type ShipChanges,
  times,
} from '../../testing/shortcuts.js';

const section = { ship: 'alert', section: 'starboardFore' };
const reloading = (shot, alert: ShipChanges = {}) =>
  begin('impulses', {
    alert: { tasks: { starboardForeGuns: 1 }, loads: { starboardFore: loading(shot, 3) }, ...alert },
  });
const armed = { tasks: { portForeGuns: 3, portAftGuns: 3 } };
const reply = { ship: 'bold', target: 'alert', battery: 'port', sections: 'both', aim: 'low' };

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
      .roll({ attack: [1] });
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
    expect(table.act('load', { ...section, shot: 'round' }).ship('alert').loads.starboardFore).toEqual({
      stage: 'loading',
      shot: 'round',
      due: 3,
      faceUp: false,
    });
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

describe('after the guns', () => {
  const exchange = (layout: Setting = {}) =>
    atTheGuns({ bold: armed, ...layout })
      .act('fire', reply)
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .act('done')
      .roll({ attack: times(9, 1) });

  test('§11.7 both choose at once, for the sections that fired and no others', () => {
    const table = exchange();
    expect([table.asked, table.state.attacks, table.state.orders]).toEqual(['american load, british load', [], []]);
    expect(table.offers).toMatchObject(
      ['round', 'chain', 'double'].map((shot) => ({ section: 'starboardFore', shot })),
    );
    expect(table.refusal('load', { ship: 'bold', section: 'portAft', shot: 'round' })).toBe('NOT_YOUR_SHIP');
    table.act('load', { ship: 'alert', section: 'starboardFore', shot: 'chain' });
    table.act('load', { ship: 'bold', section: 'portAft', shot: 'double' });
    expect(table.offers).toHaveLength(3);
    table.act('load', { ship: 'bold', section: 'portFore', shot: 'round' });
    expect(table.events('loadChosen').filter(({ shot }) => shot)).toMatchObject([
      { ship: 'alert', section: 'starboardFore', shot: 'chain', due: 10, rule: '11.7' },
      { ship: 'bold', section: 'portFore', shot: 'round', due: 10 },
      { ship: 'bold', section: 'portAft', shot: 'double', due: 10 },
    ]);
  });

  test('§11.7 two ships of a side choose for the same section one after the other', () => {
    const empty = { loads: { portAft: loading('round', 3) } };
    const table = begin('impulses', { alert: empty, consort: empty });
    table.act('load', { ship: 'alert', section: 'portAft', shot: 'chain' });
    table.act('load', { ship: 'consort', section: 'portAft', shot: 'double' });
    expect(table.events('loadChosen').filter(({ shot }) => shot)).toMatchObject([
      { ship: 'alert', shot: 'chain' },
      { ship: 'consort', shot: 'double' },
    ]);
  });
});

describe('load markers', () => {
  test('§10.0 each comes up in its own impulse, and the extra two impulses may run into the next turn', () => {
    const table = begin('impulses', {
      alert: {
        tasks: { portForeGuns: 1, portAftGuns: 1 },
        loads: { portFore: loading('round', 2), portAft: loading('chain', 11) },
        chasersDue: { bow: 7, stern: 4 },
      },
    });
    expect(table.log.filter(({ type }) => type !== 'turnBegan')).toMatchObject([
      { impulse: 2 },
      { type: 'loadShown', section: 'portFore', shot: 'round', due: null, reveals: true },
      { impulse: 4 },
      { type: 'chaserLoaded', end: 'stern' },
      { impulse: 7 },
      { type: 'chaserLoaded', end: 'bow' },
      { impulse: 11 },
      { type: 'loadShown', section: 'portAft', shot: 'chain', due: 1 },
    ]);
    expect(table.ship('alert').loads.portAft).toEqual({ stage: 'loading', shot: 'chain', due: 1, faceUp: true });
  });

  test('§12.0 §10.0 a ship that is still grappled in a later turn reloads like any other', () => {
    const busy = { tasks: { portAftGuns: 1 }, loads: { portAft: loading('round', 3) } };
    const table = begin('impulses', alongside({ alert: busy, consort: busy }, 'grappled'));
    expect(table.events('loadShown')).toMatchObject([{ ship: 'alert' }, { ship: 'consort' }]);
  });
});
