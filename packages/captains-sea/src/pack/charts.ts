import type { WindPosition } from '../model/terms.js';
import type { Pack } from './schema.js';

const reconstructed = (note: string) => ({ kind: 'reconstructed', note }) as const;

/** The map and its start squares. */
export const map: Pack['map'] = {
  source: reconstructed('A meeting starts at extreme range and a chase at half of it (20.1).'),
  width: 17,
  height: 17,
  startSquares: { A: { x: 0, y: 6 }, B: { x: 0, y: -6 }, C: { x: -3, y: 0 }, D: { x: 3, y: 0 } },
};

/** The impulses in which each speed activates. */
export const impulseTrack: Pack['impulseTrack'] = {
  source: reconstructed('Speed 6 is the example of 7.0; the others are spread as evenly.'),
  speeds: [
    [],
    [12],
    [6, 12],
    [4, 8, 12],
    [3, 6, 9, 12],
    [3, 5, 8, 10, 12],
    [2, 4, 6, 8, 10, 12],
    [2, 4, 6, 7, 9, 11, 12],
    [2, 3, 5, 6, 8, 9, 11, 12],
    [2, 3, 4, 6, 7, 8, 10, 11, 12],
    [2, 3, 4, 5, 6, 8, 9, 10, 11, 12],
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  ],
};

/** Base movement without relativity. */
export const zeroRelativity: Pack['zeroRelativity'] = {
  source: { kind: 'rulebook', note: '21.2' },
  speeds: { A: 9, B: 9, C: 7, D: 5, E: 5, F: 3, G: 3, H: 0 },
};

type Speeds = readonly [number, number];
const against = (A: Speeds, B: Speeds, C: Speeds, D: Speeds, E: Speeds, F: Speeds, G: Speeds, H: Speeds) =>
  ({ A, B, C, D, E, F, G, H }) satisfies Record<WindPosition, Speeds>;

/** The base movement table. */
export const baseMovement: Pack['baseMovement'] = {
  source: reconstructed(
    'The speeds of 21.2 less the motion that the ships share: all of it on one heading, 70% of the slower one point apart.',
  ),
  cells: {
    A: against([0, 0], [9, 9], [4, 2], [5, 1], [9, 5], [9, 3], [9, 3], [9, 0]),
    B: against([9, 9], [0, 0], [4, 2], [9, 5], [5, 1], [9, 3], [9, 3], [9, 0]),
    C: against([2, 4], [2, 4], [0, 0], [7, 5], [7, 5], [7, 3], [7, 3], [7, 0]),
    D: against([1, 5], [5, 9], [5, 7], [0, 0], [5, 5], [3, 1], [5, 3], [5, 0]),
    E: against([5, 9], [1, 5], [5, 7], [5, 5], [0, 0], [5, 3], [3, 1], [5, 0]),
    F: against([3, 9], [3, 9], [3, 7], [1, 3], [3, 5], [0, 0], [3, 3], [3, 0]),
    G: against([3, 9], [3, 9], [3, 7], [3, 5], [1, 3], [3, 3], [0, 0], [3, 0]),
    H: against([0, 9], [0, 9], [0, 7], [0, 5], [0, 5], [0, 3], [0, 3], [0, 0]),
  },
};

/** The hull bonus table. */
export const hullBonus: Pack['hullBonus'] = {
  source: reconstructed('At most 3, so that base 9 fits 12 impulses. Fast is Average read one row on: the +1 of 3.1.'),
  rows: [
    { from: 1, slow: 0, average: 0, fast: 0 },
    { from: 2, slow: 0, average: 0, fast: 1 },
    { from: 3, slow: 0, average: 1, fast: 1 },
    { from: 4, slow: 1, average: 1, fast: 2 },
    { from: 5, slow: 1, average: 2, fast: 2 },
    { from: 6, slow: 2, average: 2, fast: 3 },
    { from: 7, slow: 2, average: 3, fast: 3 },
    { from: 8, slow: 3, average: 3, fast: 3 },
  ],
};

