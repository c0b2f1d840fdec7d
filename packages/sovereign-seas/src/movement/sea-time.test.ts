import { describe, expect, it } from 'vitest';
import { asked, en, eu, events, fleet, game, play, refused, times, toMove } from '../test-support/stage.js';

const sail = en.sail({ squadron: 'england-1' });
const via = (areas: readonly string[]) => areas.map((area) => en.move({ area }));
const wear = (ship: string, points: number) => Array.from({ length: points }, () => en.assignWear({ ship }));

describe('on station', () => {
  const start = (ships = 'e1:E2 e2') =>
    toMove({ options: { onStation: true }, england: [['portsmouth', ships]], europe: [['brest', 'f1:F2']] });

  it('§11.A1 is open to an English squadron that ends at sea within two areas', () => {
    expect(asked(play(start(), [sail, ...via(['north-sea']), en.stop()]))).toBe('england:station');
    expect(asked(play(start(), [sail, ...via(['north-sea', 'baltic-sea']), en.stop()]))).toBe('europe:orders');
    expect(asked(play(start(), [sail, en.enterPort({ port: 'portsmouth' })]))).toBe('europe:orders');
    expect(asked(play(start(), [en.pass(), eu.sail({ squadron: 'france-1' }), eu.stop()]))).toBe('europe:return');
  });

  it('§11.A1 costs a die of damage, spread at will, and adds 3 to searches', () => {
    const rolled = play(start(), [sail, en.stop(), en.goOnStation()], [3]);
    expect([refused(rolled, en.done()), refused(rolled, en.assignWear({ ship: 'f1' }))]).toEqual([
      'WEAR_UNASSIGNED',
      'UNKNOWN_SHIP',
    ]);
    const worn = play(rolled, [...wear('e1', 1), ...wear('e2', 2)]);
    expect(fleet(worn, 'england')).toEqual(['english-channel: e1+1:E2 e2+2']);
    const meet = [
      eu.sail({ squadron: 'france-1' }),
      eu.move({ area: 'english-channel' }),
      en.search({ choice: 'fight' }),
      eu.search({ choice: 'avoid' }),
    ];
    expect(events(play(worn, meet, [1, 6, 6, 6]), 'searchRolled')[0]?.roll.total).toBe(1 + 2 + 2 + 3);
  });

  it('§11.A1 wear can sink a ship, whose leader goes ashore; the marker comes off in port', () => {
    const state = play(
      start(),
      [
        sail,
        en.stop(),
        en.goOnStation(),
        ...wear('e1', 5),
        ...wear('e2', 1),
        eu.pass(),
        en.returnSquadron({ squadron: 'england-1', port: 'nore' }),
      ],
      [6],
    );
    expect([fleet(state, 'england'), state.forces.england.ashore, state.vp.england]).toEqual([
      ['nore: e2+1'],
      ['E2'],
      -1,
    ]);
    expect(state.forces.england.squadrons[0]?.onStation).toBe(false);
  });

  it('§6.61 a decoy takes the marker and rolls too', () => {
    const state = play(start(''), [sail, en.stop(), en.goOnStation()], [4]);
    expect(game.legalActions(state, 'england')).toEqual([en.done()]);
  });
});

describe('long voyages', () => {
  const world = (
    'bay-of-biscay iberian-basin canaries cape-verde brazil-coast river-plate south-atlantic cape-of-good-hope southern-indian-ocean ' +
    'tasman-sea south-pacific peru-coast central-pacific philippine-sea east-indies central-indian-ocean mascarenes mozambique-channel ' +
    'cape-of-good-hope angola-basin brazil-coast guiana-coast west-indies'
  ).split(' ');
  const start = toMove({
    options: { longVoyages: true },
    england: [['plymouth', 'e1:E2 e2']],
    europe: [['toulon', '']],
  });

  it.each([
    [7, 0],
    [8, 1],
    [15, 1],
    [16, 2],
    [23, 2],
    [24, 3],
  ])('§11.A2 %i areas earn %i markers, each a die of wear', (areas, markers) => {
    const state = play(
      start,
      [sail, ...via(world.slice(0, areas - 1)), en.stop(), ...wear('e2', markers)],
      times(markers, 1),
    );
    expect(state.forces.england.squadrons[0]).toMatchObject({
      voyages: markers,
      ships: [{ damage: 0 }, { damage: markers }],
    });
  });
});

