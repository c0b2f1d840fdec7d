import { playUntil } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reorganizationActions, reorganizationSoFar } from '../index.js';
import {
  asked,
  en,
  eu,
  fleet,
  game,
  pack,
  play,
  refused,
  reserve,
  type Staging,
  stage,
} from '../test-support/stage.js';

const mustering = (staging: Staging) => stage('forces', { kind: 'reorganize' }, staging);
const begin = (n = 1) => en.formSquadron({ squadron: `england-${n}` });
const at = (port: string, n = 1) => en.placeSquadron({ squadron: `england-${n}`, port });
const form = (port: string, n = 1) => [begin(n), at(port, n)];
const add = (ship: string) => en.addShip({ ship });
const lead = (leader: string, ship: string) => en.assignLeader({ leader, ship });
const [close, finish] = [en.closeSquadron(), [en.done(), eu.done()]];
const ashore = (...leaders: string[]) => ({ england: { ashore: leaders } });

describe('reorganization', () => {
  const start = mustering({
    england: [
      ['portsmouth', 'e1+1:E1 e2'],
      ['halifax', 'e3:E2'],
    ],
    reserves: { portsmouth: 'e4', new: 'e5' },
  });

  it('§5.3 §3.5 ships regroup within a port in the order picked, leaders go anywhere, and the rest stay in port', () => {
    const state = play(start, [
      ...form('portsmouth', 7),
      add('e4'),
      add('e1'),
      lead('E2', 'e1'),
      add('e5'),
      close,
      ...finish,
    ]);
    expect(fleet(state, 'england')).toEqual(['portsmouth: e4 e1+1:E2 e5']);
    expect([reserve(state, 'england'), state.forces.england.ashore]).toEqual([
      ['portsmouth: e2', 'halifax: e3'],
      ['E1'],
    ]);
  });

  it('§5.3 a ship cannot change port', () => {
    expect(refused(play(start, form('portsmouth')), add('e3'))).toBe('SHIP_ELSEWHERE');
  });

  it('§5.3 last year’s squadron can be kept in one pick, and added to', () => {
    const state = play(start, [en.keepSquadron({ squadron: 'england-1' }), add('e5'), close, ...finish]);
    expect(fleet(state, 'england')).toEqual(['portsmouth: e1+1:E1 e2 e5']);
    expect(refused(start, en.keepSquadron({ squadron: 'england-3' }))).toBe('NOTHING_TO_KEEP');
  });

  it('§5.3 squadrons are formed one at a time, with no taking back', () => {
    const open = play(start, [...form('portsmouth'), add('e1')]);
    expect([refused(start, add('e1')), refused(play(start, begin()), add('e1'))]).toEqual([
      'NO_SQUADRON_OPEN',
      'PORT_NEEDED',
    ]);
    expect([begin(2), at('nore'), add('e1'), add('f1')].map((it) => refused(open, it))).toEqual([
      'SQUADRON_OPEN',
      'ALREADY_CHOSEN',
      'ALREADY_CHOSEN',
      'UNKNOWN_SHIP',
    ]);
  });

  it('§5.1 a new ship must be given a squadron or a port of her nation', () => {
    expect([en.done(), en.berthShip({ ship: 'e5', port: 'lisbon' })].map((it) => refused(start, it))).toEqual([
      'SHIPS_UNPLACED',
      'NOT_NATIONAL_PORT',
    ]);
    expect(reserve(play(start, [en.berthShip({ ship: 'e5', port: 'bombay' }), ...finish]), 'england')).toContain(
      'bombay: e5',
    );
  });

  it('§6.4 §7.4 a leader boards one ship, and a ship carries one leader', () => {
    const state = play(start, [...form('portsmouth'), add('e1'), add('e2')]);
    expect(refused(state, lead('E1', 'e1'))).toBe('NOT_LAST_SHIP');
    expect(refused(play(state, lead('E1', 'e2')), lead('E2', 'e2'))).toBe('SHIP_HAS_LEADER');
  });

  it('§6.61 a decoy starts in any port of its nation, and carries no leader', () => {
    expect([
      refused(play(start, begin()), at('lisbon')),
      refused(play(start, form('bombay')), lead('E1', 'e1')),
    ]).toEqual(['FOREIGN_PORT', 'NOT_LAST_SHIP']);
    expect(refused(play(start, form('bombay')), close)).toBeNull();
  });

  it('§6.21 a full port takes only decoys', () => {
    const state = play(mustering({ reserves: { 'st-helena': 'e1 e2' } }), [
      ...form('st-helena'),
      add('e1'),
      close,
      ...form('st-helena', 2),
    ]);
    expect([refused(state, add('e2')), refused(state, close)]).toEqual(['PORT_FULL', null]);
  });

  it('§5.1 §6.22 a squadron in a neutral port may take new ships, and all are noted as having begun there', () => {
    const open = play(mustering({ reserves: { lisbon: 'e1', new: 'e2' } }), form('lisbon'));
    expect(refused(open, close)).toBe('FOREIGN_PORT');
    expect(play(open, [add('e1'), add('e2'), close, ...finish]).forces.england.beganNeutral).toEqual(['e1', 'e2']);
  });

  it('§9.1 allies in one port may share a squadron, but a new ship joins her own nation’s', () => {
    const state = mustering({
      reserves: { cadiz: 's1 f1', new: 'f2' },
      more: { europe: { ashore: ['F2'] } },
      state: { year: 1762 },
    });
    const open = play(state, [
      eu.formSquadron({ squadron: 'spain-1' }),
      eu.placeSquadron({ squadron: 'spain-1', port: 'cadiz' }),
      eu.addShip({ ship: 's1' }),
      eu.assignLeader({ leader: 'F2', ship: 's1' }),
    ]);
    expect(refused(open, eu.addShip({ ship: 'f2' }))).toBe('WRONG_NATION');
    expect(refused(play(open, eu.addShip({ ship: 'f1' })), eu.closeSquadron())).toBeNull();
  });

  it('§4.A §5.3 a leader may shift to any squadron, an ally’s too, and stays in it when it is kept', () => {
    const squadron = 'spain-1';
    const shifted = play(
      mustering({ europe: [['brest', 'f1:F3']], reserves: { cadiz: 's1' }, state: { year: 1762 } }),
      [
        eu.formSquadron({ squadron }),
        eu.placeSquadron({ squadron, port: 'cadiz' }),
        eu.addShip({ ship: 's1' }),
        eu.assignLeader({ leader: 'F3', ship: 's1' }),
        eu.closeSquadron(),
        ...finish,
      ],
    );
    const kept = play(mustering({ europe: [['cadiz', 's1:F3', { id: squadron }]], state: { year: 1762 } }), [
      eu.keepSquadron({ squadron }),
      eu.closeSquadron(),
      ...finish,
    ]);
    expect([fleet(shifted, 'europe'), fleet(kept, 'europe')]).toEqual([['cadiz: s1:F3'], ['cadiz: s1:F3']]);
  });

  it('§5.3 a squadron kept in a released save is still without the ally’s leader who was then put ashore', () => {
    const state = stage(
      'forces',
      { kind: 'reorganize', lenient: true },
      { europe: [['cadiz', 's1:F3', { id: 'spain-1' }]], state: { year: 1762 } },
    );
    const kept = play(state, [eu.keepSquadron({ squadron: 'spain-1' }), eu.closeSquadron(), ...finish]);
    expect([fleet(kept, 'europe'), kept.forces.europe.ashore]).toEqual([['cadiz: s1'], ['F3']]);
  });

  it('§5.1 §6.61 §9.1 a marker starts in an ally’s port only with a ship of its own nation that lies there', () => {
    const state = mustering({ reserves: { brest: 'f1', toulon: 'f2 s1', new: 's2' }, state: { year: 1762 } });
    const squadron = 'spain-1';
    const opened = play(state, eu.formSquadron({ squadron }));
    expect(refused(opened, eu.placeSquadron({ squadron, port: 'brest' }))).toBe('FOREIGN_PORT');
    const abroad = play(opened, [
      eu.placeSquadron({ squadron, port: 'toulon' }),
      eu.addShip({ ship: 'f2' }),
      eu.addShip({ ship: 's2' }),
    ]);
    expect(refused(abroad, eu.closeSquadron())).toBe('FOREIGN_PORT');
    expect(refused(play(abroad, eu.addShip({ ship: 's1' })), eu.closeSquadron())).toBeNull();
  });

  it('§6.61 §9.1 nor is it kept there without one; at home it takes any ally’s ships', () => {
    const keeps = (port: string) =>
      refused(
        mustering({ europe: [[port, 'f1:S3', { id: 'spain-1' }]], state: { year: 1762 } }),
        eu.keepSquadron({ squadron: 'spain-1' }),
      );
    expect([keeps('brest'), keeps('cadiz')]).toEqual(['FOREIGN_PORT', null]);
  });

  it('§5.3 the offer stays small with every marker free and ships in every port', () => {
    const reserves = Object.fromEntries(pack.ports.list.map(({ id }, n) => [id, `f${n + 1}`]));
    const state = mustering({ scenario: 'maritime-war', reserves, state: { year: 1782 } });
    const opened = play(state, eu.formSquadron({ squadron: 'france-1' }));
    expect([state, opened].map((it) => game.legalActions(it, 'europe').length)).toEqual([21 + 1, 39]);
  });

  it('§11.O Russian ships join English squadrons in Europe, each group with a Russian leader', () => {
    const state = mustering({
      scenario: 'napoleonic-wars',
      options: { russians: true },
      reserves: { new: 'r1 r2', nore: 'e1' },
      more: ashore('R2'),
    });
    expect(refused(play(state, form('halifax')), add('r1'))).toBe('RUSSIANS_CONFINED');
    const open = play(state, [...form('nore'), add('r1')]);
    expect(refused(open, close)).toBe('RUSSIANS_NEED_LEADER');
    expect(refused(play(state, [...form('nore'), add('e1'), lead('R2', 'e1')]), close)).toBe('LEADER_NEEDS_SHIP');
    expect(refused(play(open, [lead('R2', 'r1'), close, ...form('nore', 2)]), add('r2'))).toBe('RUSSIANS_NEED_LEADER');
  });

  it('§10.3.2 in the year of peace ships move between friendly ports at will, and nothing sails', () => {
    const peace = mustering({
      scenario: 'napoleonic-wars',
      reserves: { halifax: 'e1', lisbon: 'e2' },
      state: { year: 1800, peaceYear: 1800 },
    });
    const state = play(peace, [
      ...form('bombay'),
      add('e1'),
      close,
      en.berthShip({ ship: 'e2', port: 'nore' }),
      ...finish,
    ]);
    expect([fleet(state, 'england'), reserve(state, 'england'), asked(state)]).toEqual([
      ['bombay: e1'],
      ['nore: e2'],
      'england:repair europe:repair',
    ]);
  });
});

