// Each restriction, held against every step of seeded random games, whichever path leads to it.

import { autoplay } from '@age-of-sail/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from './index.js';
import { atSea } from './model/places.js';
import { defaultPack } from './pack/index.js';
import { campaign } from './pack/scenarios/campaign.js';
import { table } from './testing/shortcuts.js';
import { inshore, loose, offStation } from './testing/sketch.js';

const crowded = {
  channel: [loose('brest'), { ships: 7, damaged: 1, admirals: ['calder'] }],
  cape: [inshore('cadiz'), { ships: 6, wrecked: 1, admirals: ['cochrane'] }],
  irish: [offStation('ferrol'), { ships: 3, damaged: 1 }],
  craig: [loose('cadiz'), { ships: 2 }],
  'frigate-1': [atSea('1123')],
  brest: [atSea('0806'), { ships: 3, damaged: 1, bound: 'cadiz' }],
  gold: [atSea('0613'), { spanish: 6, bound: 'cadiz' }],
  transport: [atSea('0523'), { ships: 2, wrecked: 1, bound: 'bantry-bay' }],
  'fog-1': [loose('ferrol')],
};
const ports = { brest: { ships: 7 }, cadiz: { ships: 7 }, ferrol: { spanish: 2 }, gibraltar: { ships: 2 } };

/** Each step of a short game in crowded waters, with some of the rules of §24.2 switched off. */
function* steps(seed: number, rules: object) {
  const scenario = { ...campaign, forces: [], rules: { ...campaign.rules, ...rules } };
  const start = {
    at: 'activation',
    chit: 'noreaster',
    initiative: 'british',
    dice: 'seeded',
    seed: `${seed}`,
    turnLimit: 3,
  };
  let before = table({ ...start, scenario, blocks: crowded, ports }).state;
  for (const { action, state } of autoplay(engine, before, { seed: `${seed}` })) {
    yield { before, action, state, moves: state.events.filter(({ type, block }) => type === 'moved' && block) };
    before = state;
  }
}

const rules = fc.record({ conseil: fc.boolean(), splittingLimits: fc.boolean(), manpower: fc.boolean() });
const soundIn = ({ ships }) => ships.filter(({ condition }) => condition === 'sound').length;

/** Runs a check, which says whether the step bore on its restriction, and insists that some did. */
function always(check) {
  let met = 0;
  fc.assert(
    fc.property(fc.nat(), rules, (seed, switches) => {
      for (const step of steps(seed, switches)) met += Number(check(step));
    }),
    { seed: 1805, numRuns: 12, endOnFailure: true },
  );
  expect(met).toBeGreaterThan(0);
}

test('§13.3 no undamaged ship quits a blockade that would be left short, but after a battle or with Cochrane', () => {
  always(({ before, action }) => {
    const mover = before.blocks.british.find(({ move }) => move?.status === 'moving');
    if (action.type !== 'declare' || action.to !== 'sea' || mover?.place.kind !== 'zone' || soundIn(mover) === 0)
      return false;
    const { port } = mover.place;
    const least = before.intelligence.british.masts.find((it) => it.port === port)?.report.ships.least ?? 0;
    const staying = before.blocks.british.filter(
      (it) => it !== mover && it.place.kind === 'zone' && it.place.port === port,
    );
    const needed = mover.admirals.includes('cochrane') ? Math.min(5, least) : least;
    expect(soundIn({ ships: staying.flatMap(({ ships }) => ships) })).toBeGreaterThanOrEqual(needed);
    return true;
  });
});

test('§7.3 §12.6 §11.2 the Gold enters only its three ports, the Transport no track, and nobody a port not his own', () => {
  always(({ state, moves }) => {
    for (const { side, block, to } of moves) {
      if (block === 'transport') expect(to.kind).not.toBe('track');
      if (to.kind !== 'port') continue;
      expect(state.holders[to.port]).toBe(side);
      if (block === 'gold') expect(['ferrol', 'cadiz', 'cartagena']).toContain(to.port);
    }
    return moves.some(({ to }) => to.kind === 'port');
  });
});
const everyBlock = ({ blocks }) => [...blocks.british, ...blocks.allied];

test('§9.6 §9.1 a bonus move leaves no port or patrol zone and enters no track, and nobody chooses Off Station', () => {
  always(({ before, action, moves }) => {
    if (!['sail', 'declare', 'halt'].includes(action.type)) return false;
    const mover = everyBlock(before).find(({ move }) => move?.status === 'moving');
    if (action.type === 'halt') expect(mover.place.station).not.toBe('offStation');
    if (before.activation.kind !== 'bonus') return false;
    expect([mover.place.kind === 'port', action.to === 'sea', moves.some(({ to }) => to.kind === 'track')]).toEqual([
      false,
      false,
      false,
    ]);
    return true;
  });
});

test('§7.1 §7.2 §2.6 §24.2 no fleet is at sea without a ship, and no wreck or prize lingers in a port that must take her', () => {
  const major = defaultPack.ports.list.filter((port) => port.major).map(({ id }) => id);
  always(({ state }) => {
    const isEmpty = ({ kind, place, ships }) =>
      !['fog', 'frigate'].includes(kind) && place.kind !== 'port' && ships.length === 0;
    const lingers = ([port, { ships, prizes }]) =>
      (ships.some(({ condition }) => condition === 'wrecked') &&
        (major.includes(port) || !state.scenario.rules.manpower)) ||
      (prizes.length > 0 && major.includes(port));
    expect([everyBlock(state).some(isEmpty), Object.entries(state.harbours).some(lingers)]).toEqual([false, false]);
    return state.events.some(({ type }) => type === 'shipsSent');
  });
});

test('§14.0 an active block searches at most once in an activation', () => {
  let searchers = [];
  always(({ state }) => {
    const before = searchers.length;
    for (const { type, rule, block } of state.events) {
      if (type === 'chitDrawn' || type === 'turnBegan') searchers = [];
      if (type !== 'searched' || !block || !['14.1', '14.4'].includes(rule)) continue;
      expect(searchers).not.toContain(block);
      searchers.push(block);
    }
    if (state.outcome) searchers = [];
    return searchers.length > before;
  });
});
