// npm run bench:battles [-- --battles 200 --seed published --game <id>]: fights each battle both ways, and compares the losses.
import { parseArgs } from 'node:util';
import { reportFor, scenarioFor } from 'age-of-sail/battles';
import { autoplay, type OrderOfBattle } from 'age-of-sail/core';
import { must, sumBy } from 'age-of-sail/core/authoring';
import { engine } from 'age-of-sail/flying-colors';
import { countsOf, type Losses, reportedLosses, sampleBattles, THEATRES } from './battle-losses.js';

const FACTOR = 1.5;
/** A smaller count is mostly chance. */
const FEWEST_TO_JUDGE = 20;

const { values } = parseArgs({
  options: {
    battles: { type: 'string', default: '200' },
    seed: { type: 'string', default: 'unseen' },
    game: { type: 'string' },
  },
});

function foughtElsewhere(order: OrderOfBattle, seed: string): Losses {
  let state = engine.createGame({ scenario: scenarioFor(order), seed });
  for (const step of autoplay(engine, state, { players: 'computer', seed })) state = step.state;
  return reportedLosses(order, reportFor(order, state));
}

for (const theatre of THEATRES.filter(({ engine: { game } }) => game === (values.game ?? game))) {
  const pairs = sampleBattles(theatre, values.seed, Number(values.battles)).map(({ order, own }, index) => ({
    ships: sumBy(order.fleets, ({ ships }) => ships.length),
    own: countsOf(order, own),
    elsewhere: countsOf(order, foughtElsewhere(order, `${values.seed}/${index}`)),
  }));
  console.log(`\n${theatre.engine.title}: ${pairs.length} battles, ${sumBy(pairs, ({ ships }) => ships)} ships\n`);
  console.log('| | Own combat | Flying Colors | Ratio | Standard error |\n|---|---|---|---|---|');
  for (const row of Object.keys(must(pairs[0]).own)) {
    const counts = pairs.map(({ own, elsewhere }) => [must(own[row]), must(elsewhere[row])] as const);
    const [own, elsewhere] = [sumBy(counts, ([it]) => it), sumBy(counts, ([, it]) => it)];
    const ratio = elsewhere / own;
    const error = Math.sqrt(sumBy(counts, ([x, y]) => (y - ratio * x) ** 2)) / own;
    console.log(`| ${row} | ${own} | ${elsewhere} | ${ratio.toFixed(2)} | ${error.toFixed(2)} |`);
    if (Math.max(own, elsewhere) >= FEWEST_TO_JUDGE && !(ratio <= FACTOR && ratio >= 1 / FACTOR)) process.exitCode = 1;
  }
}
