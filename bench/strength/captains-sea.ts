// Measures the table in docs/captains-sea.md. Usage: npx tsx bench/strength/captains-sea.ts [seeds] [scenario...]
import { engine } from '@age-of-sail/captains-sea';
import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';

const TURN_LIMIT = 40;
const [seedsText = '50', ...chosen] = process.argv.slice(2);
const seeds = Number(seedsText);

function row(scenario: string, styles: readonly [PlayStyle, PlayStyle]): string {
  const [american, opponent] = must(engine.scenarios.find(({ id }) => id === scenario)).players;
  const players = { [must(american)]: styles[0], [must(opponent)]: styles[1] };
  const ends = Array.from({ length: seeds }, (_, index) => {
    // Not the seeds on which the ships and the computer were tuned.
    const seed = `trial/${scenario}/${index}`;
    let end = engine.createGame({ scenario, seed, turnLimit: TURN_LIMIT });
    for (const { state } of autoplay(engine, end, { players, seed })) end = state;
    return end;
  });
  const count = (holds: (end: (typeof ends)[number]) => boolean) => ends.filter(holds).length;
  const wins = [american, opponent, null].map((winner) => count(({ outcome }) => outcome?.winner === winner));
  const taken = [1, 0].map((side) => count(({ ships }) => ships.every((ship) => ship.side !== side || ship.fate)));
  const [parted, unfinished] = ['9.3', '19.0'].map((rule) => count(({ outcome }) => outcome?.rule === rule));
  const turns = ends.map(({ turn }) => turn).sort((one, other) => one - other)[Math.floor(seeds / 2)];
  return `| ${[`\`${scenario}\``, styles.join(' v '), wins.join(' / '), taken.join(' / '), parted, unfinished, turns].join(' | ')} |`;
}

console.log(
  '| Scenario | Players | Won / lost / drawn | Took her enemy / was taken | Left the map | Turn limit | Median turns |',
);
console.log('|---|---|---|---|---|---|---|');
for (const scenario of chosen.length > 0 ? chosen : engine.scenarios.map(({ id }) => id)) {
  console.log(row(scenario, ['computer', 'computer']));
  if (scenario !== 'chesapeake-v-shannon') continue;
  console.log(row(scenario, ['computer', 'random']));
  console.log(row(scenario, ['random', 'computer']));
}