describe('weather', () => {
  const start = (ships: string) =>
    toMove({ options: { weather: true }, england: [['portsmouth', ships]], europe: [['toulon', '']] });

  it('§11.B 5 or more with the senior leader sails, and 3 or 4 loses the move', () => {
    expect(asked(play(start('e1:E2'), sail, [3]))).toBe('england:move');
    for (const face of [1, 2]) {
      const state = play(start('e1:E2'), sail, [face]);
      expect([fleet(state, 'england'), asked(state), state.forces.england.squadrons[0]?.moved]).toEqual([
        ['portsmouth: e1:E2'],
        'europe:orders',
        true,
      ]);
    }
  });

  it('§11.B on 1 or 2 each ship takes her roll in damage, unless it is 5 or 6', () => {
    const state = play(start('e1:E1 e2 e3 e4+1'), sail, [1, 1, 4, 5, 4]);
    expect(fleet(state, 'england')).toEqual(['portsmouth: e1+1:E1 e2+4 e3']);
    expect(state.losses).toEqual([{ ship: 'e4', captured: false }]);
  });
});

describe('what the opponent sees of sea time and weather', () => {
  const seen = (state, type) => events(game.viewFor(state, 'europe'), type);
  const start = (options, ships = 'e1:E1 e2') =>
    toMove({ options, england: [['plymouth', ships]], europe: [['toulon', '']] });

  it('§11.A1 the marker and the die, and a squadron that declines takes neither', () => {
    const stopped = play(start({ onStation: true }), [sail, en.stop()]);
    const state = play(stopped, en.goOnStation(), [2]);
    expect(game.viewFor(state, 'europe').events).toMatchObject([
      { type: 'wentOnStation', token: 1, area: 'western-approaches' },
      { type: 'wearRolled', rule: '11.A1', token: 1, roll: { total: 2 } },
    ]);
    expect(game.pendingDecisions(play(state, wear('e1', 1)))).toMatchObject([
      { player: 'england', rule: '11.A1', prompt: expect.stringContaining('1 point ') },
    ]);
    expect(play(stopped, en.done()).forces.england.squadrons[0]?.onStation).toBe(false);
  });

  it('§11.A1 a ship takes wear until it sinks her, and no more', () => {
    const state = play(start({ onStation: true }, 'e1+3:E1 e2'), [sail, en.stop(), en.goOnStation()], [4]);
    expect([1, 2].map((points) => refused(play(state, wear('e1', points)), en.assignWear({ ship: 'e1' })))).toEqual([
      null,
      'UNKNOWN_SHIP',
    ]);
  });

  it('§11.A2 one marker on entering the eighth area, and none without the option', () => {
    const route = via('bay-of-biscay iberian-basin canaries cape-verde west-indies outer-banks grand-banks'.split(' '));
    const state = play(start({ longVoyages: true }), [sail, ...route]);
    expect(seen(state, 'voyageMarked')).toMatchObject([{ token: 1, voyages: 1 }]);
    expect(seen(play(state, en.enterPort({ port: 'halifax' }), [1]), 'wearRolled')).toMatchObject([{ rule: '11.A2' }]);
    expect(asked(play(start({}), [sail, ...route, en.stop()]))).toBe('europe:orders');
  });

  it('§11.B the total and the weather, but no ship’s damage', () => {
    const storm = play(start({ weather: true }), sail, [1, 2, 6]);
    expect(seen(storm, 'weatherRolled')).toMatchObject([
      { port: 'plymouth', weather: 'storm', roll: { modifiers: [{ reason: 'undisclosed', value: 1 }] } },
    ]);
    expect(seen(storm, 'stormRolled')).toEqual([]);
    expect(events(storm, 'stormRolled')).toMatchObject([
      { ship: 'e1', damage: 2 },
      { ship: 'e2', damage: 0 },
    ]);
    expect(seen(play(start({ weather: true }), sail, [2]), 'weatherRolled')).toMatchObject([{ weather: 'foul' }]);
  });
});
