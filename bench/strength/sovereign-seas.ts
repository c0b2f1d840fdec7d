// Measures the table in docs/sovereign-seas.md. Usage: npx tsx bench/strength/sovereign-seas.ts [seeds]
import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { engine } from '@age-of-sail/sovereign-seas';

const seeds = Number(process.argv[2] ?? 50);

function play(scenario: string, england: PlayStyle, europe: PlayStyle, seed: string) {
  let end = engine.createGame({ scenario, seed });
  const battleYears = new Set<number>();
  for (const { state } of autoplay(engine, end, { players: { england, europe }, seed })) {
    end = state;
    if (state.events.some(({ type }) => type === 'linesFormed')) battleYears.add(state.year);
  }
  return {
    winner: end.outcome?.winner,
    lead: end.vp.england - end.vp.europe,
    years: end.turn,
    fought: battleYears.size,
  };
}

function row(scenario: string, england: PlayStyle, europe: PlayStyle): string {
  const games = Array.from({ length: seeds }, (_, index) =>
    play(scenario, england, europe, `table/${scenario}/${index}`),
  );
  const total = (of: 'lead' | 'years' | 'fought') => games.reduce((sum, game) => sum + game[of], 0);
  const results = ['england', 'europe', null].map((seat) => games.filter(({ winner }) => winner === seat).length);
  const battles = `${Math.round((100 * total('fought')) / total('years'))}%`;
  return `| ${[`\`${scenario}\``, england, europe, ...results, Math.round(total('lead') / seeds), battles].join(' | ')} |`;
}

console.log(
  "| Scenario | England | Europe | England wins | Europe wins | Draws | England's mean lead | Years with a battle |",
);
console.log('|---|---|---|---|---|---|---|---|');
console.log(row('seven-years-war', 'computer', 'random'));
console.log(row('seven-years-war', 'random', 'computer'));
for (const war of ['seven-years-war', 'maritime-war', 'napoleonic-wars']) console.log(row(war, 'computer', 'computer'));
