import { describe, expect, it } from 'vitest';
import { refused } from '../../testing/readings.js';
import { en, play, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const first = { squadron: 'england-1' };
const via = (...areas: string[]) => areas.map((area) => en.move({ area }));

describe('a marker under way', () => {
  it('§4.B §6.1 it may cross one border as often as it can pay', () => {
    const route = ['bay-of-biscay', 'english-channel', 'bay-of-biscay'].map((area) => en.move({ area }));
    expect(play(toMove({ england: [['portsmouth', 'e1:E3']] }), [sail(), ...route]).move?.pointsLeft).toBe(0);
  });

  it('§4.B it may run downwind again once it has paid to beat back', () => {
    const route = ['north-sea', 'english-channel', 'north-sea'].map((area) => en.move({ area }));
    expect(play(toMove({ england: [['portsmouth', 'e1:E2']] }), [sail(), ...route]).move?.pointsLeft).toBe(0);
  });
});

describe('moving', () => {
  it('§6.1 a free circuit cannot be sailed twice', () => {
    const loop = [
      'bay-of-biscay',
      'iberian-basin',
      'canaries',
      'cape-verde',
      'west-indies',
      'outer-banks',
      'north-atlantic',
      'western-approaches',
    ];
    const state = play(toMove({ england: [['plymouth', 'e1:E1']] }), [en.sail(first), ...via(...loop)]);
    expect(state.move?.pointsLeft).toBe(1);
    expect(refused(state, en.move({ area: 'bay-of-biscay' }))).toBe('BORDER_RECROSSED');
  });
});
