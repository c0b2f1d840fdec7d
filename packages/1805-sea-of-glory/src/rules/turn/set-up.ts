import { defineRule } from '@age-of-sail/core/authoring';
import { EMPTY_HARBOUR, harbourWith, newBlock } from '../../model/blocks.js';
import type { Intelligence } from '../../model/pieces.js';
import { inPort } from '../../model/places.js';
import type { Position } from '../../model/position.js';
import type { Scenario } from '../../model/scenario.js';
import { type Happening, SIDES } from '../../model/terms.js';
import type { Pack } from '../../pack/schema.js';
import { putBlock } from '../basics/placing.js';
import { AT_BOTTOM } from '../basics/steps.js';
import { procedure, type State } from '../builders.js';
import { resolveEvent } from '../events/random-events.js';
import { drawDirective } from '../objectives/directives.js';
import { dealObjectives } from '../objectives/objective-chits.js';
import { placeForce } from './reinforcements.js';

const parts = defineRule({
  sections: ['3.0', '24.0', '24.1', '24.2'],
  frames: {
    /** Places the starting forces and deals the hidden chits. The owners then choose their stations. */
    setUp: {},
  },
});

const NOTHING_LEARNT: Intelligence = { masts: [], sightings: [], spied: null };

/** The dated events whose effect outlasts their turn, but for Napoleon's march, which the empty map shows. */
const LASTING: readonly Happening[] = ['dutchNavy', 'barham', 'seaFencibles', 'spanishDraft', 'rosily'];

const eventsBefore = ({ firstTurn }: Scenario, { calendar }: Pack): Happening[] =>
  calendar.turns.slice(0, firstTurn - 1).flatMap(({ events }) => events);

/** An empty map with every marker in its place. */
export function setUp(scenario: Scenario, _options: object, pack: Pack): Position & Pick<State, 'agenda'> {
  const { goals, rules } = scenario;
  const sites = pack.sites.list.filter(
    ({ id }) => !goals || goals.list.some((it) => it.id === id && it.kind === 'raid'),
  );
  const hasMarched = eventsBefore(scenario, pack).includes('napoleonMarches');
  return {
    scenario,
    initiative: scenario.initiative,
    drawn: [],
    winds: scenario.winds,
    weather: [],
    holders: Object.fromEntries(pack.ports.list.map(({ id, holder }) => [id, holder])),
    manpower: { level: pack.manpower.start, surge: { british: 0, french: 0, spanish: 0 } },
    convoys: scenario.convoys,
    frigatesAway: [],
    fever: false,
    barges: rules.invasions && !hasMarched ? 'boulogne' : 'withdrawn',
    tension: 0,
    happened: [],
    flag: { reserve: scenario.reserve, gone: [], victorious: pack.admirals.rivals[0], illnesses: 0, recovery: null },
    losses: { sunk: [], prizes: [] },
    settled: [],
    mustered: [],
    blocks: { british: [], allied: [] },
    harbours: Object.fromEntries(pack.ports.list.map(({ id }) => [id, harbourWith(EMPTY_HARBOUR)])),
    activation: null,
    battle: null,
    firstToMan: scenario.manningOrder.first,
    provisions: [],
    conseil: [null, null, null, null],
    raiders: [],
    orders: [],
    objectives: [],
    sites: sites.map(({ id }) => ({ id, marker: 'none', invaded: false, raided: false })),
    directives: {
      cup: rules.directives ? pack.objectives.directives.map(({ id }) => id) : [],
      held: null,
      shown: false,
      scored: [],
    },
    intelligence: { british: NOTHING_LEARNT, allied: NOTHING_LEARNT },
    agenda: [{ kind: 'setUp' }],
  };
}

/** The position before anything is chosen. */
export const firstPosition = parts.with(
  procedure('setUp', {
    place: AT_BOTTOM,
    validate({ state }, _frame, report) {
      if (state.turn > 1 || SIDES.some((side) => state.blocks[side].length > 0) || state.directives.held !== null)
        report([], 'needs an empty map');
    },
    run(game) {
      const { scenario } = game.state;
      const forces = scenario.forces.filter(({ turn }) => turn === null);
      for (const force of forces) placeForce(game, force);
      const gold = scenario.gold ? game.pack.blocks.list.find(({ kind }) => kind === 'gold') : undefined;
      if (gold) putBlock(game, newBlock(gold.id, 'allied', 'gold', inPort(game.pack.blocks.gold.port)));
      // What was dated before the first turn has happened (15.1).
      for (const happening of scenario.rules.randomEvents ? eventsBefore(scenario, game.pack) : []) {
        if (LASTING.includes(happening)) resolveEvent(game, happening, null);
      }
      if (!scenario.goals) dealObjectives(game);
      drawDirective(game);
      game.next({ kind: 'deployment', forces: forces.map(({ id }) => id), frigates: true }, { kind: 'turn' });
    },
  }),
);
