// Measures the table in docs/1805-sea-of-glory.md.
// Usage: npx tsx bench/strength/1805-sea-of-glory.ts [seeds] [seed prefix] [scenario...]
import { engine, type GameEvent } from '@age-of-sail/1805-sea-of-glory';
import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';

/** A fleet battle has at least this many ships on each side, and at least one round of fire. */
const FLEET = 6;
const [seedsText = '50', seedPrefix = 'table', ...chosen] = process.argv.slice(2);
const seeds = Number(seedsText);

function play(scenario: string, seed: string, british: PlayStyle, allied: PlayStyle) {
  const seen = { sortie: false, crossing: false, battle: false };
  let end = engine.createGame({ scenario, seed });
  for (const { action, state } of autoplay(engine, end, { players: { british, allied }, seed })) {
    const has = (test: (event: GameEvent) => boolean): boolean => state.events.some(test);
    const lines = state.battle ? Object.values(state.battle.lines) : [];
    seen.sortie ||= action.type === 'putToSea' && action.player === 'allied';
    seen.crossing ||= has(
      (event) =>
        event.type === 'moved' &&
        event.from.kind === 'track' &&
        event.side === 'allied' &&
        state.blocks.allied.some(({ id, ships }) => id === event.block && ships.length > 0),
    );
    seen.battle ||=
      lines.length > 0 && lines.every(({ size }) => size.least >= FLEET) && has(({ type }) => type === 'fired');
    end = state;
  }
  return { ...seen, outcome: must(end.outcome), lost: end.losses.sunk.length + end.losses.prizes.length };
}

function row(scenario: string, british: PlayStyle, allied: PlayStyle): void {
  const games = Array.from({ length: seeds }, (_, index) =>
    play(scenario, `${seedPrefix}/${scenario}/${index}`, british, allied),
  );
  type Played = (typeof games)[number];
  const count = (holds: (game: Played) => boolean): number => games.filter(holds).length;
  const mean = (of: (game: Played) => number): string =>
    (games.reduce((sum, game) => sum + of(game), 0) / seeds).toFixed(1);
  const cells = [
    `\`${scenario}\``,
    `${british} v ${allied}`,
    ['british', 'allied', null].map((winner) => count(({ outcome }) => outcome.winner === winner)).join(' / '),
    ['british', 'allied'].map((side) => mean(({ outcome }) => outcome.scores[side] ?? 0)).join(' / '),
    count(({ sortie }) => sortie),
    count(({ crossing }) => crossing),
    count(({ battle }) => battle),
    mean(({ lost }) => lost),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

console.log(
  '| Scenario | British v Allied | British / Allied / drawn | Mean score | Sortie | Crossing | Fleet battle | Ships lost |',
);
console.log('|---|---|---|---|---|---|---|---|');
for (const scenario of chosen.length > 0 ? chosen : ['trafalgar', 'campaign']) {
  row(scenario, 'computer', 'computer');
  row(scenario, 'computer', 'random');
  row(scenario, 'random', 'computer');
}
