// npm run bench:computer -- <game> <league|search|history> [--seeds <count>] [--seed <text>] [--only <text>]...
// docs/computer.md has the method.
import { parseArgs } from 'node:util';
import { must } from 'age-of-sail/core/authoring';
import { gameNamed } from '../../cli/games.js';
import { trialsOf } from '../../scripts/trials.js';
import { duelFigures } from './duels.js';
import { leagueTable } from './league.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '30' },
    seed: { type: 'string', default: 'published' },
    only: { type: 'string', multiple: true, default: [] },
    playouts: { type: 'string' },
  },
});
const [id, measure] = [must(positionals[0], 'A game'), positionals[1] ?? 'league'];
const { engine } = await gameNamed(id).load();
const { league } = await trialsOf(id).league();
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => `${values.seed}/${index}`);
const isChosen = (text: string): boolean => values.only.length === 0 || values.only.some((it) => text.includes(it));
const plans = league.plans.filter(({ title, setup }) => isChosen(`${setup.scenario} ${title}`));
const duels = league.duels.filter(({ scenario }) =>
  isChosen(typeof scenario === 'string' ? scenario : JSON.stringify(scenario)),
);

const measures: Readonly<Record<string, () => Iterable<string>>> = {
  league: () => leagueTable(engine, plans, seeds),
  search: () => duelFigures(engine, duels, seeds, values.playouts ? Number(values.playouts) : undefined),
  history: () => league.history(seeds, values.only),
};
for (const line of must(measures[measure], `The measure ${measure}`)()) console.log(line);
