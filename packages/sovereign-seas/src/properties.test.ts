// What a designer would say of the rules, tried over generated positions.
import { legalMoves } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { engine } from './game.js';
import { SIDES } from './model/nations.js';
import { leadersInPlay, shipsInPlay } from './model/pieces.js';
import { standing } from './model/politics.js';
import { componentsOf } from './pack/components.js';
import { position, positions } from './testing/index.js';
import { events } from './testing/readings.js';

const printed = componentsOf(engine.pack);
const RUNS = 60;
const AT_SEA = ['orders', 'move', 'search', 'wear', 'engage', 'leaderDie', 'retreat', 'reform', 'capture'];

const shipsOf = ({ forces }) => SIDES.flatMap((side) => shipsInPlay(forces[side]));
const lineAt = (state, side, area) => state.forces[side].squadrons.find((it) => it.area === area)?.ships ?? [];
const sideOf = (ship) => (['england', 'russia'].includes(printed.ship(ship).nation) ? 'england' : 'europe');
const seniorIn = (ships) => Math.max(0, ...ships.map(({ leader }) => (leader ? printed.leader(leader).rating : 0)));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A property whose check says whether its case arose. It fails unless that was so several times. */
function property(title, arbitrary, check) {
  it(title, () => {
    let cases = 0;
    const counted = fc.property(arbitrary, (value) => {
      if (check(value)) cases++;
    });
    fc.assert(counted, { seed: 15, numRuns: RUNS });
    expect(cases).toBeGreaterThanOrEqual(3);
  });
}

/** Legal actions, of these types if any are given, soon after generated positions; each with the state after it. */
const steps = (constraints, ...types) =>
  legalMoves(engine, {
    from: positions({ dice: 'seeded', ...constraints }),
    maxSteps: 2,
    where: ({ state, action }) => state.phase !== 'forces' && (types.length === 0 || types.includes(action.type)),
  }).map((move) => Object.assign(move, { after: engine.applyAction(move.state, move.action) }));

/** States that have just run on from a moment. */
const after = (at, constraints) => positions({ at, dice: 'seeded', ...constraints });
const firstRound = ({ events: all }) => {
  const [start, end] = all.flatMap(({ type }, index) => (type === 'linesFormed' ? index : []));
  return { lines: all[start].lines, fired: events({ events: all.slice(start, end) }, 'fired') };
};
const gunfire = after('gunfire', { options: {}, where: ({ state }) => events(state, 'fired').length > 0 });

property(
  '§7.31 §11.L ships are conserved: one leaves play only by being sunk or taken',
  steps({ at: ['engage', 'wear', 'capture'] }, 'engage', 'assignWear', 'attackPort'),
  ({ state, after }) => {
    const taken = events(after, 'boardingRolled').filter(({ captured }) => captured);
    const gone = [...events(after, 'shipSunk'), ...taken].map(({ ship }) => ship);
    expect([...shipsOf(after).map(({ id }) => id), ...gone].sort()).toEqual(
      shipsOf(state)
        .map(({ id }) => id)
        .sort(),
    );
    return gone.length > 0;
  },
);

property(
  '§7.4 leaders are conserved: each is in play, away or dead',
  steps({ at: 'engage' }, 'engage'),
  ({ state, after }) => {
    const all = ({ forces, absent, dead }) =>
      [...SIDES.flatMap((side) => leadersInPlay(forces[side])), ...absent.map(({ leader }) => leader), ...dead].sort();
    expect(all(after)).toEqual(all(state));
    return events(after, 'leaderRolled').some(({ fate }) => fate !== 'unhurt');
  },
);

property(
  '§7.31 §9.2 at sea damage only grows, and no ship floats with more than her defense',
  steps({ at: AT_SEA }),
  ({ state, after }) => {
    if (state.phase === 'repairs') return false;
    const before = new Map(shipsOf(state).map(({ id, damage }) => [id, damage]));
    for (const { id, damage } of shipsOf(after)) {
      expect(damage).toBeGreaterThanOrEqual(before.get(id));
      expect(damage).toBeLessThanOrEqual(printed.ship(id).defense);
    }
    return shipsOf(after).some(({ id, damage }) => damage > before.get(id));
  },
);

property(
  '§9.2 a port mends no more than its rating, and only for its own side',
  after('repair', { turn: 2 }),
  ({ state }) => {
    let next = state;
    for (const player of SIDES)
      for (
        let offers = engine.legalActions(next, player);
        offers.length > 0 && next.phase === 'repairs';
        offers = engine.legalActions(next, player)
      )
        next = engine.applyAction(next, offers[0]);
    const mended = events(next, 'repaired');
    for (const { ship, port } of mended) {
      expect(standing(state, port, sideOf(ship))).toBe('friendly');
      expect(sum(mended.filter((it) => it.port === port).map(({ points }) => points))).toBeLessThanOrEqual(
        printed.port(port).rating,
      );
    }
    return mended.length > 0;
  },
);

