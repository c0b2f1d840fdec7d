import { expect, test } from 'vitest';
import { flag, ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [ship('a', -20, 0)], blue: [...blue, ship('y', 20, 0)], ...terms });

const burning = ship('x', 0, 0, 1, { onFire: true });
const pair = { links: [{ ships: ['x', 'w'], kind: 'fouled' }] };
const special = { alwaysInCommand: true };

test('§3.7.11 a fire goes out or does damage, and from 5 may blow her up', () => {
  expect(
    status([burning])
      .endActivations({ fire: [2], ...NEXT_TURN })
      .ship('x'),
  ).toMatchObject({ onFire: false, riggingHits: 0 });
  expect(
    status([burning])
      .endActivations({ fire: [4], ...NEXT_TURN })
      .ship('x'),
  ).toMatchObject({ onFire: true, riggingHits: 1 });
  expect(
    status([burning])
      .endActivations({ fire: [5], explosion: [8], ...NEXT_TURN })
      .ship('x'),
  ).toMatchObject({ status: 'afloat', hullHits: 1 });
});

test('§3.7.11 it may spread to a linked ship, which rolls no sooner than next turn, and an explosion takes both', () => {
  expect(
    status([burning, ship('w', 1, 0)], pair)
      .endActivations({ fire: [5], spread: [5], explosion: [0], ...NEXT_TURN })
      .ship('w').onFire,
  ).toBe(true);
  const t = status([burning, ship('w', 1, 0)], pair).endActivations({
    fire: [5],
    spread: [0],
    explosion: [9],
    breakCheck: [9],
    ...NEXT_TURN,
  });
  expect([t.ship('x').status, t.ship('w').status]).toEqual(['sunk', 'sunk']);
});

test('§3.7.11 a fire does damage that can wound a commander, and spreads on 5 but not on 4', () => {
  const t = status([ship('x', 0, 0, 1, { onFire: true })], { blueSide: { commanders: [flag('x')] }, special });
  expect(t.endActivations({ fire: [8], wound: [9], death: [5], explosion: [0], ...NEXT_TURN }).ship('x')).toMatchObject(
    { hullHits: 2, riggingHits: 2 },
  );
  expect(t.state.commanders[0].wounded).toBe(true);
  const pair = status([ship('x', 0, 0, 1, { onFire: true }), ship('w', 1, 0)], {
    links: [{ ships: ['x', 'w'], kind: 'grappled' }],
  });
  expect(pair.endActivations({ fire: [5], spread: [4], explosion: [0], ...NEXT_TURN }).ship('w').onFire).toBe(false);
});

test('§3.7.11 §4.7 ships that blow up leave no hulk, dismast nobody else, and roll no more', () => {
  const burning = { onFire: true };
  const t = status([ship('x', 0, 0, 1, burning), ship('w', 1, 0, 1, burning), ship('v', 2, 0)], {
    links: [
      { ships: ['x', 'w'], kind: 'fouled' },
      { ships: ['w', 'v'], kind: 'fouled' },
    ],
    options: { awashShips: true },
  }).endActivations({ fire: [5], explosion: [9], breakCheck: [9], ...NEXT_TURN });
  expect(['x', 'w', 'v'].map((id) => t.ship(id))).toMatchObject([
    { status: 'sunk', onFire: false },
    { status: 'sunk' },
    { status: 'afloat', riggingHits: 0 },
  ]);
});
