import { oddsFor } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { game } from '../testing/plain-counters.js';
import { events } from '../testing/readings.js';
import { afterMovement, battle, en, play, type Sketch, toMove } from '../testing/shortcuts.js';

const chanceOf = (state, action, measure) =>
  oddsFor(game, state, action, measure)?.results.find(({ value }) => value === true)?.probability;

describe('odds', () => {
  it('§6.5 leaders rated 3 and 2 join a battle on 2 or more', () => {
    const sketch: Sketch = {
      england: [
        ['nore', 'e1:E3'],
        ['north-sea', 'e2:E2'],
        ['bombay', ''],
      ],
      europe: [['north-sea', 'f1']],
    };
    const state = play(toMove(sketch), en.sail({ squadron: 'england-1' }));
    expect(chanceOf(state, en.joinBattle(), (view) => events(view, 'joinRolled')[0].joined)).toBeCloseTo(5 / 6);
  });

  it('§11.B a leader rated 1 gets to sea on 4 or more, and meets a storm on 1', () => {
    const state = toMove({
      options: { weather: true },
      england: [
        ['nore', 'e1:E1'],
        ['bombay', 'e2:E1b e3'],
      ],
    });
    const chance = (weather: string) =>
      chanceOf(
        state,
        en.sail({ squadron: 'england-1' }),
        (view) => events(view, 'weatherRolled')[0]?.weather === weather,
      );
    expect(chance('fair')).toBeCloseTo(3 / 6);
    expect(chance('storm')).toBeCloseTo(1 / 6);
  });

  it('§6.23 a leader rated 3 takes a port rated 3 in 15 rolls of 36, shown only if nothing hidden is in it', () => {
    const off = (europe: Sketch['europe']) => afterMovement({ england: [['west-indies', 'e1:E3 e2']], europe });
    const takes = (state) =>
      chanceOf(
        state,
        en.attackPort({ port: 'martinique', leader: 'E3' }),
        ({ ports }) => ports.martinique === 'england',
      );
    expect(takes(off([]))).toBeCloseTo(15 / 36);
    expect(takes(off([['martinique', '']]))).toBeUndefined();
  });

  it('§7.31 §11.G in open play, one die sinks a ship of defense 4 on a 6 and then a 5 or 6', () => {
    // Her enemy is damaged already, so there is one round only.
    const sinks = (openPlay: boolean) =>
      chanceOf(battle('e1+1', 'f1', { options: { openPlay } }, 'western-med'), en.engage(), (view) =>
        events(view, 'shipSunk').some(({ ship }) => ship === 'f1'),
      );
    expect(sinks(true)).toBeCloseTo(1 / 18);
    expect(sinks(false)).toBeUndefined();
  });
});
