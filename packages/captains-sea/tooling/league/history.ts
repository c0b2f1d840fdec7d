// Computer against computer, beside what happened.
import { autoplay } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { engine } from '../../src/game.js';
import { stepped, turned } from '../../src/model/grid.js';
import type { ScenarioId } from '../../src/pack/scenarios/index.js';
import type { Scenario } from '../../src/pack/scenarios/schema.js';
import type { State } from '../../src/rules/index.js';

const HISTORY: Readonly<Record<ScenarioId, string>> = {
  'constellation-v-insurgente': 'Insurgente struck',
  'constellation-v-vengeance': 'Vengeance, battered, got away',
  'constitution-v-guerriere': 'Guerriere struck',
  'president-v-belvidera': 'Belvidera got away',
  'united-states-v-macedonian': 'Macedonian struck',
  'congress-v-galatea': 'Galatea got away',
  'constitution-v-java': 'Java struck',
  'congress-v-curlew': 'Curlew got away',
  'chesapeake-v-shannon': 'Chesapeake was boarded and taken',
  'president-v-endymion': "President struck, once Endymion's consorts came up",
  'president-and-congress-v-belvidera': 'Belvidera got away',
};

/** The same ships, broadside to broadside and two squares apart, as when both captains chose to fight. */
function yardarm(scenario: Scenario): Scenario {
  const heading = turned(scenario.wind, 1);
  const side = (place: 0 | 1): Scenario['sides'][0] => ({
    ...scenario.sides[place],
    ships: scenario.sides[place].ships.map((ship, astern) => {
      const [across, back] = [stepped({ x: 0, y: 0 }, heading + 2), stepped({ x: 0, y: 0 }, heading + 4)];
      const start = {
        x: 2 * (place * across.x + astern * back.x) + 0,
        y: 2 * (place * across.y + astern * back.y) + 0,
      };
      return { ...ship, heading, start };
    }),
  });
  return { ...scenario, sides: [side(0), side(1)] };
}

function endsOf(scenario: Scenario, seeds: readonly string[]): State[] {
  return seeds.map((seed) => {
    let end = engine.createGame({ scenario, seed, turnLimit: 40 });
    for (const { state } of autoplay(engine, end, { players: 'computer', seed })) end = state;
    return end;
  });
}

function fates(ends: readonly State[]): string {
  const [took, taken] = [1, 0].map(
    (side) => ends.filter(({ ships }) => ships.every((ship) => ship.side !== side || ship.fate)).length,
  );
  return [took, taken, ends.length - must(took) - must(taken)].join(' / ');
}

/** The table's lines, counted from the American side. */
export function* history(seeds: readonly string[], chosen: readonly string[]): Iterable<string> {
  yield '| Scenario | Won / lost / drawn | Took her / was taken / neither | The same, begun alongside | In history |\n|---|---|---|---|---|';
  for (const scenario of engine.defaultPack.scenarios) {
    if (chosen.length > 0 && !chosen.some((text) => scenario.id.includes(text))) continue;
    const ends = endsOf(scenario, seeds);
    const results = [...scenario.sides.map(({ player }) => player), null].map(
      (winner) => ends.filter(({ outcome }) => outcome?.winner === winner).length,
    );
    const cells = [results.join(' / '), fates(ends), fates(endsOf(yardarm(scenario), seeds))];
    yield `| \`${scenario.id}\` | ${cells.join(' | ')} | ${HISTORY[scenario.id as ScenarioId]} |`;
  }
}
