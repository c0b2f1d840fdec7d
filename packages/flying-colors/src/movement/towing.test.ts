import { describe, expect, test } from 'vitest';
import { engine } from '../index.js';
import { active, NEXT_TURN, ship, type Table } from '../test-support/table.js';

const sloop = (id: string, q: number, r: number) => ship(id, q, r, 1, { counter: 'sloop' });
const tug = (id: string, q: number, more = {}) =>
  ship(id, q, 0, 1, { tows: { id: `${id}-brig`, counter: 'gun-brig' }, ...more });
const berths = (t: Table) => t.offers('castOff').map((it) => it.berth);

describe('casting off', () => {
  const [astern, starboard, port] = [sloop('x', 0, 2), sloop('y', 1, 1), sloop('z', -1, 2)];
  const towing = (...blue: ReturnType<typeof ship>[]) => active({ red: [tug('a', 0)], blue });

  test('§4.4 a tow is left astern, or on the one quarter that is free, and is kept if there is no room', () => {
    const crowds = [[starboard], [astern, starboard], [astern, port]];
    expect(crowds.map((blue) => berths(towing(...blue).endActivations()))).toEqual([
      ['astern'],
      ['port'],
      ['starboard'],
    ]);
    expect(
      towing(astern, starboard, port)
        .endActivations(...NEXT_TURN)
        .ship('a').tows,
    ).toBe('a-brig');
  });

  test('§4.4 if the hex astern is full, her owner chooses the quarter', () => {
    const t = towing(astern).endActivations();
    const { name } = t.ship('a-brig');
    expect(t.offers('castOff').map((it) => engine.describeAction(t.view(), it))).toEqual([
      `Cast off ${name} on the starboard quarter.`,
      `Cast off ${name} on the port quarter.`,
    ]);
    expect(engine.suggestAction(t.view(), t.legal(), 0)).toMatchObject({ type: 'castOff', berth: 'starboard' });
    const left = (berth: string) =>
      towing(astern)
        .endActivations()
        .do('castOff', { berth }, ...NEXT_TURN)
        .pose('a-brig');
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
    const t = towing(sloop('x', 20, 0))
      .endActivations()
      .do('castOff', {}, ...NEXT_TURN);
    expect(t.activate('a').sail('ahead', 'ahead', 'ahead', 'ahead', 'ahead').can('setFullSail')).toBe(true);
  });
});
