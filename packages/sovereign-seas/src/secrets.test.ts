import { describe, expect, it } from 'vitest';
import type { Action } from './rules/index.js';
import { game } from './testing/plain-counters.js';
import { seenByEurope, watch } from './testing/readings.js';
import { ashore, en, eu, play, sketched, toMove } from './testing/shortcuts.js';

describe('fog of war', () => {
  it('§3.42 §6.61 a year in which a marker is a fleet looks to Europe just like one in which it is a decoy', () => {
    const year = (fleetIn: number) => {
      const start = sketched({
        at: 'reorganize',
        reserves: { new: 'e1 e2', brest: 'f1 f2' },
        leaders: ashore('E2', 'F2'),
      });
      const fill = [
        en.addShip({ ship: 'e1' }),
        en.assignLeader({ leader: 'E2', ship: 'e1' }),
        en.addShip({ ship: 'e2' }),
      ];
      const muster = [1, 2].flatMap((n) => [
        en.formSquadron({ squadron: `england-${n}` }),
        en.placeSquadron({ squadron: `england-${n}`, port: 'plymouth' }),
        ...(n === fleetIn ? fill : []),
        en.closeSquadron(),
      ]);
      return watch(start, [
        [...muster, en.done()],
        [
          eu.formSquadron({ squadron: 'france-1' }),
          eu.placeSquadron({ squadron: 'france-1', port: 'brest' }),
          eu.addShip({ ship: 'f1' }),
          eu.assignLeader({ leader: 'F2', ship: 'f1' }),
          eu.closeSquadron(),
          eu.done(),
        ],
        en.pass(),
        eu.pass(),
        en.sail({ squadron: 'england-1' }),
        en.move({ area: 'bay-of-biscay' }),
        en.stop(),
        eu.sail({ squadron: 'france-1' }),
        en.search({ choice: 'avoid' }),
        eu.search({ choice: 'avoid' }),
        eu.enterPort({ port: 'brest' }),
        en.pass(),
        // The owner of a decoy is asked about Rochefort too.
        en.done(),
        en.returnSquadron({ squadron: 'england-1', port: 'nore' }),
        en.done(),
      ]);
    };
    expect(year(1)).toEqual(year(2));
  });

  it('§3.42 which of the markers in a port sails cannot be told', () => {
    const start = toMove({
      england: [
        ['nore', 'e1:E2'],
        ['nore', ''],
      ],
      europe: [['brest', '']],
    });
    expect(watch(start, [en.sail({ squadron: 'england-1' }), en.stop()])).toEqual(
      watch(start, [en.sail({ squadron: 'england-2' }), en.stop()]),
    );
  });

  it('§9.1 nor, from the order in which they come home, which was formed first', () => {
    const home = (first: number, second: number) => {
      const sorties = [
        [first, 'baltic-sea'],
        [second, 'iceland-basin'],
      ].flatMap(([n, area]) => [en.sail({ squadron: `england-${n}` }), en.move({ area }), en.stop()]);
      let state = play(
        toMove({
          england: [
            ['nore', 'e1:E2'],
            ['nore', ''],
          ],
        }),
        sorties,
      );
      while (state.phase === 'return') state = game.applyAction(state, game.legalActions(state, 'england')[0]);
      return seenByEurope(state);
    };
    expect(home(1, 2)).toEqual(home(2, 1));
  });

  it('§6.1 nor which of two combining squadrons had the better leader', () => {
    const merge = (a: string, b: string) =>
      watch(
        toMove({
          england: [
            ['nore', a],
            ['north-sea', b],
          ],
          europe: [['brest', '']],
        }),
        [en.sail({ squadron: 'england-1' }), en.stop()],
      );
    expect(merge('e1:E4', 'e2:E1')).toEqual(merge('e1:E1', 'e2:E4'));
  });

  it('§11.A1 §11.B nor a decoy by its weather roll or its wear', () => {
    const cruise = (a: string, b: string, wear: Action[]) => {
      const start = toMove({
        options: { weather: true, onStation: true },
        england: [
          ['nore', a],
          ['bombay', b],
        ],
        europe: [['brest', '']],
      });
      const rolled = play(start, [en.sail({ squadron: 'england-1' }), en.stop(), en.goOnStation()], {
        weather: [4],
        wear: [2],
      });
      return watch(rolled, [wear]);
    };
    const point = en.assignWear({ ship: 'e1' });
    expect(cruise('e1:E2', '', [point, point])).toEqual(cruise('', 'e1:E2', [en.done()]));
  });

  it('§6.5 a search announces totals, and not how they are made up', () => {
    const search = (a: string, b: string) => {
      const start = toMove({
        england: [
          ['nore', a],
          ['bombay', b],
        ],
        europe: [
          ['north-sea', 'f1:F1'],
          ['brest', ''],
        ],
      });
      return seenByEurope(
        play(
          start,
          [en.sail({ squadron: 'england-1' }), en.search({ choice: 'avoid' }), eu.search({ choice: 'fight' })],
          { search: [6, 6, 6, 1] },
        ),
      );
    };
    expect(search('e1:E3', 'e2:E1 e3 e4')).toEqual(search('e2:E1 e3 e4', 'e1:E3'));
  });
});
