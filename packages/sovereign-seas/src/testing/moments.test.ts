import { applyScripted } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { position } from './index.js';
import { MOMENTS } from './moments.js';
import { game } from './plain-counters.js';
import { asked, events, fleet } from './readings.js';
import { en, eu, met, picks, play, sketched } from './shortcuts.js';

const ships = [{ id: 'e1', leader: 'E2' }, { id: 'f1' }];
const wreck = { options: { permanentSinking: true }, ships: [{ id: 'f1', status: 'sunk' }] };

/** For each moment: the least that it needs, and the question or the roll that comes first. */
const FIRST = {
  bid: [{}, 'england:bid europe:bid'],
  chooseSide: [{ side: 'europe', bid: 5 }, 'europe:chooseSide'],
  newWar: [{ scenario: 'maritime-war' }, 'veteran'],
  newYear: [{ options: { northernAlliances: true } }, 'northernAlliance'],
  demobilize: [{ ships }, 'england:demobilize europe:demobilize'],
  draw: [{}, 'newShips'],
  prize: [{ ships: [{ id: 'e1', status: 'captured' }] }, 'europe:prize'],
  reorganize: [{}, 'england:reorganize europe:reorganize'],
  placeSquadron: [{ ships }, 'europe:placeSquadron'],
  frigates: [{ side: 'europe' }, 'europe:frigates'],
  orders: [{ ships }, 'england:orders'],
  move: [{}, 'england:move'],
  search: [{}, 'england:search europe:search'],
  station: [{}, 'england:station'],
  wear: [{ side: 'europe' }, 'europe:wear'],
  combine: [
    {
      england: [
        ['azores', 'e1+4:E3 e2:E2'],
        ['azores', 'e3:E2b'],
      ],
    },
    'england:combine',
  ],
  endOfMovement: [met(['azores']), 'weatherGauge'],
  chooseBattle: [met(['azores', 'canaries']), 'england:chooseBattle'],
  weatherGauge: [{ ...met(['azores', 'canaries']), area: 'canaries' }, 'weatherGauge'],
  engage: [{ ships, side: 'europe' }, 'europe:engage'],
  venue: [{ ships }, 'england:venue'],
  agreeToSettle: [{ ships }, 'europe:agreeToSettle'],
  reportShip: [{ ships }, 'referee:reportShip'],
  reportAdmiral: [{ ships }, 'referee:reportAdmiral'],
  reportFleet: [{ ships }, 'referee:reportFleet'],
  gunfire: [{ ships }, 'broadside'],
  leaderDie: [{ ships: [{ id: 'e2' }, ...ships, { id: 'e3' }] }, 'england:leaderDie'],
  retreat: [{ area: 'outer-banks', ships: [{ id: 'e1', status: 'retreating' }, { id: 'f1' }] }, 'england:retreat'],
  reform: [{ england: [[null, 'e1 e2+1 e3+1']], europe: [[null, 'f1']] }, 'england:reform'],
  control: [wreck, 'wreck'],
  capture: [{ ships, area: 'west-indies' }, 'england:capture'],
  score: [wreck, 'wreck'],
  return: [{ ships }, 'england:return'],
  repair: [{}, 'england:repair europe:repair'],
};

describe('a moment', () => {
  it.each(Object.keys(MOMENTS))('%s rests on its own question or roll, and can be saved', (at) => {
    const [sketch, first] = FIRST[at];
    const state = sketched({ ...sketch, at, dice: 'manual' });
    expect(game.pendingDecisions(state)[0].roll ?? asked(state)).toBe(first);
    expect(game.loadGame(game.saveGame(state))).toStrictEqual(state);
  });

  it('in a move or a battle is the very state that play comes to', () => {
    const quiet = (state) => ({ ...state, events: [] });
    const [english, european] = ['e1:E3 e2+1', 'f1:F2 f2'];
    const at = (moment, area, more) =>
      quiet(
        sketched({
          at: moment,
          england: [[area, english]],
          europe: [
            ['bay-of-biscay', european],
            ['toulon', ''],
          ],
          ...more,
        }),
      );
    const route = ['english-channel', 'bay-of-biscay'];
    const out = play(at('orders', 'portsmouth'), en.sail({ squadron: 'england-1' }));
    expect(at('move', route[0])).toEqual(quiet(out));
    const searching = play(out, en.move({ area: route[1] }));
    expect(at('search', route[1], { move: { route } })).toEqual(quiet(searching));
    expect(at('move', route[1], { move: { route } })).toEqual(quiet(play(searching, picks('avoid', 'avoid'))));
    const fighting = play(searching, [...picks('fight', 'fight'), eu.pass()], { weatherGauge: [6, 1] });
    // A layout has no past, so nothing has been announced in it.
    expect(at('engage', route[1])).toEqual({ ...quiet(fighting), sightings: { england: [], europe: [] } });
  });

  it('§4.B knows whose turn comes next', () => {
    const next = (more) =>
      asked(
        play(
          sketched({
            at: 'move',
            side: 'europe',
            year: 1762,
            england: [['nore', '']],
            europe: [
              ['azores', ''],
              ['brest', ''],
            ],
            ...more,
          }),
          eu.stop(),
        ),
      );
    expect([next({}), next({ secondMove: true }), next({ secondMove: true, opponentPassed: true })]).toEqual([
      'europe:orders',
      'england:orders',
      'europe:orders',
    ]);
  });

  it('§7.1 rolls for the gauge in the battle that it names', () => {
    const state = sketched({ ...met(['azores', 'canaries']), at: 'weatherGauge', area: 'canaries' });
    expect(state.battle.area).toBe('canaries');
  });

  it('§7.33 §7.5 fires a later round from reformed lines, with dice that a test gives', () => {
    const line = [{ id: 'e1', damage: 1 }, { id: 'e2', damage: 1 }, { id: 'e3' }, { id: 'fBig' }];
    const start = position(
      { at: 'gunfire', battle: { round: 3, jointCommand: true }, ships: line, dice: 'manual' },
      game,
    );
    const state = applyScripted(game, start, [], { broadside: [1, 1, 1, 1, 1] });
    expect(events(start, 'linesFormed')).toMatchObject([{ round: 3 }]);
    expect(fleet(state, 'england')).toEqual(['english-channel: e3 e1+1 e2+1']);
  });
});
