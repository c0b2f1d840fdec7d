import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { faultIn } from './faults.js';
import { position } from './index.js';
import { MOMENTS } from './timings.js';

const ships = [{ id: 'gb-victory' }, { id: 'gb-mars' }, { id: 'fr-bucentaure' }];
const british = (type, fields) => ({ type, player: 'british', ...fields });

test('every kind of decision that a player or the referee makes is a moment', () => {
  const asked = Object.keys(MOMENTS).filter((at) => MOMENTS[at].needs);
  expect(engine.decisionKinds.filter((kind) => !asked.includes(kind))).toEqual(['roll', 'draw', 'blank']);
});

// Searches that have all been made leave no step in play, and one that finds nothing to do in a layout.
const stepsOf = ({ agenda, battle }) => agenda.filter(({ kind }) => !(battle && kind === 'searches'));
const wind = { chit: ['noreaster'] };
const found = { ...wind, search: [6, 6], weatherGauge: [4, 3] };
const engaging = [british('done'), british('takeGauge', { windward: true, catchAtAnchor: false }), british('engage')];
const transport = { blocks: [{ id: 'transport', off: 'malta', station: 'inshore' }], initiative: 'allied' };

test.each([
  ['windMove', {}, [], wind],
  ['move', {}, [british('activate', { block: 'channel', course: null })], wind],
  ['split', {}, [british('split', { block: 'channel' })], wind],
  ['gauge', {}, engaging.slice(0, 1), found],
  ['day', {}, engaging, found],
  ['signals', {}, engaging, found],
  ['raids', transport, [], { chit: ['initiative-1'] }],
  [
    'directive',
    transport,
    [{ type: 'raid', player: 'allied', block: 'transport' }],
    { chit: ['initiative-1'], raid: [1, 1, 1] },
    { blocks: [{ ...transport.blocks[0], tried: ['raid'] }] },
  ],
  ['spies', {}, [], { chit: ['initiative-1'], randomEvent: [3, 4], eventBranch: [6] }],
  ['weatherDamage', { hex: '0410' }, [], { chit: ['weather-1'], weatherZone: [2], severity: [6] }],
  ['outfit', { drawn: ['initiative-1'] }, [], { chit: ['initiative-2'] }],
  [
    'provisions',
    { drawn: ['initiative-1'] },
    [],
    { chit: ['initiative-2'], provisions: ['May Sortie', 'May Not Sortie', 'May Not Sortie'] },
    { provisionsDrawn: [true, false, false] },
  ],
])('at %s the agenda is the one that play leaves there', (at, layout, actions, rolls, more) => {
  const common = { ships, date: 9, initiative: 'british', ...layout };
  const played = applyScripted(engine, position({ ...common, at: 'drawChit', dice: 'manual' }), actions, rolls, {
    until: at,
  });
  expect(stepsOf(position({ ...common, ...more, at }))).toEqual(stepsOf(played));
});

test.each([
  [{ at: 'rendezvous', ships }, 'layout.at: is rendezvous, which needs two blocks of that side in one position'],
  [{ at: 'frigateLoss' }, 'layout.at: is frigateLoss, which needs'],
  [{ at: 'conseil', scenario: 'trafalgar', date: 21 }, 'needs a scenario with the Grand Conseil'],
  [{ at: 'split', side: 'allied', ships }, 'Allied fleets divide only in port'],
  [{ at: 'muster', chit: 'westerlies', ships: [{ id: 'fr-pluton', port: 'brest' }] }, 'in this wind'],
])('%j is refused: %s', (layout, fault) => {
  expect(faultIn(layout)).toContain(fault);
});
