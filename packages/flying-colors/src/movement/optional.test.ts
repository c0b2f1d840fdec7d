import { describe, expect, test } from 'vitest';
import { engine } from '../index.js';
import { active, NEXT_TURN, ship, table } from '../test-support/table.js';

describe('§4.1 the end of the world', () => {
  const atTheEdge = (blueRow: number, audacity: number) =>
    active({
      red: [ship('a', 0, -30)],
      blue: [ship('x', 0, blueRow)],
      redSide: { audacity: { danish: audacity } },
      blueSide: { audacity: { swedish: 1 } },
      options: { endOfTheWorld: true },
    });

  test('§4.1 the map slides while every ship still fits on it', () => {
    expect(atTheEdge(0, 2).sail('ahead', 'ahead').ship('a')).toMatchObject({ status: 'afloat', bow: { q: 0, r: -32 } });
  });

  test('§4.1 past that only the side with lower audacity may leave, as Damaged, and it must then check to break', () => {
    expect(atTheEdge(28, 2).refusal('ahead')).toBe('NO_SEA_ROOM');
    const t = atTheEdge(28, 0).do('ahead');
    expect([t.ship('a').status, t.state.sides[0].shaken]).toEqual(['left', ['danish']]);
    expect(engine.concede(t.state, 'red').outcome?.scores.blue).toBe(2.5);
  });
});

describe('§4.3 grounding', () => {
  const over = (kind: 'shoal' | 'shallows' | 'land', more = {}, grounding = true) =>
    active({
      red: [ship('a', 0, 0, 1, more)],
      map: { columns: 60, rows: 60, areas: [{ kind, from: { q: -3, r: -4 }, to: { q: 3, r: -1 } }] },
      options: { grounding },
    });

  test('§4.3 each shoal hex needs a roll, helped by a small rate and hurt by less water', () => {
    expect(over('shallows').do('ahead', {}, 3).do('ahead', {}, 2).ship('a')).toMatchObject({
      aground: true,
      bow: { q: 0, r: -2 },
    });
    expect([5, 6].map((roll) => over('shoal').do('ahead', {}, roll).ship('a').aground)).toEqual([true, false]);
    expect(over('shallows', { counter: 'sloop' }).do('ahead', {}, 0).ship('a').aground).toBe(false);
    expect(over('shoal', {}, false).do('ahead').ship('a').aground).toBe(false);
  });

  test('§4.3 a ship aground never moves or drifts again, but may fire', () => {
    const t = active({ red: [ship('a', 0, 0, 1, { aground: true, riggingHits: 15 })], blue: [ship('x', 6, -3)] });
    expect([t.refusal('ahead'), t.can('fire')]).toEqual(['CANNOT_MOVE', true]);
    expect(t.endActivations(...NEXT_TURN).pose('a')).toEqual([0, 0, 1]);
  });

  test('§4.3 she rolls when only her stern finds the shoal, whether she slips, wears or swings at anchor', () => {
    const sternOver = (q: number, r: number, more = {}) =>
      active({
        red: [ship('a', 0, 0, 1, more)],
        map: { columns: 60, rows: 60, areas: [{ kind: 'shoal', from: { q, r }, to: { q, r } }] },
        options: { grounding: true },
      });
    expect(sternOver(1, 0).do('sideSlip', {}, 0).ship('a').aground).toBe(true);
    expect(sternOver(-1, 1).do('backSails').do('wear', { to: 'starboard' }, 0).ship('a').aground).toBe(true);
    expect(
      sternOver(-1, 1, { anchored: 'bow' }).do('declareSwing').do('swing', { hexsides: 1 }, 0).ship('a').aground,
    ).toBe(true);
  });

  const shoalAt = (q: number, r: number, terms: object) =>
    active({
      red: [ship('a', 0, 0)],
      map: { columns: 60, rows: 60, areas: [{ kind: 'shoal', from: { q, r }, to: { q, r } }] },
      options: { grounding: true },
      ...terms,
    });

  test('§4.3 §3.6.11 one that grounds on top of a ship is put back, rolls for the collision, and is not aground in deep water', () => {
    const t = shoalAt(0, -1, { blue: [ship('x', 0, -1, 3)] }).do('ahead', {}, 0, 0);
    expect([t.pose('a'), t.ship('a').aground, t.all('checked').map(({ check }) => check)]).toEqual([
      [0, 0, 1],
      false,
      ['grounding', 'collision'],
    ]);
    expect(
      t
        .endActivations(...NEXT_TURN)
        .activate('a')
        .can('backSails'),
    ).toBe(true);
  });

  test('§4.3 §4.4 a tow rolls as she is drawn or cast into shoal water, and aground she stops her tug', () => {
    const red = [ship('a', 0, 0, 1, { tows: { id: 'brig', counter: 'gun-brig' } })];
    const t = shoalAt(0, -1, { red }).do('ahead', {}, 9).do('ahead', {}, 1);
    expect([t.ship('brig').aground, t.can('ahead'), t.can('endActivation')]).toEqual([true, false, true]);
    expect(
      shoalAt(0, 2, { red })
        .endActivations()
        .do('castOff', {}, 1, ...NEXT_TURN)
        .ship('brig').aground,
    ).toBe(true);
  });

  test('§4.3 a drifting ship can ground, and land cannot be entered', () => {
    expect(
      over('shoal', { riggingHits: 15 })
        .endActivations(0, ...NEXT_TURN)
        .ship('a').aground,
    ).toBe(true);
    expect(over('land').refusal('ahead')).toBe('NO_SEA_ROOM');
  });
});

