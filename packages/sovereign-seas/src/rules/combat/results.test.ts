import { describe, expect, it } from 'vitest';
import { events, fleet, reserve } from '../../testing/readings.js';
import { battle, en, eu, play, rounds } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('gunfire', () => {
  it('§7.31 damage equal to her defense does not sink her', () => {
    expect(
      reserve(play(battle('e1', 'f1', {}, 'western-med'), engage, { broadside: [6, 1], damage: [4] }), 'europe'),
    ).toEqual(['toulon: f1+4']);
  });

  it('§7.31 a 5 sends her to the nearest friendly port with her leader, who makes no roll', () => {
    const state = rounds(battle('e1 e2', 'f1 f2'), [engage], { broadside: [1, 1, 5, 1] });
    expect([reserve(state, 'england'), fleet(state, 'england')]).toEqual([['portsmouth: e1'], ['english-channel: e2']]);
    expect(reserve(play(battle('e1:E0', 'f1'), engage, { broadside: [1, 5] }), 'england')).toEqual([
      'portsmouth: e1:E0',
    ]);
  });
});

describe('disengagement', () => {
  it('§7.6 a side with no undamaged ship is disbanded, and the winner keeps even his damaged ships at sea', () => {
    const state = play(battle('e1 e2+1', 'f1 f2+1'), engage, { broadside: [1, 1, 6, 1], damage: [1] });
    expect([fleet(state, 'england'), reserve(state, 'england')]).toEqual([
      [],
      ['portsmouth: e1+1', 'portsmouth: e2+1'],
    ]);
    expect([fleet(state, 'europe'), state.control]).toEqual([['english-channel: f1 f2+1'], ['english-channel']]);
  });

  it('§7.6 when both disengage nobody wins, and the area stays uncontrolled even if Europe withdraws into it', () => {
    const second = {
      england: [['north-sea', 'e2:E0']],
      europe: [['north-sea', 'f2:F5 f3']],
    } as const;
    const drawn = play(battle('e1', 'f1', second), [engage, eu.retreat({ ship: 'f1', port: 'brest' })], {
      broadside: [5, 5],
      weatherGauge: [1, 6],
    });
    expect(events(drawn, 'battleEnded')[0]?.winner).toBeNull();
    expect(play(drawn, eu.withdraw({ area: 'english-channel' })).control).toEqual([]);
  });
});

describe('the record of a battle', () => {
  it('§7.31 a hit without a 5 leaves her in the line', () => {
    expect(
      fleet(rounds(battle('e1 e2', 'f1 f2'), [engage], { broadside: [6, 1, 1, 1], damage: [1] }), 'europe'),
    ).toEqual(['english-channel: f2 f1+1']);
  });
});
