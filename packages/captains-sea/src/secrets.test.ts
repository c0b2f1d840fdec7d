// Two games that differ in one secret must look the same from the other side, step by step, until it is shown.

import { resumeMatch } from '@age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { SECTIONS } from './model/terms.js';
import { atTheGuns, BROADSIDE, begin, loading, NO_CHASERS, newTable, type Table } from './testing/shortcuts.js';

type Move = (table: Table) => unknown;

function outside(table: Table) {
  const { engine, state } = table;
  return [table.view('british'), table.view(null), engine.legalActions(state, 'british')];
}

/** Plays the same moves in both games, and compares what the British player and a spectator have after each. */
function expectAlike(one: Table, other: Table, ...moves: Move[]): void {
  expect(one.state).not.toEqual(other.state);
  for (const move of [() => {}, ...moves]) {
    move(one);
    move(other);
    expect(outside(one)).toEqual(outside(other));
  }
}

const pass: Move = (table) => table.act('pass');

test('§19.0 a sealed bid', () => {
  const bid = (side: string, points: number) => newTable({ bidding: true }).act('bid', { side, points });
  expectAlike(bid('american', 0), bid('british', 9));
});

test('§2.0 the starting sail, until both have chosen', () => {
  const sail = (sail: string) => newTable().act('setSail', { ship: 'alert', sail });
  expectAlike(sail('medium'), sail('fighting'), (table) =>
    table.act('setSail', { player: 'british', ship: 'bold', sail: 'medium' }),
  );
});

test('§2.0 the starting loads, the order in which they were chosen, and the cards dealt', () => {
  const setUp = (shot: string, sections: readonly string[], card: string) => {
    const table = newTable();
    for (const ship of ['alert', 'bold']) {
      table.act('setSail', { ship, sail: 'medium' });
      for (const section of sections) table.act('load', { ship, section, shot: ship === 'alert' ? shot : 'round' });
    }
    return table.draw(card).draw(card).draw('squall').draw('damp-powder').draw('damp-powder').draw('three-cheers');
  };
  const done: Move = (table) => table.act('done');
  expectAlike(
    setUp('chain', SECTIONS, 'seize-the-moment'),
    setUp('double', SECTIONS.toReversed(), 'smart-helm'),
    done,
    done,
    pass,
    pass,
  );
});

test('§5.0 crew assignments, and how many were made, until both have finished', () => {
  const busy = begin('crew')
    .act('assignCrew', { ship: 'alert', task: 'sailing', points: 1 })
    .act('assignCrew', { ship: 'alert', task: 'portAftGuns', points: 3 });
  expectAlike(busy.act('done'), begin('crew').act('done'), (table) =>
    table.act('assignCrew', { ship: 'bold', task: 'sailing', points: 1 }),
  );
});

test('§9.1 §1.6 a maneuver and its cost, until it is complete', () => {
  const plot = (maneuver: string) =>
    begin('impulses', {
      alert: { heading: 2, activations: [4, 8, 12], ...NO_CHASERS },
      bold: { activations: [5, 12], ...NO_CHASERS },
    }).act('plot', { ship: 'alert', maneuver });
  expectAlike(plot('advance'), plot('wearStarboard'), (table) =>
    table.act('plot', { ship: 'bold', maneuver: 'backSail' }),
  );
});

test('§9.1.5 §16.0 the Strain block, until both have declared', () => {
  const strain = (strain: number) =>
    begin('impulses', { alert: { activations: [12] } }).act('plot', { ship: 'alert', maneuver: 'advance', strain });
  expectAlike(strain(1), strain(2));
  const volunteer = (strain: number) =>
    begin('bonusMove', { initiative: { side: 'british', turns: 1 } }).act('strain', { ship: 'alert', strain });
  expectAlike(volunteer(1), volunteer(2));
});

test('§11.7 the next load, while its marker is on the track', () => {
  const load = (shot: string) =>
    atTheGuns({ alert: { quality: 'green', tasks: { starboardForeGuns: 1 } } })
      .act('fire', { ...BROADSIDE, sections: 'fore' })
      .roll({ attack: [1] })
      .act('load', { ship: 'alert', section: 'starboardFore', shot });
  expectAlike(load('round'), load('double'), pass, pass);
});

test('§10.0 a load marker that comes up with no crew', () => {
  const missed = (shot) => begin('impulses', { alert: { loads: { portAft: loading(shot, 3) } } });
  expect(missed('round').events('loadMissed')).toHaveLength(1);
  expect(outside(missed('round'))).toEqual(outside(missed('chain')));
});

test('§1.7.2 a hand, through all the pauses of a broadside', () => {
  const holding = (card: string) =>
    atTheGuns({ hands: { american: [card] }, alert: { tasks: { starboardForeGuns: 1 } } });
  const fire: Move = (table) => table.act('fire', { ...BROADSIDE, sections: 'fore' });
  const dice =
    (script): Move =>
    (table) =>
      table.roll(script);
  expectAlike(
    holding('found-the-range'),
    holding('smart-helm'),
    fire,
    pass,
    dice({ attack: [6] }),
    pass,
    dice({ defense: [1, 1, 1, 1] }),
    pass,
    dice({ damage: [3, 3, 3] }),
  );
});

test('§17.7 a Hold card that is drawn', () => {
  expectAlike(begin('housekeeping').draw('smart-helm'), begin('housekeeping').draw('three-cheers'));
});

describe('undo', () => {
  const canUndo = (table: Table, type: string, fields = {}) => {
    const { player } = table.engine.pendingDecisions(table.state)[0];
    return resumeMatch(table.engine, table.state)
      .play({ type, player, ...fields })
      .canUndo(player);
  };
  const advancing = (paid: number, activations: number[]) => ({
    plot: { maneuver: 'advance', cost: 2, paid },
    activations,
  });

  test('§9.0 is barred once the enemy has paid a point without completing her maneuver', () => {
    expect(canUndo(atTheGuns({ bold: advancing(0, [6, 12]) }), 'done')).toBe(false);
  });

  test('§9.0 stays open when only your own maneuver was paid for', () => {
    const alert = { ...advancing(0, [6, 12]) };
    expect(canUndo(atTheGuns({ alert }), 'done')).toBe(true);
  });

  test('§9.1.5 is barred by learning that the enemy did not strain, when she might have', () => {
    const lastToPlot = (activations: number[]) =>
      atTheGuns({ alert: { activations: [11, 12] }, bold: { activations } }).act('plot', {
        player: 'british',
        ship: 'bold',
        maneuver: 'backSail',
      });
    expect(canUndo(lastToPlot([12]), 'plot', { ship: 'alert', maneuver: 'advance' })).toBe(false);
  });
});
