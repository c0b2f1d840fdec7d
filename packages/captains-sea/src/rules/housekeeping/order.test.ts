import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });

test('§17.0 the steps come in order: fire, repair, morale, strike, sail, smoke, card', () => {
  const alert = {
    onFire: true,
    morale: 'unfit',
    hull: { portAft: 0 },
    tasks: { portAftRepair: 1, riggingChange: 1 },
  } as const;
  const table = keep(alert, { smoke: [{ x: 0, y: 0, smoke2: 1, smoke1: 0 }] })
    .roll({ fireFighting: [3], repair: [1], ruinedSections: [1], strike: [6], sailChange: [1] })
    .draw('smart-helm');
  expect([...new Set(table.log.map(({ rule }) => rule))].slice(0, 7)).toEqual([
    '17.1',
    '17.2',
    '17.3',
    '17.4',
    '17.5',
    '17.6',
    '17.7',
  ]);
});