property(
  '§6.1 a border costs 0 with the wind, 1 without and 2 against, out of the points left',
  steps({ at: 'move' }, 'move'),
  ({ state, action, after }) => {
    if (state.move.bound) return false;
    const here = state.move.route.at(-1);
    const { wind, from } = engine.pack.borders.list.find(
      (it) => [it.from, it.to].sort().join() === [here, action.area].sort().join(),
    );
    const cost = wind ? (from === here ? 0 : 2) : 1;
    expect(after.move.pointsLeft).toBe(state.move.pointsLeft - cost);
    return cost > 0;
  },
);

property(
  '§6.1 §6.5 a move that ends leaves one squadron of a side in an area, and enemies together only in battle',
  steps({ at: 'move' }, 'stop', 'joinBattle'),
  ({ after }) => {
    if (after.move) return false;
    const [english, european] = SIDES.map((side) => after.forces[side].squadrons.flatMap(({ area }) => area ?? []));
    for (const areas of [english, european]) expect(areas).toEqual([...new Set(areas)]);
    expect(english.filter((area) => european.includes(area)).sort()).toEqual(after.battles.toSorted());
    return events(after, 'combined').length > 0;
  },
);

const search = (state, england, europe) =>
  engine.applyActions(
    state,
    Object.entries({ england, europe }).map(([side, choice]) => ({
      type: 'search',
      player: state.seats[side],
      choice,
    })),
  );
const isReal = (state) => SIDES.every((side) => lineAt(state, side, state.move.route.at(-1)).length > 0);

property('§6.5 squadrons that pick alike get what they picked, with no roll', after('search'), ({ state }) => {
  if (!isReal(state)) return false;
  for (const choice of ['fight', 'avoid']) {
    const next = search(state, choice, choice);
    expect([events(next, 'searchEnded')[0].result, events(next, 'searchRolled')]).toEqual([choice, []]);
  }
  return true;
});

property(
  '§6.5 a frigate in the area adds 3 to the same search roll',
  after('search', { frigates: {} }),
  ({ layout, state }) => {
    if (!isReal(state)) return false;
    const scouted = position({ ...layout, frigates: { england: [state.move.route.at(-1)] } });
    const total = (it) => events(search(it, 'fight', 'avoid'), 'searchRolled')[0].roll.total;
    expect(total(scouted)).toBe(total(state) + 3);
    return true;
  },
);

property(
  '§7.2 the gauge goes to the higher of die and senior leader, with 2 for England',
  after('weatherGauge'),
  ({ state }) => {
    if (!state.battle) return false;
    const [english, european] = events(state, 'gaugeRolled')
      .slice(-2)
      .map(({ side, roll }) => roll.dice[0] + seniorIn(lineAt(state, side, state.battle.area)));
    expect(state.battle.gauge).toBe(english + 2 > european ? 'england' : 'europe');
    return state.battle.gauge === 'europe';
  },
);

property(
  '§7.3 every ship fires once in a round, and every ship is fired on by a line as long as her own',
  gunfire,
  ({ state }) => {
    const { lines, fired } = firstRound(state);
    expect(fired.map(({ ship }) => ship)).toEqual([...lines.england, ...lines.europe].map(({ id }) => id));
    const [shorter, longer] = [lines.england, lines.europe].sort((a, b) => a.length - b.length);
    const targets = fired.filter(({ ship }) => longer.some(({ id }) => id === ship)).map(({ target }) => target);
    expect(new Set(targets)).toEqual(new Set(shorter.map(({ id }) => id)));
    return longer.length > shorter.length;
  },
);

property(
  '§7.32 §7.4 §7.5 a ship rolls her attack less her damage but at least one, give or take a die',
  gunfire,
  ({ state }) => {
    const { lines, fired } = firstRound(state);
    const ships = [...lines.england, ...lines.europe];
    for (const [place, { id, damage }] of ships.entries()) {
      const extra = fired[place].roll.dice.length - Math.max(1, printed.ship(id).attack - damage);
      expect(sideOf(id) === 'england' ? [0, 1] : [-1, 0, 1]).toContain(extra);
    }
    return ships.some(({ damage }) => damage > 1);
  },
);

