import { InvalidDataError } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { position } from './index.js';
import { game } from './plain-counters.js';

const ship = (fields) => ({ ships: [{ id: 'e1', ...fields }] });
const markers = (place, ...ids) => ({ squadrons: ids.map((id) => ({ id, ...place })) });
const twoLines = [1, 2].map((n) => ({ id: `e${n}`, squadron: `england-${n}` }));

describe('an impossible layout', () => {
  it.each([
    [ship({ id: 'Victory' }), 'ships[0].id: "Victory" is not the id of a ship in the pack; write "england-victory"'],
    [ship({ area: 'narnia' }), 'ships[0].area: "narnia" is not'],
    [ship({ hull: 3 }), 'ships[0]'],
    [{ ships: [{ id: 'e1' }, { id: 'e1' }] }, 'ships[1]: repeats'],
    [ship({ damage: 5 }), 'ships[0].damage: would have sunk her'],
    [ship({ id: 's1' }), 'ships[0].id: belongs to spain, which is not at war in 1757'],
    [ship({ area: 'azores', port: 'nore' }), 'ships[0]: may have only one'],
    [ship({ leader: 'F1' }), 'ships[0].leader: is a leader of the other side'],
    [{ ...ship({ leader: 'E1' }), leaders: [{ id: 'E1' }] }, 'ships[0].leader: "E1" is in two places'],
    [ship({ leader: 'E1', status: 'sunk' }), 'ships[0].leader: cannot be aboard'],
    [ship({ squadron: 'france-1' }), 'ships[0].squadron: is a squadron of the other side'],
    [ship({ status: 'new' }), 'ships[0].status: '],
    [ship({ status: 'retreating' }), 'ships[0].status: '],
    [{ ...ship({ status: 'sunk' }), at: 'repair' }, 'ships[0].status: '],
    [ship({ captor: 'england' }), 'ships[0].captor: is of her own side'],
    [ship({ id: 'r1', area: 'azores' }), 'ships[0]: has Russians outside'],
    [{ ...ship({ id: 'r1' }), options: { russians: false } }, 'options.russians: is off'],
    [
      { ...ship({ port: 'louisburg' }), scenario: 'maritime-war' },
      'ships[0]: is in louisburg, which has been destroyed',
    ],
    [{ ...ship({ port: 'brest' }), at: 'score' }, 'ships[0]: is in brest, an enemy port'],
    [{ ...ship({ area: 'azores' }), at: 'repair' }, 'ships[0]: can be at sea only'],
    [{ ...ship({}), at: 'bid' }, 'ships: cannot be in play'],
    [{ ...ship({}), at: 'engage' }, 'ships: must have a ship of each side in english-channel'],
    [markers({ area: 'azores' }, 'england-1', 'england-2'), 'squadrons[1]: would have combined'],
    [{ ...markers({ port: 'st-helena' }, 'england-1', 'england-2'), ships: twoLines }, 'squadrons[1]: is one too many'],
    [markers({ area: 'azores', onStation: true }, 'france-1'), 'squadrons[0].onStation: '],
    [markers({ token: 1 }, 'england-1', 'england-2'), 'squadrons: repeats the token'],
    [{ ...markers({ area: 'azores' }, 'england-1', 'france-1'), at: 'score' }, 'at: has both sides at sea in azores'],
    [{ leaders: [{ id: 'E1', status: 'purged' }] }, 'leaders[0]: only French'],
    [{ at: 'move', move: { route: ['azores', 'baltic-sea'] } }, 'move.route[1]: has no border with azores'],
    [{ at: 'move', move: { pointsSpent: 3 } }, "move.pointsSpent: is more than the squadron's allowance of 2"],
    [{ at: 'move', move: { squadron: 'france-1' } }, 'side: must be europe'],
    [{ at: 'move', move: { runningFor: 'brest' } }, 'move.runningFor: '],
    [{ at: 'move', move: { failedToJoin: true } }, 'move.failedToJoin: needs a battle'],
    [{ battle: { round: 2 } }, 'battle: does not go with "orders"'],
    [{ at: 'orders' }, 'at: "orders" is not asked here: it needs a squadron'],
    [{ at: 'orders', ships: [{ id: 'f1' }] }, 'at: "orders" is not asked here'],
    [{ at: 'placeSquadron', year: 1757 }, 'year: must be the first of a war'],
    [{ year: 1805 }, 'year: is not a year of the scenario, which has 1756 to 1762'],
    [{ turn: 8 }, "turn: is after the scenario's last"],
    [{ turn: 1, year: 1758 }, 'turn: is not that of 1758'],
    [{ peaceYear: 1756 }, 'peaceYear: '],
    [{ scenario: 'trafalgar' }, 'scenario: '],
    [{ ports: { brest: 'england' } }, 'ports.brest: cannot change hands'],
    [{ control: ['narnia'] }, 'control[0]: '],
    [{ frigates: { europe: Array(4).fill('azores') } }, 'frigates.europe: are more than'],
  ])('%j is refused at %s', (layout, fault) => {
    expect(() => position(layout, game)).toThrow(InvalidDataError);
    expect(() => position(layout, game)).toThrow(`layout.${fault}`);
  });
});
