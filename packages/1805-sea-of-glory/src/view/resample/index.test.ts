import { expect, test } from 'vitest';
import { engine } from '../../index.js';
import { position } from '../../testing/index.js';

const samplesOf = (state, seat, count = 20) => Array.from({ length: count }, (_, n) => engine.resample(state, seat, n));
const valuesOf = (samples, of) => new Set(samples.map((sample) => JSON.stringify(of(sample))));
const at = (sample, side, hex) => sample.blocks[side].filter(({ place }) => place.hex === hex);
const idsIn = (company) => company.ships.map(({ id }) => id).sort();

const report = (least, most, more = {}) => ({
  ships: { least, most },
  frigates: false,
  frigateCount: null,
  transport: false,
  expedition: false,
  gold: null,
  ...more,
});

const may = {
  date: 14,
  at: 'windMove',
  blocks: [
    { id: 'toulon', hex: '0410', bound: 'bantry-bay' },
    { id: 'fog-1', hex: '0415' },
    { id: 'channel', hex: '0705' },
    { id: 'frigate-1', hex: '0320' },
  ],
  ships: [
    { id: 'fr-bucentaure', block: 'toulon' },
    { id: 'gb-victory', block: 'channel' },
  ],
  provisions: [{ port: 'brest' }, { port: 'cadiz', maySortie: false }],
  sites: [{ id: 'malta', marker: 'hidden' }],
  orders: [{ id: 'russia', due: 18 }],
  frigatesAway: [{ id: 'frigate-7', returns: 16 }],
};

test.each([
  ['which block is a fleet', (it) => at(it, 'allied', '0415')[0].kind],
  ['its ships', (it) => at(it, 'allied', '0410')[0].ships],
  ['its destination', (it) => at(it, 'allied', '0410')[0].bound],
  ['the ships In Ordinary', (it) => it.harbours.cadiz.ordinary.length],
  ['where the Transport and the Gold are', (it) => it.blocks.allied.map(({ kind }) => kind).sort()],
  ['the Conseil', (it) => it.conseil],
  ['the provisions', (it) => it.provisions],
  ['the raids', (it) => it.sites],
  ['the Napoleon chits', (it) => it.objectives],
  ['the directive', (it) => it.directives.held],
])('§2.3 a British sample draws afresh %s', (_what, of) => {
  expect(valuesOf(samplesOf(position(may), 'british'), of).size).toBeGreaterThan(1);
});

test.each([
  ['which block is a frigate', (it) => at(it, 'british', '0320')[0].kind],
  ['the Pitt chits', (it) => it.objectives],
  ['the Admiralty event', (it) => it.orders],
  ['what lies in port', (it) => it.harbours.portsmouth],
])('§2.3 an Allied sample draws afresh %s', (_what, of) => {
  const frigatesAway = [2, 3, 4, 5, 6, 7, 8, 9].map((n) => ({ id: `frigate-${n}`, returns: 16 }));
  expect(valuesOf(samplesOf(position({ ...may, frigatesAway }), 'allied'), of).size).toBeGreaterThan(1);
});

test('§2.3 positions that look alike give the same sample', () => {
  const other = {
    ...may,
    blocks: may.blocks.with(0, { id: 'fog-5', hex: '0410' }).with(1, { id: 'ferrol', hex: '0415', bound: 'cadiz' }),
    ships: may.ships.with(0, { id: 'es-rayo', block: 'ferrol', damage: 1 }).concat({ id: 'fr-lion', port: 'brest' }),
    admirals: [{ id: 'gravina', block: 'ferrol' }],
    provisions: [{ port: 'brest', maySortie: false }, { port: 'cadiz' }],
    sites: [{ id: 'malta', raided: true }],
    directives: { held: 'naples' },
  };
  expect(samplesOf(position(other), 'british', 3)).toEqual(samplesOf(position(may), 'british', 3));
});