property(
  '§7.32 more damage never gives a ship more dice',
  after('engage', { side: 'england', sidesSwapped: false }),
  ({ layout, state }) => {
    const [{ id, damage }] = lineAt(state, 'england', state.battle.area);
    if (damage === printed.ship(id).defense) return false;
    const worse = position({
      ...layout,
      ships: layout.ships.map((it) => (it.id === id ? { ...it, damage: damage + 1 } : it)),
    });
    const dice = (it) => engine.queries.battleLines(engine.viewFor(it, 'england')).england[0].dice;
    expect(dice(worse)).toBeLessThanOrEqual(dice(state));
    return dice(worse) < dice(state);
  },
);

property(
  '§7.33 §7.6 a later round is fought with the least damaged first, behind a ship that has none',
  gunfire,
  ({ state }) => {
    const later = events(state, 'linesFormed')
      .slice(1)
      .flatMap(({ lines }) => Object.values(lines));
    for (const damage of later.map((line) => line.map((ship) => ship.damage)))
      expect([damage[0], damage]).toEqual([0, damage.toSorted((a, b) => a - b)]);
    return later.some((line) => line.at(-1).damage > 0);
  },
);

property(
  '§7.31 a ship falls back to a friendly port, or to a neutral one with more than one damage',
  gunfire,
  ({ state }) => {
    const retreats = events(state, 'retreated').filter(({ ship }) => shipsOf(state).some(({ id }) => id === ship));
    for (const { ship, port } of retreats) {
      const { damage } = shipsOf(state).find(({ id }) => id === ship);
      expect(damage > 1 ? ['friendly', 'neutral'] : ['friendly']).toContain(standing(state, port, sideOf(ship)));
    }
    return retreats.length > 0;
  },
);

property(
  '§8.1 Europe controls just the areas of value in which it has two ships at sea',
  after('control'),
  ({ state }) => {
    const held = state.forces.europe.squadrons.filter(
      ({ area, ships }) => area && ships.length >= 2 && printed.area(area).vp > 0,
    );
    expect(state.control.toSorted()).toEqual(held.map(({ area }) => area).sort());
    return held.length > 0;
  },
);

property(
  '§8.2 §8.3 §8.4 the score changes by just the points told; Europe loses none, and England gets none for the sea',
  after('score'),
  ({ layout, state }) => {
    const scored = events(state, 'scored');
    for (const side of SIDES)
      expect(state.vp[side]).toBe(
        (layout.score?.[side] ?? 0) + sum(scored.filter((it) => it.side === side).map(({ points }) => points)),
      );
    expect(scored.filter(({ side, points, area }) => (side === 'europe' ? points < 0 : area !== null))).toEqual([]);
    return scored.length > 0;
  },
);

property(
  '§6.23 a port changes hands just when the attack beats the defense, and no other port with it',
  steps({ at: 'capture' }, 'attackPort'),
  ({ state, action, after }) => {
    const [{ attack, defense }] = events(after, 'portAttacked');
    const changed = Object.keys(state.ports).filter((port) => state.ports[port] !== after.ports[port]);
    const falls =
      attack.dice[0] + printed.leader(action.leader).rating > defense.dice[0] + printed.port(action.port).rating;
    expect(changed).toEqual(falls ? [action.port] : []);
    return falls;
  },
);

property(
  '§9.1 §6.21 the return leaves nobody at sea or in an enemy port, and no port overfilled',
  after('return'),
  ({ state }) => {
    let next = state;
    while (next.phase === 'return')
      next = engine.applyAction(next, engine.legalActions(next, engine.pendingDecisions(next)[0].player).at(-1));
    const ports = SIDES.map((side) => {
      const { squadrons } = next.forces[side];
      for (const { port } of squadrons) expect(['friendly', 'neutral']).toContain(port && standing(next, port, side));
      return squadrons.filter(({ ships }) => ships.length > 0).map(({ port }) => port);
    });
    const spare = ports.flatMap((own) =>
      own.map((port) => printed.port(port).rating - own.filter((it) => it === port).length),
    );
    expect(spare.filter((room) => room < 0)).toEqual([]);
    return spare.includes(0);
  },
);

property(
  '§3.3 outside battle a seat sees no enemy ship or leader that is in play',
  positions({ at: ['orders', 'move', 'search'] }),
  ({ state }) => {
    if (state.options.openPlay) return false;
    const seen = JSON.stringify(engine.viewFor(state, state.seats.europe));
    const hidden = [...shipsInPlay(state.forces.england).map(({ id }) => id), ...leadersInPlay(state.forces.england)];
    expect(hidden.filter((id) => seen.includes(`"${id}"`))).toEqual([]);
    return hidden.length > 0;
  },
);
