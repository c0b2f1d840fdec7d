import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { events } from '../../testing/readings.js';
import { battle, en, rounds, times } from '../../testing/shortcuts.js';
import type { State } from '../index.js';

const engage = en.engage();
const shots = (state: State) =>
  events(state, 'fired')
    .map(({ ship, target }) => `${ship}>${target}`)
    .join(' ');

describe('battle lines', () => {
  it('§7.3 the figure: six pairs, and St. Albans and Lancaster double on the two leading ships', () => {
    const french = 'souverain superbe temeraire zodiaque thesee soleil-royal'
      .split(' ')
      .map((name) => `france-${name}`);
    const british = 'mars culloden burford dorsetshire norwich chatham st-albans lancaster'
      .split(' ')
      .map((name) => `england-${name}`);
    const fired = events(game.applyAction(battle(british.join(' '), french.join(' ')), engage), 'fired').slice(0, 14);
    expect(fired.map(({ ship }) => ship)).toEqual([...british, ...french]);
    expect(fired.map(({ target }) => target)).toEqual([
      ...french,
      'france-souverain',
      'france-superbe',
      ...british.slice(0, 6),
    ]);
  });

  it('§7.3 overmatch goes round again, old damage or not', () => {
    expect(shots(rounds(battle('e1 e2 e3+1 e4 e5', 'f1 f2'), [engage], { broadside: times(7, 1) }))).toBe(
      'e1>f1 e2>f2 e3>f1 e4>f2 e5>f1 f1>e1 f2>e2',
    );
  });

  it('§7.33 the damaged go to the rear, least first, and overmatch from the enemy’s rear', () => {
    const state = rounds(battle('e1+2 e2+1 e3..e7', 'f1..f3'), [engage], { broadside: times(20, 1) });
    expect(shots(state).split(' ').slice(10, 17).join(' ')).toBe('e3>f1 e4>f2 e5>f3 e6>f1 e7>f2 e2>f3 e1>f2');
  });
});

describe('the record of a battle', () => {
  it('§7.3 §7.33 each round begins by showing both lines', () => {
    expect(events(rounds(battle('e1+1 e2', 'f1'), [engage], { broadside: times(3, 1) }), 'linesFormed')).toMatchObject([
      {
        rule: '7.3',
        round: 1,
        reveals: true,
        lines: { england: [{ id: 'e1' }, { id: 'e2' }], europe: [{ id: 'f1' }] },
      },
      { rule: '7.33', round: 2, lines: { england: [{ id: 'e2' }, { id: 'e1' }] } },
    ]);
  });
});