describe('the year of peace', () => {
  it('§10.3.2 §6.22 a ship may end it in a neutral port, unless she began it in one', () => {
    const peace = (port: string) =>
      mustering({ scenario: 'napoleonic-wars', reserves: { [port]: 'e1' }, state: { year: 1800, peaceYear: 1800 } });
    const berth = en.berthShip({ ship: 'e1', port: 'lisbon' });
    expect(refused(peace('copenhagen'), berth)).toBe('NEUTRAL_PORT_AGAIN');
    const moved = play(peace('nore'), [berth, ...finish]);
    expect(reserve(game.applyActions(moved, finish), 'england')).toEqual(['lisbon: e1']);
  });
});

describe('set-up', () => {
  const start = mustering({
    reserves: { new: 'e1 e2 e3 f1 f2' },
    more: { ...ashore('E1', 'E2', 'E3'), europe: { ashore: ['F1', 'F2'] } },
    state: { year: 1756 },
  });
  const squadron = (n: number) => [begin(n), add(`e${n}`), lead(`E${n}`, `e${n}`), close];

  it('§3.7 squadrons are formed before they are placed, and each with ships needs a leader', () => {
    expect(refused(play(start, begin()), at('nore'))).toBe('PLACED_LATER');
    expect(refused(play(start, [begin(), add('e1')]), close)).toBe('SQUADRON_NEEDS_LEADER');
  });

  it('§3.7 enough must be kept back for both home ports', () => {
    expect(refused(play(start, [begin(), add('e1'), add('e2')]), add('e3'))).toBe('HOME_PORT_EMPTY');
    expect(
      refused(play(start, en.berthShip({ ship: 'e1', port: 'nore' })), en.berthShip({ ship: 'e2', port: 'nore' })),
    ).toBe('HOME_PORT_EMPTY');
  });

  it('§3.7 Europe places first, by turns, and Portsmouth and the Nore each get a squadron', () => {
    const french = [1, 2].flatMap((n) => [
      eu.formSquadron({ squadron: `france-${n}` }),
      eu.addShip({ ship: `f${n}` }),
      eu.assignLeader({ leader: `F${n}`, ship: `f${n}` }),
      eu.closeSquadron(),
    ]);
    const formed = play(start, [...[1, 2, 3].flatMap(squadron), ...french, ...finish]);
    const place = (n: number, port: string) => en.placeSquadron({ squadron: `england-${n}`, port });
    const state = play(formed, [
      eu.placeSquadron({ squadron: 'france-1', port: 'brest' }),
      place(1, 'halifax'),
      eu.placeSquadron({ squadron: 'france-2', port: 'toulon' }),
    ]);
    expect([place(2, 'plymouth'), place(2, 'lisbon')].map((it) => refused(state, it))).toEqual([
      'HOME_PORT_EMPTY',
      'NOT_NATIONAL_PORT',
    ]);
    expect(asked(play(state, [place(2, 'nore'), place(3, 'portsmouth')]))).toBe('england:frigates');
  });
});

