import { InvalidDataError } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { createEngine } from '../index.js';
import { deckWith } from '../testing/test-pack.js';
import { defaultPack } from './index.js';

function pathOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof InvalidDataError) return error.path;
    throw error;
  }
  return 'accepted';
}

test.each([
  [
    'pack.ships[2].fightingSailOnly',
    (it) => {
      it.ships[2].fightingSailOnly = 30;
    },
  ],
  [
    'pack.ships[2].redBoxes[0].box',
    (it) => {
      it.ships[2].redBoxes[0].box = 30;
    },
  ],
  [
    'pack.ships[2].sections.portAft[1]',
    (it) => {
      it.ships[2].sections.portAft.reverse();
    },
  ],
  [
    'pack.ships[2].crew',
    (it) => {
      it.ships[2].crew = 0;
    },
  ],
  [
    'pack.ships[16]',
    (it) => {
      it.ships.push(it.ships[0]);
    },
  ],
  [
    'pack.map.width',
    (it) => {
      it.map.width = 18;
    },
  ],
  [
    'pack.impulseTrack.speeds[2]',
    (it) => {
      it.impulseTrack.speeds[2] = [12, 6];
    },
  ],
  [
    'pack.baseMovement.cells.C.C',
    (it) => {
      it.baseMovement.cells.C.C = [1, 1];
    },
  ],
  [
    'pack.baseMovement.cells.H.A[0]',
    (it) => {
      it.baseMovement.cells.H.A = [3, 9];
    },
  ],
  [
    'pack.baseMovement.cells.A.H[1]',
    (it) => {
      it.baseMovement.cells.A.H = [9, 3];
    },
  ],
  [
    'pack.zeroRelativity.speeds.H',
    (it) => {
      it.zeroRelativity.speeds.H = 4;
    },
  ],
  [
    'pack.panel.positions.F.wearStarboard',
    (it) => {
      it.panel.positions.F.wearStarboard = 1;
    },
  ],
  [
    'pack.panel.positions.C.tack',
    (it) => {
      it.panel.positions.C.tack = 1;
    },
  ],
  [
    'pack.damageEffects.rows[1].cells',
    (it) => {
      it.damageEffects.rows[1].cells.pop();
    },
  ],
  [
    'pack.hullBonus.rows[1].from',
    (it) => {
      it.hullBonus.rows.reverse();
    },
  ],
])('§3.0 a pack is refused at %s', (path, spoil) => {
  const pack = JSON.parse(JSON.stringify(defaultPack));
  spoil(pack);
  expect(pathOf(() => createEngine(pack))).toBe(path);
});

test.each([
  ['effects[0].op', { moment: 'beforeRoll', effects: [{ op: 'reroll', which: 'all' }] }],
  ['effects[0].op', { moment: 'impulse', effects: [{ op: 'shiftWind', by: 1 }] }],
  ['effects[0].op', { type: 'playNow', effects: [{ op: 'modify', by: 1 }] }],
  ['roll', { moment: 'turn', roll: 'tack' }],
])('§1.7 a card that could never work is refused at %s', (path, card) => {
  expect(pathOf(() => createEngine({ ...defaultPack, ...deckWith({ it: card }) }))).toBe(
    `pack.bridgeDeck.cards[0].${path}`,
  );
});
