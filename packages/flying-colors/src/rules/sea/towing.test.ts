import { expect, test } from 'vitest';
import { engine } from '../../game.js';
import { scenarioFor, ship } from '../../testing/battles.js';
import { active, NEXT_TURN, type Table, table } from '../../testing/shortcuts.js';

const tows = { id: 'brig', counter: 'gun-brig' };
const towing = (terms = {}) => active({ red: [ship('a', 0, 0, 1, { tows })], ...terms });
const sloop = (id: string, q: number, r: number) => ship(id, q, r, 1, { counter: 'sloop' });

const tug = (id: string, q: number, more = {}) =>
  ship(id, q, 0, 1, { tows: { id: `${id}-brig`, counter: 'gun-brig' }, ...more });

const berths = (t: Table) => t.offers('castOff').map((it) => it.berth);
const [astern, starboard, port] = [sloop('x', 0, 2), sloop('y', 1, 1), sloop('z', -1, 2)];
const hemmedIn = (...blue: ReturnType<typeof ship>[]) => active({ red: [tug('a', 0)], blue });

test('§4.4 the tow rides in the stern hex, and the tug sets no full sail', () => {
  const t = towing().sail('ahead').do('wear', { to: 'starboard' }).sail('ahead', 'backSails', 'ahead');
  expect([t.pose('a'), t.pose('brig'), t.can('setFullSail')]).toEqual([[2, -3, 2], [1, -2, 2], false]);
  expect(t.state.options.towing).toBe(true);
});

test('§4.4 a stern rake finds the tow and a bow rake the tug', () => {
  const rakes = (r: number, target: string) =>
    table({
      red: [ship('a', 0, 0, 1, { tows })],
      blue: [ship('x', 0, r, 3, { counter: 'frigate' })],
    })
      .activate('x')
      .do('backSails')
      .do('fire', { target })
      .idleUntil('aim')
      .can('shoot', { rake: true });
  expect([rakes(3, 'a'), rakes(3, 'brig'), rakes(-2, 'a')]).toEqual([false, true, true]);
});

test('§4.4 the tug has no stern chasers and the tow no bow chasers', () => {
  const terms = { blue: [ship('x', 0, 4), ship('y', 0, -4)], options: { chaseGuns: true } };
  expect(
    towing(terms)
      .sail('backSails')
      .offers('fire')
      .map((it) => it.guns),
  ).toEqual(['bowChaser']);
  expect(
    table({ red: [ship('a', 0, 0, 1, { tows })], ...terms })
      .activate('brig')
      .offers('fire')
      .map((it) => it.guns),
  ).toEqual(['sternChaser']);
});

test('§4.4 the tow is cast off in the status phase', () => {
  const t = towing().endActivations();
  expect(t.asked).toMatchObject({ player: 'red', kind: 'castOff' });
  t.do('castOff', {}, NEXT_TURN);
  expect([t.pose('brig'), t.ship('a').tows, t.activate('brig').can('ahead')]).toEqual([[0, 2, 1], null, true]);
});

test('§4.4 §3.8.3 the captor of a tug may cast off the enemy that she tows', () => {
  const t = towing({ red: [ship('b', -9, 0), ship('a', 0, 0, 1, { tows })] }).withShip('a', {
    side: 'blue',
    captured: true,
  });
  expect(t.endActivations().do('done').asked).toMatchObject({ player: 'blue', kind: 'castOff' });
});

test('§4.4 §3.7.11 her tow is a friend nearer than the enemy, so a dismasted tug makes no strike check', () => {
  const t = towing({
    red: [ship('a', 0, 0, 1, { tows, riggingHits: 15 })],
    blue: [ship('x', -3, 1)],
  }).endActivations();
  expect([t.all('checked'), t.asked.kind]).toEqual([[], 'castOff']);
});

test('§4.4 only a ship of rate 1 to 6 tows, and only a gun-brig or gunboat', () => {
  const terms = { red: [ship('a', 0, 0, 1, { tows: { id: 'b', counter: 'frigate' } })] };
  expect(() => engine.createGame({ scenario: scenarioFor(terms), seed: '' })).toThrow(/tows: must be a gun-brig/);
  expect(() => table(terms)).toThrow('layout.ships[0]: must be a gun-brig');
});

test('§4.4 a tow is left astern, or on the one quarter that is free, and is kept if there is no room', () => {
  const crowds = [[starboard], [astern, starboard], [astern, port]];
  expect(crowds.map((blue) => berths(hemmedIn(...blue).endActivations()))).toEqual([
    ['astern'],
    ['port'],
    ['starboard'],
  ]);
  expect(hemmedIn(astern, starboard, port).endActivations(NEXT_TURN).ship('a').tows).toBe('a-brig');
});

test('§4.4 if the hex astern is full, her owner chooses the quarter', () => {
  const t = hemmedIn(astern).endActivations();
  const { name } = t.ship('a-brig');
  expect(t.offers('castOff').map((it) => engine.describeAction(t.view(), it))).toEqual([
    `Cast off ${name} on the starboard quarter.`,
    `Cast off ${name} on the port quarter.`,
  ]);
  expect(engine.suggestAction(t.view(), t.legal(), 0)).toMatchObject({ type: 'castOff', berth: 'starboard' });
  const left = (berth: string) => hemmedIn(astern).endActivations().do('castOff', { berth }, NEXT_TURN).pose('a-brig');
  expect(['starboard', 'port'].map(left)).toEqual([
    [1, 1, 1],
    [-1, 2, 1],
  ]);
});

test('§4.4 she is not left on land or off the map', () => {
  const areas = [{ kind: 'land', from: { q: 0, r: 2 }, to: { q: -1, r: 2 } }];
  const ashore = active({ red: [tug('a', 0)], map: { columns: 60, rows: 60, areas } });
  const atTheEdge = active({ red: [tug('a', 0, { at: { q: 0, r: 28 } })] });
  expect([ashore, atTheEdge].map((t) => berths(t.endActivations()))).toEqual([['starboard'], ['starboard', 'port']]);
});

test('§4.4 each side casts off its own tows, one by one, and may keep the rest', () => {
  const t = active({ red: [tug('a', 0), tug('b', 5), tug('c', 10)], blue: [tug('x', -20)] }).endActivations();
  const asked = () => [t.asked.player, ...t.offers('castOff').map((it) => it.ship)];
  expect(asked()).toEqual(['red', 'a-brig', 'b-brig', 'c-brig']);
  expect(t.refusal('castOff', { ship: 'x-brig', berth: 'astern' })).toBe('CANNOT_CAST_OFF');
  t.do('castOff', { ship: 'b-brig' });
  expect(asked()).toEqual(['red', 'a-brig', 'c-brig']);
  t.do('done');
  expect([asked(), t.ship('a').tows, t.ship('b').tows]).toEqual([['blue', 'x-brig'], 'a-brig', null]);
});

test('§4.4 §3.6.3 full sail may be set in the turn after', () => {
  const t = hemmedIn(sloop('x', 20, 0))
    .endActivations()
    .do('castOff', {}, NEXT_TURN);
  expect(t.activate('a').sail('ahead', 'ahead', 'ahead', 'ahead', 'ahead').can('setFullSail')).toBe(true);
});