describe('allies at set-up', () => {
  const allies = (leaders: string[]) =>
    mustering({
      options: { spanishEarlyEntry: true },
      reserves: { new: 'f1 f2 f3 s1 s2 s3' },
      more: { europe: { ashore: leaders } },
      state: { year: 1756 },
    });
  const spanish = [eu.formSquadron({ squadron: 'spain-1' }), eu.addShip({ ship: 's1' })] as const;
  const lend = eu.assignLeader({ leader: 'F3', ship: 's1' });

  it('§3.7 §5.3 lend each other the leaders that their own home ports can spare', () => {
    expect(refused(play(allies(['F1', 'F2', 'F3']), [...spanish, lend]), eu.closeSquadron())).toBeNull();
    expect(refused(play(allies(['F2', 'F3', 'S1']), spanish), lend)).toBe('HOME_PORT_EMPTY');
    expect(refused(play(allies(['F2', 'F3']), spanish[0]), spanish[1])).toBe('SQUADRON_NEEDS_LEADER');
  });

  it('§3.7 however they lend, every home port gets its squadron', () => {
    const choices = fc.array(fc.nat(100), { minLength: 20, maxLength: 40 });
    const property = fc.property(fc.subarray(['F3', 'S2']), choices, (spare, picks) => {
      let state = play(allies(['F1', 'F2', 'S1', ...spare]), en.done());
      for (let step = 0; state.phase === 'forces'; step++) {
        const legal = game.legalActions(state, 'europe');
        expect(legal.length).toBeGreaterThan(0);
        state = game.applyAction(state, legal[(picks[step % picks.length] + step) % legal.length]);
      }
      const led = state.forces.europe.squadrons.filter(({ ships }) => ships.some(({ leader }) => leader));
      expect(led.map(({ port }) => port)).toEqual(expect.arrayContaining(['brest', 'toulon', 'cadiz']));
    });
    fc.assert(property, { seed: 37, numRuns: 60 });
  });
});

