// The position before anything is dealt or chosen (§3.0, §24.1).

import { must } from '@age-of-sail/core/authoring';
import { enlist } from '../administration/reinforcements.js';
import { NOBODY, newBlock } from '../blocks/blocks.js';
import { putBlock } from '../blocks/placing.js';
import { happen } from '../happenings/random.js';
import { inPort } from '../map/places.js';
import { drawDirective } from '../objectives/directives.js';
import type { Pack } from '../pack/schema.js';
import type { Intelligence } from '../pieces.js';
import type { Scenario } from '../scenarios/schema.js';
import type { State } from '../state.js';
import type { Happening } from '../terms.js';
import { type Game, procedure } from '../types.js';

type Header = 'game' | 'pack' | 'players' | 'options' | 'turn' | 'turnLimit' | 'dice' | 'picks' | 'events' | 'outcome';

const IGNORANCE: Intelligence = { masts: [], sightings: [], spied: null };

/** The dated events whose effect outlasts their turn, but for Napoleon's march, which the empty map shows. */
const LASTING: readonly Happening[] = ['dutchNavy', 'barham', 'seaFencibles', 'spanishDraft', 'rosily'];

const eventsBefore = ({ firstTurn }: Scenario, { calendar }: Pack): Happening[] =>
  calendar.turns.slice(0, firstTurn - 1).flatMap(({ events }) => events);

/** An empty map with every marker in its place. */
export function emptyMap(scenario: Scenario, pack: Pack): Omit<State, Header> {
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
    flag: { reserve: scenario.reserve, victorious: pack.admirals.rivals[0], illnesses: 0, recovery: null },
    losses: { sunk: [], prizes: [] },
    settled: [],
    mustered: [],
    blocks: { british: [], allied: [] },
    harbours: Object.fromEntries(pack.ports.list.map(({ id }) => [id, { ...NOBODY, ordinary: [] }])),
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
    intelligence: { british: IGNORANCE, allied: IGNORANCE },
    agenda: [{ kind: 'setUp' }],
  };
}

/** Deals each side's objective chits face down, one to each of its areas (§21.3). */
function dealObjectives(game: Game): void {
  const { areas, napoleon, pitt } = game.pack.objectives;
  const dealer = (values: readonly number[], name: string) => {
    const cup = values.map(String);
    return (title: string): number => {
      const drawn = game.draw({ label: `the ${name} objective for ${title}`, rule: '21.3' }, cup);
      return Number(must(cup.splice(cup.indexOf(drawn), 1)[0]));
    };
  };
  const [dealNapoleon, dealPitt] = [dealer(napoleon, 'Napoleon'), dealer(pitt, 'Pitt')];
  game.edit().objectives = areas.map((area) => ({
    id: area.id,
    napoleon: area.napoleon ? dealNapoleon(area.title) : null,
    pitt: area.pitt ? dealPitt(area.title) : null,
    napoleonTaken: false,
    napoleonLost: false,
    pittTaken: false,
  }));
}

/** Places the starting forces and deals the hidden chits. The owners then choose their stations. */
export const setUp = procedure('setUp', (game) => {
  const { scenario } = game.state;
  const forces = scenario.forces.filter(({ turn }) => turn === null);
  for (const force of forces) enlist(game, force);
  const gold = scenario.gold ? game.pack.blocks.list.find(({ kind }) => kind === 'gold') : undefined;
  if (gold) putBlock(game, newBlock(gold.id, 'allied', 'gold', inPort(game.pack.blocks.gold.port)));
  // §15.1: what was dated before the first turn has happened.
  for (const happening of scenario.rules.randomEvents ? eventsBefore(scenario, game.pack) : []) {
    if (LASTING.includes(happening)) happen(game, happening, null);
  }
  if (!scenario.goals) dealObjectives(game);
  drawDirective(game);
  game.next({ kind: 'deployment', forces: forces.map(({ id }) => id), frigates: true }, { kind: 'turn' });
});
