import { expect, test } from 'vitest';
import { victoryPoints } from '../../index.js';
import { ship } from '../../testing/battles.js';
import { active, NEXT_TURN } from '../../testing/shortcuts.js';

const WRECK = { damaged: true, hullHits: 11 };

const status = (blue: ReturnType<typeof ship>[], terms = {}) =>
  active({ red: [ship('a', -20, 0)], blue: [...blue, ship('y', 20, 0)], ...terms });

const tows = { id: 'brig', counter: 'gun-brig' };
const towing = (terms = {}) => active({ red: [ship('a', 0, 0, 1, { tows })], ...terms });

const sunk = (awashShips: boolean) =>
  active({
    red: [ship('a', 0, 0, 6)],
    blue: [ship('x', -1, 0, 1, { damaged: true, hullHits: 11 }), ship('y', 20, 0)],
    weather: 'calm',
    options: { awashShips },
  }).endActivations({ strike: [0], sinking: [0], breakCheck: [9], ...NEXT_TURN });

test('§4.4 §4.7 a tug that sinks frees her tow: where it is, or astern of the hulk', () => {
  const freed = (awashShips: boolean) =>
    status([ship('x', 0, 0, 1, { ...WRECK, tows })], { options: { awashShips } }).endActivations({
      strike: [0],
      sinking: [0],
      breakCheck: [9],
      ...NEXT_TURN,
    });
  expect([false, true].map(freed).map((t) => [t.ship('x').status, t.pose('brig'), t.ship('brig').towedBy])).toEqual([
    ['sunk', [0, 1, 1], null],
    ['awash', [0, 2, 1], null],
  ]);
});

test('§4.4 §4.7 a tow that sinks leaves no hulk in her tug', () => {
  const t = status([ship('x', 0, 0, 1, { tows: { ...tows, damaged: true, hullHits: 2 } })], {
    options: { awashShips: true },
  }).endActivations({ strike: [0], sinking: [0], breakCheck: [9], ...NEXT_TURN });
  expect([t.ship('brig').status, t.ship('x').tows]).toEqual(['sunk', null]);
});

test('§4.7 a hulk that drifts off the map is still sunk', () => {
  const t = status([ship('x', 0, -30, 1, { status: 'awash' })], { windTowards: 1 }).endActivations(NEXT_TURN);
  expect([t.ship('x').status, t.all('leftMap'), victoryPoints(t.view()).red]).toEqual(['sunk', [], 5]);
});

test('§4.4 §4.7 when her tug sinks to a hulk with no room astern, her owner chooses the quarter', () => {
  const t = towing({
    red: [ship('a', 0, 0, 1, { tows, damaged: true, hullHits: 11 }), ship('b', 0, 2)],
    redSide: { audacity: { danish: 9 } },
    options: { awashShips: true },
  }).endActivations({ strike: [0], sinking: [0] });
  expect([t.asked.player, t.offers('castOff').map((it) => it.berth)]).toEqual(['red', ['starboard', 'port']]);
  t.do('castOff', { berth: 'port' }, { breakCheck: [9], ...NEXT_TURN });
  expect([t.ship('a').status, t.pose('brig')]).toEqual(['awash', [-1, 2, 1]]);
});

test('§4.7 a sunk ship stays as a hulk that blocks, is no target, fouls nobody, and drifts', () => {
  expect(sunk(false).ship('x').status).toBe('sunk');
  const t = sunk(true).activate('a').do('ahead');
  expect([t.ship('x').status, t.pose('a'), t.state.links, t.can('fire'), t.can('grapple')]).toEqual([
    'awash',
    [0, 0, 6],
    [],
    false,
    false,
  ]);
  expect(
    t
      .withShip('a', { at: { q: 9, r: 9 } })
      .endActivations({ breakCheck: [9], ...NEXT_TURN })
      .pose('x'),
  ).toEqual([0, -1, 1]);
});
