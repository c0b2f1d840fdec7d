import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { engine } from '../game.js';
import type { State } from '../rules/index.js';
import { game } from '../testing/plain-counters.js';
import { fleet } from '../testing/readings.js';
import { ashore, battle, en, eu, meeting, mustering, play, sketched, toMove } from '../testing/shortcuts.js';

const advice = (state: State, player: 'england' | 'europe' = 'england') =>
  game.suggestAction(game.viewFor(state, player), game.legalActions(state, player), 1);
const until = (state: State, isThere) => playUntil(game, state, isThere, { players: 'computer' }).state;
const afterMove = (state: State) => until(state, (now) => now.move === null && now !== state);
const INVASION = { scenario: 'napoleonic-wars', year: 1803, peaceYear: 1800 } as const;

describe('the computer admiral', () => {
  it.each(['england', 'europe'])('beats random play as %s', (seat) => {
    const start = engine.createGame({ scenario: 'seven-years-war', seed: 'a' });
    const { state } = playUntil(engine, start, ({ outcome }) => outcome, { players: { [seat]: 'computer' } });
    expect(state.outcome.winner).toBe(seat);
  });

  it('§6.4 forms a main fleet of more than sixteen ships, with a second leader so that it can sail, and pickets', () => {
    const start = engine.createGame({ scenario: 'maritime-war', seed: 'fleet' });
    const { state } = playUntil(engine, start, ({ phase }) => phase === 'movement', { players: 'computer' });
    const large = state.forces.england.squadrons.filter(({ ships }) => ships.length > 16);
    expect(large).toHaveLength(1);
    expect(engine.checkAction(state, en.sail({ squadron: large[0].id }))).toBeNull();
    expect(state.forces.england.squadrons.filter(({ ships }) => ships.length === 2).length).toBeGreaterThan(3);
  });

  it('splits its fleet to hunt an enemy who scattered last year, and gathers it against one who did not', () => {
    const hunters = (control: string[]) => {
      const leaders = ashore('E4', 'E3', 'E3b', 'E2', 'E2b', 'E1', 'E1b', 'E5', 'E4b');
      const state = until(mustering({ control, reserves: { new: 'e1..e26' }, leaders }), (it) => it.phase !== 'forces');
      return state.forces.england.squadrons.filter(({ ships }) => ships.length > 2).length;
    };
    expect(hunters(['bay-of-biscay'])).toBe(1);
    const scattered = ['bay-of-biscay', 'west-indies', 'north-sea', 'iberian-basin', 'western-med', 'eastern-med'];
    expect(hunters(scattered)).toBeGreaterThan(1);
  });

  it('withdraws from a hopeless battle, and gives one that it should win', () => {
    expect(advice(battle('e1:E2 e2', 'f1..f12')).type).toMatch(/^withdraw/);
    expect(advice(battle('e1:E2 e2..e12', 'f1 f2')).type).toBe('engage');
  });

  it('§6.5 does not offer battle with two ships to a marker that must be a fleet', () => {
    const sketch = { england: [['bay-of-biscay', 'e1:E3 e2..e16 e17:E1 e18']], europe: [['brest', 'f1:F2 f2']] };
    const met = play(toMove(sketch, 'europe'), eu.sail({ squadron: 'france-1' }));
    const announced = { token: 1, port: null, ships: [], fewest: 1, rating: null, strength: 21, isExact: true };
    const known = { ...met, sightings: { england: [announced], europe: [] } };
    expect(advice(known, 'europe')).toEqual(eu.search({ choice: 'avoid' }));
  });

  it('§6.5 goes about and searches again for a squadron that has slipped away', () => {
    const met = meeting('e1:E4 e2..e12', '', { europe: [['english-channel', 'f1:F1 f2']] });
    const missed = play(met, [en.search({ choice: 'fight' }), eu.search({ choice: 'avoid' })], {
      search: [1, 6, 6, 6],
    });
    const again = until(missed, (it) => it.move === null || it.agenda.at(-1).kind === 'search');
    expect([again.move?.route.at(-1), advice(again)]).toEqual(['english-channel', en.search({ choice: 'fight' })]);
  });

  it('§6.5 sends its fleet into a battle that a picket has begun', () => {
    const england = [
      ['west-indies', 'e1:E3 e2'],
      ['plymouth', 'e3:E4 e4..e16'],
    ];
    const start = toMove({ year: 1762, england, europe: [['west-indies', 'f1:F2 f2..f8']] });
    expect(fleet(afterMove(start), 'england')).toEqual([expect.stringMatching(/^west-indies: e3:E4 .* e2$/)]);
  });

  it('§6.5 §6.61 scouts with a decoy once the enemy has finished', () => {
    const start = toMove({
      year: 1762,
      opponentPassed: true,
      england: [
        ['plymouth', 'e1:E4 e2..e16 e17:E1 e18..e30'],
        ['plymouth', ''],
      ],
      europe: [['bay-of-biscay', 'f1:F1 f2']],
    });
    expect(advice(start)).toEqual(en.sail({ squadron: 'england-2' }));
    const met = until(start, ({ agenda }) => agenda.at(-1).kind === 'search');
    const scouted = play(met, [advice(met), eu.search({ choice: 'avoid' })], { search: [1, 1, 1, 1] });
    expect(game.viewFor(scouted, 'england').sightings).toMatchObject([{ strength: 3, isExact: true }]);
  });

  it('keeps its fleet from a marker under massed frigates', () => {
    const sketch = {
      england: [['bay-of-biscay', 'e1:E3 e2..e16 e17:E1 e18..e30']],
      europe: [['brest', 'f1:F2 f2..f14']],
    };
    const order = (frigates: number) =>
      advice(toMove({ ...sketch, frigates: { england: Array(frigates).fill('bay-of-biscay') } }, 'europe'), 'europe');
    expect([order(0).type, order(5).type]).toEqual(['sail', 'pass']);
  });

  it('§8.4 guards the trade that European frigates threaten', () => {
    const state = toMove({
      year: 1762,
      england: [['plymouth', 'e1:E2 e2']],
      frigates: { england: [], europe: ['caribbean-sea'] },
    });
    expect(
      fleet(
        until(state, ({ phase }) => phase !== 'movement'),
        'england',
      ),
    ).toEqual(['caribbean-sea: e1:E2 e2']);
  });

  it('§8.5 keeps Europe in port once it has a winning lead, and not before', () => {
    const order = (europe: number) =>
      advice(toMove({ score: { europe }, europe: [['brest', 'f1:F2 f2..f9']] }, 'europe'), 'europe').type;
    expect([order(24), order(25)]).toEqual(['sail', 'pass']);
  });

  it('§10.3.3 puts every English ship and frigate in the Channel, first, in a year of invasion', () => {
    const leaders = ashore('E4', 'E3', 'E2', 'E1', 'F2');
    const start = mustering({ ...INVASION, reserves: { plymouth: 'e1..e30', brest: 'f1..f9' }, leaders });
    const state = until(start, (it) => it.forces.england.squadrons.some(({ area }) => area) && !it.move);
    expect(state.forces.england.squadrons.find(({ area }) => area === 'english-channel').ships).toHaveLength(30);
    expect(new Set(state.frigates.england)).toEqual(new Set(['english-channel']));
  });

  it('§10.3.3 gathers France and Spain, old ships and new, in one fleet for the invasion', () => {
    const leaders = ashore('F3', 'F2', 'F1', 'S2', 'S1');
    const start = mustering({ ...INVASION, reserves: { brest: 'f1..f10 s1..s5', new: 'f11..f20 s6..s15' }, leaders });
    const state = until(start, ({ phase }) => phase === 'movement');
    const { id, ships } = state.forces.europe.squadrons.find((it) => it.ships.length > 0);
    expect(ships).toHaveLength(35);
    expect(until(state, (it) => it.phase !== 'movement').control).toContain('english-channel');
    expect(id).toMatch(/^spain/);
  });

  it('§6.23 leaves Gibraltar to England while it is empty, for its trade, and attacks it with ships inside', () => {
    const off = (reserves: object) =>
      advice(sketched({ at: 'capture', side: 'europe', europe: [['iberian-basin', 'f1:F3 f2']], reserves }), 'europe');
    expect([off({}).type, off({ gibraltar: 'e1..e4' }).type]).toEqual(['done', 'attackPort']);
  });
});