/** The control panel. */
export const panel: Pack['panel'] = {
  source: reconstructed('Advance costs are those of 9.1.1. Turns rank positions by the speeds of 21.2.'),
  advance: { side: 2, corner: 3 },
  positions: {
    A: { freeTurns: [], wearPort: 1, wearStarboard: 2, backSail: 1 },
    B: { freeTurns: [], wearPort: 2, wearStarboard: 1, backSail: 1 },
    C: { freeTurns: ['port', 'starboard'], backSail: 1 },
    D: { freeTurns: ['port'], wearStarboard: 2, backSail: 1 },
    E: { freeTurns: ['starboard'], wearPort: 2, backSail: 1 },
    F: { freeTurns: ['port'], tack: 2, backSail: 1 },
    G: { freeTurns: ['starboard'], tack: 2, backSail: 1 },
  },
};

/** The firing arc. */
export const arc: Pack['arc'] = {
  source: reconstructed('45 degrees either side of the beam. Any less would leave out a rake that 11.8 allows.'),
  spread: 1,
};

/** Smoke markers by a section's dice. */
export const smoke: Pack['smoke'] = {
  source: { kind: 'rulebook', note: '11.6' },
  rows: [
    { from: 1, smoke2: 1, smoke1: 0 },
    { from: 3, smoke2: 2, smoke1: 0 },
  ],
};

/** Reads a row of cells written as rigging/hull/crew. */
const row = (from: number, cells: string) => ({
  from,
  cells: cells.split(' ').map((cell) => {
    const [rigging = 0, hull = 0, crew = 0] = cell.split('/').map(Number);
    return [rigging, hull, crew] as const;
  }),
});

/** The damage effects table. */
export const damageEffects: Pack['damageEffects'] = {
  source: reconstructed('High totals strike the rigging and low ones the hull, as the modifiers of 11.4.8 imply.'),
  columns: [
    { from: 1, headerFireDice: 0, footerFireDice: 0 },
    { from: 2, headerFireDice: 0, footerFireDice: 0 },
    { from: 3, headerFireDice: 0, footerFireDice: 0 },
    { from: 4, headerFireDice: 0, footerFireDice: 0 },
    { from: 5, headerFireDice: 0, footerFireDice: 0 },
    { from: 6, headerFireDice: 1, footerFireDice: 0 },
    { from: 7, headerFireDice: 1, footerFireDice: 0 },
    { from: 8, headerFireDice: 1, footerFireDice: 1 },
    { from: 9, headerFireDice: 1, footerFireDice: 1 },
    { from: 10, headerFireDice: 2, footerFireDice: 1 },
    { from: 11, headerFireDice: 2, footerFireDice: 1 },
    { from: 12, headerFireDice: 2, footerFireDice: 2 },
  ],
  rows: [
    row(5, '0/1/0 0/2/0 0/2/1 0/3/1 0/4/1 0/4/1 0/5/2 0/6/2 0/6/2 0/7/2 0/8/3 0/8/3'),
    row(6, '0/1/0 0/2/0 0/2/1 1/2/1 1/3/1 1/3/1 1/4/2 1/5/2 1/5/2 1/6/2 1/7/3 1/7/3'),
    row(9, '0/1/0 1/1/0 1/1/1 1/2/1 1/3/1 1/3/1 2/3/2 2/4/2 2/4/2 2/5/2 3/5/3 3/5/3'),
    row(11, '1/0/0 1/1/0 1/1/1 2/1/1 3/1/1 3/1/1 3/2/2 4/2/2 4/2/2 5/2/2 5/3/3 5/3/3'),
    row(13, '1/0/0 2/0/0 2/0/0 3/0/0 3/1/0 3/1/1 4/1/1 5/1/1 5/1/1 6/1/1 7/1/1 7/1/2'),
    row(16, '1/0/0 2/0/0 2/0/0 3/0/0 4/0/0 4/0/1 5/0/1 6/0/1 6/0/1 7/0/1 8/0/1 8/0/2'),
  ],
};

/** The morale effects table. */
export const moraleEffects: Pack['moraleEffects'] = {
  source: reconstructed('More hits and a lower die call for more dice.'),
  columns: [{ from: 1 }, { from: 3 }, { from: 5 }, { from: 8 }],
  rows: [
    { from: 1, cells: [1, 1, 2, 3] },
    { from: 2, cells: [0, 1, 1, 2] },
    { from: 4, cells: [0, 0, 1, 1] },
    { from: 6, cells: [0, 0, 0, 1] },
  ],
};
