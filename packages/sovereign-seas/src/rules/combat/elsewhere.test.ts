import { autoplay, reportActions } from '@age-of-sail/core';
import { describe, expect, it } from 'vitest';
import { engine } from '../../game.js';

const isLarge = ({ ships, admirals }) => ships.filter(({ damage }) => damage === 0).length >= 4 && admirals.length > 0;

/** The first battle of some size that the computers leave to the referee. */
function referred(options, scenario = 'seven-years-war', isWanted = (_order) => true) {
  for (let seed = 0; ; seed++) {
    const start = engine.createGame({ scenario, seed: `${seed}`, options: { battlesElsewhere: true, ...options } });
    for (const { state } of autoplay(engine, start, { players: 'computer' })) {
      if (!state.events.some(({ type }) => type === 'fleetReferred')) continue;
      const order = engine.viewFor(state, 'referee').orderOfBattle;
      if (order.fleets.every(isLarge) && isWanted(order)) return { state, order };
    }
  }
}

/** The state after a report in which England stands and nothing else happens, but for the changes. */
function reported({ state, order }, changes = {}) {
  const actions = reportActions(engine.viewFor(state, 'referee'), {
    ships: order.fleets.flatMap(({ ships }) => ships.map(({ id }) => ({ ship: id, fate: 'afloat', ...changes[id] }))),
    admirals: order.fleets.flatMap(({ admirals }) =>
      admirals.map(({ id }) => ({ admiral: id, fate: changes[id] ?? 'unhurt' })),
    ),
    fleets: [
      { side: 'england', ending: changes.england ?? 'stood' },
      { side: 'europe', ending: changes.europe ?? 'withdrew' },
    ],
  });
  let next = engine.applyActions(state, actions);
  const events = [...next.events];
  while (engine.pendingDecisions(next)[0]?.kind === 'retreat') {
    next = engine.applyAction(next, engine.legalActions(next, engine.pendingDecisions(next)[0].player)[0]);
    events.push(...next.events);
  }
  const told = (type) => events.filter((event) => event.type === type);
  return { ...next, told, retreated: told('retreated').map(({ ship }) => ship) };
}

const battle = referred({});
const [english, european] = battle.order.fleets;
const { area } = battle.state.battle;
const lineOf = (state, side) => state.forces[side].squadrons.find((it) => it.area === area)?.ships;
const ids = (list) => list.map(({ id }) => id);
const [first, second] = english.ships.filter(({ damage }) => damage === 0);

describe('a battle that is fought elsewhere', () => {
  it('§7.3 gives the referee both lines in their order, with their damage, leaders and the gauge', () => {
    expect(battle.order.windward).toBe(battle.state.battle.gauge);
    for (const { side, ships, admirals } of battle.order.fleets) {
      const leaderOf = (id) => admirals.find(({ ship }) => ship === id)?.id ?? null;
      expect(ships.map(({ id, damage }) => ({ id, damage, leader: leaderOf(id) }))).toEqual(lineOf(battle.state, side));
    }
  });

  it('§7.6 leaves the area to the side that stands, and sends the other to port', () => {
    const after = reported(battle, { [first.id]: { damage: 1 } });
    expect(after.told('battleEnded')[0]).toMatchObject({ area, winner: 'england' });
    expect(after.retreated).toEqual(ids(european.ships));
    expect(after.told('fired')).toEqual([]);
    expect(lineOf(after, 'england').find(({ id }) => id === first.id).damage).toBe(1);
  });

  it('§7.6 a side with no undamaged ship disengages although it stood, and nobody has the area', () => {
    const after = reported(battle, Object.fromEntries(english.ships.map((it) => [it.id, { damage: it.mostDamage }])));
    expect(after.told('disengaged')[0].side).toBe('england');
    expect(after.told('battleEnded')[0]).toMatchObject({ area, winner: null });
  });

  it('§7.6 both sides cannot stand', () => {
    expect(() => reported(battle, { europe: 'stood' })).toThrow(expect.objectContaining({ code: 'BOTH_FLEETS_STAND' }));
  });

  it('§7.31 a disabled ship goes to port, and one with more damage than her defense must be sunk', () => {
    const after = reported(battle, { [first.id]: { fate: 'disabled' }, [second.id]: { fate: 'sunk' } });
    expect(after.retreated).toEqual([first.id, ...ids(european.ships)]);
    expect(after.told('shipSunk')[0].ship).toBe(second.id);
    expect(lineOf(after, 'england')).toHaveLength(english.ships.length - 2);
    const { defense } = engine.pack.ships.list.find(({ id }) => id === first.id);
    expect(() => reported(battle, { [first.id]: { damage: defense + 1 } })).toThrow(
      `cannot stay afloat with more than ${defense} damage`,
    );
  });

  it('§7.4 a killed leader is out for good, and a wounded one misses a year', () => {
    const [[{ id: killed }], [{ id: wounded }]] = [english.admirals, european.admirals];
    const after = reported(battle, { [killed]: 'killed', [wounded]: 'wounded' });
    expect(after.dead).toContain(killed);
    expect(after.absent).toContainEqual({ leader: wounded, returns: battle.order.year + 2 });
  });

  it('§11.L a ship can be taken only with boarding, and is then a prize', () => {
    const taking = ({ order }) => ({ [order.fleets[1].ships[0].id]: { fate: 'captured' } });
    expect(() => reported(battle, taking(battle))).toThrow(expect.objectContaining({ code: 'FATE_NOT_ALLOWED' }));
    const boarded = referred({ boarding: true });
    const [ship] = Object.keys(taking(boarded));
    expect(reported(boarded, taking(boarded)).prizes).toContainEqual({ ship, nation: 'england' });
  });

  it('§11.J Nelson takes his year off after a crushing victory', () => {
    const hasNelson = ({ fleets }) => ids(fleets[0].admirals).includes('england-nelson');
    const nile = referred({ nelsonsYearOff: true }, 'napoleonic-wars', hasNelson);
    const sunk = Object.fromEntries(nile.order.fleets[1].ships.map(({ id }) => [id, { fate: 'sunk' }]));
    expect(reported(nile, sunk).told('leaderRested')).toHaveLength(1);
    expect(reported(nile).told('leaderRested')).toEqual([]);
  });
});
