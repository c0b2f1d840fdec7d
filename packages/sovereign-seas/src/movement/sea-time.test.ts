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