describe('Russians in a war of one’s own', () => {
  const war = { ...pack.wars[2], firstYear: 1796, lastYear: 1797 };

  it('§11.O are drawn in its first year', () => {
    const scenario = { id: 'nile', title: 'To the Nile', wars: [war] };
    const { navies } = game.viewFor(game.createGame({ scenario, seed: 'any', options: { russians: true } }), null);
    const russia = navies.find(({ nation }) => nation === 'russia');
    expect(russia?.leaders).toBe(2);
    expect(russia?.ships).toBeGreaterThanOrEqual(7);
  });

  it('§3.7 §11.O join squadrons at set-up, which start in their waters and leave one for Portsmouth', () => {
    const start = mustering({
      scenario: 'napoleonic-wars',
      options: { russians: true },
      reserves: { new: 'e1 e2 r1 r2' },
      more: ashore('E1', 'E2', 'R1', 'R2'),
      state: { war, year: 1796 },
    });
    const second = play(start, [begin(), add('e1'), add('r1'), lead('R1', 'r1'), close, begin(2), add('e2')]);
    expect(refused(second, add('r2'))).toBe('HOME_PORT_EMPTY');
    const formed = play(second, [lead('E2', 'e2'), close, ...finish]);
    expect([at('portsmouth'), at('gibraltar'), at('nore', 2), at('nore')].map((it) => refused(formed, it))).toEqual([
      'RUSSIANS_CONFINED',
      'HOME_PORT_EMPTY',
      'HOME_PORT_EMPTY',
      null,
    ]);
  });
});

describe('a whole reorganization at once', () => {
  it('§5.3 is built from the view, and sent in one call', () => {
    const opening = game.createGame({ scenario: 'napoleonic-wars', seed: 'plan' });
    const view = game.viewFor(opening, 'england');
    const { ships, leaders, markers } = reorganizationSoFar(view, pack);
    const squadrons = [0, 1, 2].map((n) => ({
      id: markers[n].id,
      ships: ships.slice(n * 12, n * 12 + 12).map(({ id }, place) => ({ id, leader: place === 1 ? leaders[n] : null })),
    }));
    const sent = game.applyActions(
      opening,
      reorganizationActions(
        view,
        { squadrons: [...squadrons, { id: markers[3].id, ships: [] }], reserves: { [ships[36].id]: 'halifax' } },
        pack,
      ),
    );
    expect(asked(sent)).toBe('europe:reorganize');
    const { forces } = playUntil(game, sent, (it) => asked(it).includes('placeSquadron')).state;
    expect(forces.england.squadrons).toMatchObject([...squadrons, { ships: [] }]);
    expect(forces.england.reserve.map(({ port }) => port)).toEqual([
      'halifax',
      ...Array(ships.length - 37).fill('portsmouth'),
    ]);
  });

  it('§5.3 a plan that moves a ship is refused whole', () => {
    const state = mustering({ reserves: { halifax: 'e1' } });
    const actions = reorganizationActions(
      game.viewFor(state, 'england'),
      { squadrons: [], reserves: { e1: 'nore' } },
      pack,
    );
    expect(() => game.applyActions(state, actions)).toThrow(/e1 lies in another port/);
  });
});
