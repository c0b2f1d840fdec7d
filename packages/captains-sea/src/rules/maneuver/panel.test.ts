import { describe, expect, test } from 'vitest';
import { controlPanel } from '../../index.js';
import { begin, NO_CHASERS, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const sailing = (alert: ShipChanges, layout: Setting = {}) =>
  begin('impulses', {
    ...layout,
    alert: { activations: [2, 4, 6, 8, 10, 12], ...NO_CHASERS, ...alert },
    bold: { x: 8, y: 8, ...NO_CHASERS, ...layout.bold },
  });

describe('selecting', () => {
  test('§9.1 the control panel shows costs, bars and where each maneuver leads', () => {
    expect(controlPanel(sailing({ heading: 4, noBackSail: true, activations: [6, 12] }).view(), 'alert')).toEqual([
      {
        maneuver: 'advance',
        cost: 3,
        barred: false,
        needsStrain: true,
        to: { x: 1, y: -1, heading: 4 },
        freeTurns: ['port'],
      },
      {
        maneuver: 'backSail',
        cost: 1,
        barred: true,
        needsStrain: false,
        to: { x: 0, y: 0, heading: 4 },
        freeTurns: [],
      },
      { maneuver: 'tack', cost: 2, barred: false, needsStrain: false, to: { x: 0, y: 0, heading: 6 }, freeTurns: [] },
    ]);
  });
});

describe('selecting', () => {
  test('§9.1 the panel leads to the heading of each wear and tack, and has no line in irons', () => {
    const headings = (heading: number) =>
      controlPanel(begin('crew', { alert: { heading } }).view(), 'alert').map(({ to }) => to.heading);
    expect([headings(2), headings(6), headings(5)]).toEqual([[2, 1, 3, 2], [6, 6, 4], []]);
  });
});