describe('§4.4 towing', () => {
  const tows = { id: 'brig', counter: 'gun-brig' };
  const towing = (terms = {}) => active({ red: [ship('a', 0, 0, 1, { tows })], ...terms });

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
    t.do('castOff', {}, ...NEXT_TURN);
    expect([t.pose('brig'), t.ship('a').tows, t.activate('brig').can('ahead')]).toEqual([[0, 2, 1], null, true]);
  });

  test('§4.4 §4.7 when her tug sinks to a hulk with no room astern, her owner chooses the quarter', () => {
    const t = towing({
      red: [ship('a', 0, 0, 1, { tows, damaged: true, hullHits: 11 }), ship('b', 0, 2)],
      redSide: { audacity: { danish: 9 } },
      options: { awashShips: true },
    }).endActivations(0, 0);
    expect([t.asked.player, t.offers('castOff').map((it) => it.berth)]).toEqual(['red', ['starboard', 'port']]);
    t.do('castOff', { berth: 'port' }, 9, ...NEXT_TURN);
    expect([t.ship('a').status, t.pose('brig')]).toEqual(['awash', [-1, 2, 1]]);
  });

  test('§4.4 §3.8.3 the captor of a tug may cast off the enemy that she tows', () => {
    const t = towing({ red: [ship('b', -9, 0), ship('a', 0, 0, 1, { tows })] }).patchShip('a', {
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
    expect(() => table({ red: [ship('a', 0, 0, 1, { tows: { id: 'b', counter: 'frigate' } })] })).toThrow(
      /tows: must be a gun-brig/,
    );
  });
});

describe('§4.7 awash ships', () => {
  const sunk = (awashShips: boolean) =>
    active({
      red: [ship('a', 0, 0, 6)],
      blue: [ship('x', -1, 0, 1, { damaged: true, hullHits: 11 }), ship('y', 20, 0)],
      weather: 'calm',
      options: { awashShips },
    }).endActivations(0, 0, 9, ...NEXT_TURN);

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
        .patchShip('a', { bow: { q: 9, r: 9 } })
        .endActivations(9, ...NEXT_TURN)
        .pose('x'),
    ).toEqual([0, -1, 1]);
  });
});
