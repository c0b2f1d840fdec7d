// The computer against itself, beside what happened.
import { autoplay } from '@age-of-sail/core';
import { sumBy } from '@age-of-sail/core/authoring';
import { defaultPack, engine, type ScenarioId } from '../../src/index.js';

const WARS: readonly [scenario: ScenarioId, history: string, turnLimit?: number][] = [
  ['seven-years-war', 'England won outright'],
  ['maritime-war', 'England lost America and Minorca, and kept Gibraltar'],
  ['napoleonic-wars', 'England won at sea, and the Peace of Amiens left France the Continent', 9],
  ['napoleonic-wars', 'No invasion; Trafalgar'],
];

function play(scenario: ScenarioId, turnLimit: number | undefined, seed: string) {
  let end = engine.createGame({ scenario, seed, ...(turnLimit && { turnLimit }) });
  const sunk = { england: 0, europe: 0 };
  let hasFallen = false;
  for (const { state } of autoplay(engine, end, { players: 'computer', seed })) {
    end = state;
    hasFallen ||= state.ports.gibraltar !== 'england';
    for (const event of state.events)
      if (event.type === 'shipSunk')
        sunk[defaultPack.ships.list.find(({ id }) => id === event.ship)?.nation === 'england' ? 'england' : 'europe']++;
  }
  return { winner: end.outcome?.winner, isInvaded: end.outcome?.rule === '10.3.3', sunk, hasFallen };
}

/** The lines of the table. */
export function* history(seeds: readonly string[], scenarios: readonly string[]): Iterable<string> {
  yield '| War | England wins | Draws | Europe wins (by invasion) | Ships lost, English and European | Gibraltar falls | In history |';
  yield '|---|---|---|---|---|---|---|';
  for (const [scenario, happened, turnLimit] of WARS) {
    if (scenarios.length > 0 && !scenarios.includes(scenario)) continue;
    const games = seeds.map((seed) => play(scenario, turnLimit, seed));
    const total = (of: (game: (typeof games)[number]) => number | boolean) => sumBy(games, (game) => Number(of(game)));
    const wins = (seat: string | null) => total(({ winner }) => winner === seat);
    const lost = (side: 'england' | 'europe') => Math.round(total(({ sunk }) => sunk[side]) / games.length);
    const cells = [
      `\`${scenario}\`${turnLimit ? `, \`turnLimit: ${turnLimit}\`` : ''}`,
      wins('england'),
      wins(null),
      `${wins('europe')} (${total(({ isInvaded }) => isInvaded)})`,
      `${lost('england')} and ${lost('europe')}`,
      total(({ hasFallen }) => hasFallen),
      happened,
    ];
    yield `| ${cells.join(' | ')} |`;
  }
}
