import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [ship('a', -20, 0)], blue: [...blue, ship('y', 20, 0)], ...terms });

const sinks = (counter: string, hullHits: number, roll: number, options = {}) => {
  const t = status([ship('x', 0, 0, 1, { counter, damaged: true, hullHits })], { options });
  return t.endActivations({ strike: [0], sinking: [roll], rest: 'ask' }).ship('x').status === 'sunk';
};

const WRECK = { damaged: true, hullHits: 11 };
const special = { alwaysInCommand: true };

test('§3.7.11 as printed, with no hull left she sinks on her original rate or less: black +1, white -1, yellow -2, G as 7', () => {
  for (const [counter, hull, most] of [
    ['british-74', 11, 3],
    ['spanish-74', 12, 2],
    ['french-74', 12, 4],
    ['french-120', 20, 3],
    ['gun-brig', 2, 7],
  ]) {
    const printed = { sinkingShiftsRate: false };
    expect([sinks(counter, hull, most, printed), sinks(counter, hull, most + 1, printed)]).toEqual([true, false]);
  }
});

test('§3.7.11 by default the colour changes the rate, so a heavier ship sinks no more often', () => {
  expect([2, 3].map((roll) => sinks('french-74', 12, roll))).toEqual([true, false]);
  expect([sinks('french-120', 20, 0), sinks('british-100', 16, 2), sinks('british-100', 16, 3)]).toEqual([
    false,
    true,
    false,
  ]);
});

test('§3.7.11 a ship that sinks dismasts one that is only fouled with her', () => {
  const sunk = (kind: string) =>
    status([ship('x', 0, 0, 1, { damaged: true, hullHits: 11 }), ship('w', 1, 0)], {
      links: [{ ships: ['x', 'w'], kind }],
    }).endActivations({ strike: [0], sinking: [0], breakCheck: [9], ...NEXT_TURN });
  expect([sunk('fouled').ship('w').riggingHits, sunk('grappled').ship('w').riggingHits]).toEqual([15, 0]);
});

test('§3.7.11 with 1 hull left she does not roll to sink', () => {
  expect(
    status([ship('x', 0, 0, 1, { damaged: true, hullHits: 10 })])
      .endActivations({ strike: [0], ...NEXT_TURN })
      .all('checked'),
  ).toHaveLength(1);
});

test('§3.7.11 her commanders go down with her, and ships fouled only with each other keep their masts', () => {
  const t = status([ship('x', 0, 0, 1, { ...WRECK, anchored: 'bow' }), ship('v', 5, 0), ship('w', 6, 0)], {
    blueSide: { commanders: [flag('x', 'poor', 1), flag('y', 'poor')] },
    links: [{ ships: ['v', 'w'], kind: 'fouled' }],
    special,
  }).endActivations({ strike: [0], sinking: [0], breakCheck: [9], ...NEXT_TURN });
  expect([t.saw('commanderLost'), t.saw('sank').rule, t.ship('x').anchor]).toMatchObject([
    { commander: 'blue-1', fate: 'sunk' },
    '3.7.11',
    null,
  ]);
  expect([t.ship('v').riggingHits, t.ship('w').riggingHits, t.state.links.length]).toEqual([0, 0, 1]);
});
