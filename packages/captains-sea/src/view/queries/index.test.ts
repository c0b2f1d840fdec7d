import { describe, expect, test } from 'vitest';
import * as api from '../../index.js';
import { atTheGuns, BROADSIDE } from '../../testing/shortcuts.js';

const shot = { type: 'fire', player: 'american', ...BROADSIDE };
const HELPERS = {
  shipCard: ['alert'],
  firingArcs: ['alert'],
  bearingOf: ['alert', 'bold'],
  previewShot: [shot],
  controlPanel: ['alert'],
  crewSheet: ['alert'],
  impulseTrack: [],
  victoryPoints: [],
};
const invalid = expect.objectContaining({ name: 'InvalidDataError' });

function spoil(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const key of Object.keys(value)) {
    spoil(value[key]);
    value[key] = 'spoilt';
  }
}

describe.each(Object.entries(HELPERS))('%s', (name, args) => {
  const table = atTheGuns();
  const helper = Reflect.get(api, name);

  test('refuses what is not a view', () => {
    const view = table.view('american');
    for (const wrong of [null, undefined, Number.NaN, 'view', {}, table.state, { ...view, ships: null }]) {
      expect(() => helper(wrong, ...args)).toThrow(invalid);
    }
  });

  test.each([...args.keys()])('refuses a wrong argument %i, other letter case included', (place) => {
    for (const wrong of [null, undefined, Number.NaN, 'Alert', {}, { ...shot, target: 'Bold' }]) {
      expect(() => helper(table.view(), ...args.with(place, wrong))).toThrow(invalid);
    }
  });

  test('gives nothing that a later call shares', () => {
    const before = structuredClone(helper(table.view('american'), ...args));
    spoil(helper(table.view('american'), ...args));
    expect(helper(table.view('american'), ...args)).toEqual(before);
  });
});

test('helpers read the pack that the view was played with', () => {
  const { panel } = api.defaultPack;
  const view = atTheGuns({
    pack: { panel: { ...panel, advance: { side: 5, corner: 7 } } },
    cards: { alert: { crew: 33 } },
  }).view();
  expect([api.controlPanel(view, 'alert')[0].cost, api.shipCard(view, 'alert').crew]).toEqual([5, 33]);
});

test('firing arcs cost no more on a view with an absurd map', () => {
  const view = atTheGuns().view();
  const huge = { ...view, charts: { ...view.charts, map: { ...view.charts.map, width: 1e9, height: 1e9 } } };
  expect(api.firingArcs(huge, 'alert').length).toBeLessThan(25 * 25);
});
