import { autoplay, reportActions } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { engine } from '../../game.js';

const isLarge = ({ ships, admirals }) => ships.filter(({ damage }) => damage === 0).length >= 4 && admirals.length > 0;
const ids = (list) => list.map(({ id }) => id);

/** The first battle of some size that the computers leave to the referee. */
function referred() {
  for (let seed = 0; ; seed++) {
    const start = engine.createGame({ scenario: 'trafalgar', seed: `${seed}`, options: { battlesElsewhere: true } });
    for (const { state } of autoplay(engine, start, { players: 'computer' })) {
      if (!state.events.some(({ type }) => type === 'fleetReferred')) continue;
      if (engine.viewFor(state, 'referee').orderOfBattle.fleets.every(isLarge)) return state;
    }
  }
}

const battle = referred();
const order = engine.viewFor(battle, 'referee').orderOfBattle;
const [british, allied] = order.fleets;
const [first, second, third] = ids(allied.ships.filter(({ damage }) => damage === 0));
const blocksIn = (state, side) => state.blocks[side].filter(({ id }) => battle.battle.lines[side].blocks.includes(id));
const all = (fleet, line) => Object.fromEntries(fleet.ships.map(({ id }) => [id, line]));

/** The state after a report in which both fleets stand and nothing happens, but for the changes. */
function reported(changes = {}, state = battle) {
  const view = engine.viewFor(state, 'referee');
  const { fleets } = view.orderOfBattle;
  const actions = reportActions(view, {
    ships: fleets.flatMap(({ ships }) => ships.map(({ id }) => ({ ship: id, fate: 'afloat', ...changes[id] }))),
    admirals: fleets.flatMap(({ admirals }) =>
      ids(admirals).map((id) => ({ admiral: id, fate: changes[id] ?? 'unhurt' })),
    ),
    fleets: fleets.map(({ side }) => ({ side, ending: changes[side] ?? 'stood' })),
  });
  const after = engine.applyActions(state, actions);
  // Whatever the report leaves must be a possible position.
  return engine.loadGame(engine.saveGame(after));
}

const told = (state, type) => state.events.filter((event) => event.type === type);
const victorOf = (changes) => told(reported(changes), 'battleEnded')[0].victor;

describe('a battle that is fought elsewhere', () => {
  it('§17.5 gives the referee the gauge, the length of the day and every ship, in an order that hides the blocks', () => {
    expect(order).toMatchObject({ windward: battle.battle.windward, rounds: battle.battle.mostRounds, year: 1805 });
    for (const { side, ships } of order.fleets) {
      const held = blocksIn(battle, side).flatMap((block) => [...ids(block.ships), ...block.prizes]);
      expect(ids(ships)).toEqual(held.sort());
    }
  });

  it('§18.3 damage of 1 is a damaged ship and 2 a wreck, and no fate is rolled for them', () => {
    const after = reported({ [first]: { damage: 1 }, [second]: { damage: 2 }, [third]: { fate: 'sunk' } });
    const ships = after.blocks.allied.flatMap((block) => block.ships);
    expect(ships).toContainEqual({ id: first, condition: 'damaged' });
    expect(ships).toContainEqual({ id: second, condition: 'wrecked' });
    expect(ids(ships)).not.toContain(third);
    expect(after.losses.sunk).toContain(third);
    expect([...told(after, 'fateRolled'), ...told(after, 'admiralRolled')]).toEqual([]);
  });

  it('§20.1 a fleet is victorious if it stands, and the other has left or is mostly wrecked', () => {
    expect(victorOf({})).toBeNull();
    expect(victorOf({ allied: 'withdrew' })).toBe('british');
    expect(victorOf({ british: 'fled' })).toBe('allied');
    expect(victorOf(all(allied, { damage: 2 }))).toBe('british');
    expect(victorOf({ ...all(british, { damage: 2 }), allied: 'withdrew' })).toBeNull();
  });

  it('§20.5 the captor places a captured ship as a prize', () => {
    const after = reported({ [first]: { fate: 'captured' } });
    expect(engine.legalActions(after, 'british')[0]).toMatchObject({ type: 'assignPrize', ship: first });
  });

  it('§20.4 an admiral may be killed but not wounded, and is captured with the last ship of his side', () => {
    const [admiral] = ids(allied.admirals);
    expect(told(reported({ [admiral]: 'killed' }), 'admiralLost')).toMatchObject([{ admiral, fate: 'killed' }]);
    expect(() => reported({ [admiral]: 'wounded' })).toThrow(expect.objectContaining({ code: 'FATE_NOT_ALLOWED' }));
    const lost = told(reported(all(allied, { fate: 'sunk' })), 'admiralLost');
    expect(lost.map(({ admiral, fate }) => `${admiral} ${fate}`).sort()).toEqual(
      ids(allied.admirals).map((id) => `${id} captured`),
    );
  });

  it('§20.4 an admiral who is reported unhurt shifts his flag when his own block is gone', () => {
    const own = blocksIn(battle, 'allied').find(({ admirals, kind }) => admirals.length > 0 && kind === 'fleet');
    const spare = engine.pack.blocks.list.find(
      ({ id, side, kind }) => side === 'allied' && kind === 'fleet' && !ids(battle.blocks.allied).includes(id),
    );
    const [flagship, ...rest] = own.ships;
    const others = battle.blocks.allied.map((it) => (it === own ? { ...own, ships: [flagship] } : it));
    const line = battle.battle.lines.allied;
    const split = {
      ...battle,
      blocks: {
        ...battle.blocks,
        allied: [...others, { ...own, id: spare.id, ships: rest, prizes: [], admirals: [], move: null }],
      },
      battle: {
        ...battle.battle,
        lines: { ...battle.battle.lines, allied: { ...line, blocks: [...line.blocks, spare.id] } },
      },
    };
    const after = reported({ [flagship.id]: { fate: 'sunk' } }, split);
    expect(told(after, 'admiralLost')).toEqual([]);
    expect(after.blocks.allied.flatMap(({ admirals }) => admirals)).toEqual(expect.arrayContaining(own.admirals));
  });

  it('a battle repairs nothing', () => {
    const hurt = (ship) => (ship.id === first ? { ...ship, condition: 'damaged' } : ship);
    const blocks = {
      ...battle.blocks,
      allied: battle.blocks.allied.map((it) => ({ ...it, ships: it.ships.map(hurt) })),
    };
    expect(() => reported({ [first]: { damage: 0 } }, { ...battle, blocks })).toThrow('began damaged');
  });
});
