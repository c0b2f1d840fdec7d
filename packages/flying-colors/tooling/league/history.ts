// The computer on both sides of each fleet action, beside what happened.
import { average } from '@age-of-sail/core/authoring';
import { autoplay } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { engine, type GameEvent, type ScenarioId, type State } from 'age-of-sail/flying-colors';
import { fleetOf } from '../../src/model/sides.js';

/** The ships of the line that the British and their enemy lost in the action. */
const LOSSES: Readonly<Partial<Record<ScenarioId, string>>> = {
  minorca: '0 and 0',
  'cape-henry': '0 and 0',
  'virginia-capes': '0 and 0',
  'frigate-bay': '0 and 0',
  'may-28': '0 and 0',
  'may-29': '0 and 0',
  'glorious-first-of-june': '0 and 7',
  'cape-st-vincent': '0 and 4',
  camperdown: '0 and 9',
  nile: '0 and 11',
  'el-ferrol': 'never fought',
  copenhagen: '0 and most of the line',
  algeciras: '1 and 0',
  'gut-of-gibraltar': '0 and 3',
  'cape-finisterre': '0 and 2',
  trafalgar: '0 and 18',
  'cape-ortugal': '0 and 4',
};

function battle(scenario: string, seed: string) {
  const start = engine.createGame({ scenario, seed });
  let end = start;
  const events: GameEvent[] = [];
  for (const { state } of autoplay(engine, start, { players: 'computer', seed })) {
    end = state;
    events.push(...state.events);
  }
  const [british = [], enemy = []] = end.sides.map(({ id }) => fleetOf(end, id));
  // Only at Frigate Bay did the British wait to be attacked.
  const attacker = end.sides[scenario === 'frigate-bay' ? 1 : 0].id;
  const firers = new Set(events.flatMap((event) => (event.type === 'fired' ? event.ship : [])));
  const flagship = must(start.commanders.find(({ side, admiral }) => side === attacker && admiral)).ship;
  const isLost = ({ struck, captured, status }: State['ships'][number]): boolean =>
    struck || captured || status === 'sunk';
  return {
    won: Number(end.outcome?.winner === 'british'),
    lost: british.filter(isLost).length,
    sunk: british.filter(({ status }) => status === 'sunk').length,
    enemyLost: enemy.filter(isLost).length,
    fired: average(fleetOf(end, attacker).map(({ id }) => Number(firers.has(id)))),
    flagshipFired: Number(firers.has(flagship)),
  };
}

/** The lines of the table, for some scenarios or else for every fleet action. */
export function* history(seeds: readonly string[], scenarios: readonly string[]): Iterable<string> {
  yield "| Scenario | British wins | British lost (sunk) | Enemy lost | In history | Attacker's ships that fire | His flagship fires |";
  yield '|---|---|---|---|---|---|---|';
  for (const [scenario, losses] of Object.entries(LOSSES)) {
    if (scenarios.length > 0 && !scenarios.includes(scenario)) continue;
    const battles = seeds.map((seed) => battle(scenario, seed));
    const mean = (key: keyof ReturnType<typeof battle>): number => average(battles.map((it) => it[key]));
    const share = (key: keyof ReturnType<typeof battle>): string => `${Math.round(100 * mean(key))}%`;
    const british = `${mean('lost').toFixed(1)} (${mean('sunk').toFixed(1)})`;
    const cells = [share('won'), british, mean('enemyLost').toFixed(1), losses, share('fired'), share('flagshipFired')];
    yield `| \`${scenario}\` | ${cells.join(' | ')} |`;
  }
}