test('§7.4 a sample does not tell which block the other side has picked up, or whether any', () => {
  const state = position({ ...may, side: 'allied', chit: 'westerlies' });
  const after = engine.legalActions(state, 'allied').filter(({ course }) => course === null);
  const states = [{ ...state, events: [] }, ...after.map((action) => engine.applyAction(state, action))];
  expect([states.length > 2, valuesOf(states, (it) => engine.resample(it, 'british', 1)).size]).toEqual([true, 1]);
});

test('§24.1.1 at the start the fleets are as the scenario gives them', () => {
  const state = engine.createGame({ scenario: 'trafalgar', seed: 'start' });
  for (const sample of samplesOf(state, 'british', 5)) {
    expect(sample.blocks.allied.map(idsIn)).toEqual(state.blocks.allied.map(idsIn));
    expect(sample.blocks.allied[0].admirals).toEqual(['villeneuve', 'gravina']);
    expect(sample.harbours).toEqual(state.harbours);
  }
});

test('§13.5 §14.0 a sample keeps the masts counted, the ships sighted and the names that spies gave', () => {
  const place = { kind: 'sea', hex: '0410' };
  const british = {
    masts: [{ port: 'brest', date: 14, report: report(1, 5), ordinary: { least: 1, most: 5 } }],
    sightings: [{ date: 13, place: { kind: 'sea', hex: '0707' }, report: report(16, 20), trail: [place] }],
    spied: { date: 14, place: { kind: 'port', port: 'cartagena' }, ships: ['es-asia', 'fr-lion'], ordinary: [] },
  };
  for (const sample of samplesOf(position({ ...may, intelligence: { british } }), 'british')) {
    const { brest } = sample.harbours;
    const counts = [brest.ships, brest.ordinary, at(sample, 'allied', '0410')[0].ships];
    expect(counts.map(({ length }) => Math.ceil(length / 5) * 5)).toEqual([5, 5, 20]);
    expect([idsIn(sample.harbours.cartagena), sample.harbours.cartagena.ordinary]).toEqual([british.spied.ships, []]);
  }
});

test('§17.1 §17.9 a sample keeps the commander and the line of a battle', () => {
  const state = position({
    at: 'withdrawal',
    ships: [{ id: 'gb-victory' }, { id: 'fr-bucentaure', damage: 1 }, { id: 'fr-lion' }],
    admirals: [{ id: 'ganteaume' }],
  });
  for (const { battle, blocks } of samplesOf(state, 'british', 5)) {
    const fleet = blocks.allied.find(({ id }) => id === battle.lines.allied.blocks[0]);
    expect([fleet.ships, fleet.admirals[0]]).toEqual([state.blocks.allied[0].ships, 'ganteaume']);
  }
});

test('§20.1 §20.4 what was lost stays lost, and a prize stays in tow', () => {
  const state = position({
    ...may,
    ships: [...may.ships, { id: 'gb-ajax', status: 'sunk' }, { id: 'fr-lion', status: 'prize', block: 'channel' }],
    admirals: [{ id: 'nelson', lost: true }],
  });
  for (const { blocks, harbours } of samplesOf(state, 'allied', 5)) {
    const companies = [...blocks.british, ...Object.values(harbours)];
    const all = companies.flatMap((it) => [...idsIn(it), ...it.prizes, ...it.admirals]);
    expect(['gb-ajax', 'nelson', 'fr-lion', 'calder'].filter((id) => all.includes(id))).toEqual(['fr-lion', 'calder']);
  }
});

test('§24.3 hidden raids never add up to a victory that has not been won', () => {
  const sites = ['1501', 'bantry-bay'].map((id) => ({ id, marker: 'hidden' }));
  const samples = samplesOf(position({ scenario: 'trafalgar', sites }), 'british');
  expect([...valuesOf(samples, (it) => it.sites.filter(({ raided }) => raided).length)].sort()).toEqual(['0', '1']);
});
