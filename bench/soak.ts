// npm run soak [-- <game>... --steps <count> --seed <text> --from <scenarios|positions>]: the conformance checks at length.
import { parseArgs } from 'node:util';
import { createRandom, type Engine } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import {
  type ConformanceReport,
  type Coverage,
  checkConformance,
  checkDamagedInput,
  measureCoverage,
} from 'age-of-sail/core/testing';
import type * as z from 'zod';
import { GAMES, gameNamed } from '../cli/games.js';
import { variantsOf } from '../scripts/variants.js';
import { curious, randomSetup, scenariosOf } from '../scripts/varied-play.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string', default: '5000000' },
    seed: { type: 'string', default: 'soak' },
    from: { type: 'string', multiple: true, default: ['positions', 'scenarios'] },
    'check-every': { type: 'string', default: '1000' },
  },
});
const checkEvery = Number(values['check-every']);
const STYLES = ['random', 'random', 'random', 'computer', 'computer', 'first', 'last'] as const;
const MOST_FAILURES = 5;
/** A position is played on for at most this many steps, so that the steps are spread over many positions. */
const STEPS_FROM_A_POSITION = 2000;

const listed = (missing: readonly string[]): string => (missing.length > 0 ? `; never ${missing.join(', ')}` : '');

/** Plays round after round until the steps are done, and prints what they reached. */
function soak(engine: Engine, title: string, leastGames: number, round: (name: string) => ConformanceReport): void {
  const seen = { actions: new Set<string>(), events: new Set<string>(), decisions: new Set<string>() };
  const total = { rounds: 0, games: 0, steps: 0, checkedInFull: 0, failures: 0 };
  while (total.failures < MOST_FAILURES && (total.steps < Number(values.steps) || total.games < leastGames)) {
    const name = `${values.seed}-${total.rounds++}`;
    try {
      const report = round(name);
      for (const part of ['games', 'steps', 'checkedInFull'] as const) total[part] += report[part];
      for (const part of ['actions', 'events', 'decisions'] as const)
        for (const type in report[part]) seen[part].add(type);
    } catch (error) {
      total.failures++;
      process.exitCode = 1;
      console.error(`${engine.game}, ${title}, ${name}:`, error);
    }
  }
  const reached = (all: readonly string[], met: ReadonlySet<string>): string => {
    const missing = all.filter((type) => !met.has(type));
    return `${all.length - missing.length} of ${all.length}${listed(missing)}`;
  };
  const typesOf = (schema: z.ZodType): string[] => variantsOf(schema).map(({ shape }) => String(shape.type.value));
  console.log(
    `${engine.title}, ${title}: ${total.games} games, ${total.steps} steps (${total.checkedInFull} checked in full), ${total.failures} failures`,
  );
  console.log(`  action types: ${reached(typesOf(engine.actionSchema), seen.actions)}`);
  console.log(`  event types: ${reached(typesOf(engine.eventSchema), seen.events)}`);
  console.log(`  decision kinds: ${reached(engine.decisionKinds, seen.decisions)}`);
}

async function fromScenarios(id: string): Promise<void> {
  const engine = curious((await gameNamed(id).load()).engine);
  const scenarios = scenariosOf(engine);
  const random = createRandom(`${values.seed}/${id}`);
  const total = { games: 0, refused: 0, playable: 0 };
  soak(engine, 'from scenarios', scenarios.length, (name) => {
    const setup = randomSetup(engine, must(scenarios[total.games++ % scenarios.length]), name, random);
    const { scenario, seed: _seed, ...rest } = setup;
    const styles = [random.pick(STYLES)];
    const report = checkConformance(engine, {
      ...rest,
      scenarios: [scenario],
      styles,
      seeds: [name],
      checkEvery,
    });
    const trials = Math.ceil(report.steps / 500);
    const damage = checkDamagedInput(engine, { setup, trials, maxSteps: Number.POSITIVE_INFINITY });
    total.refused += damage.refused;
    total.playable += damage.playable;
    return report;
  });
  console.log(`  damaged input: ${total.refused} refused, ${total.playable} playable`);
}

async function fromPositions(id: string): Promise<void> {
  const { engine, testing } = await gameNamed(id).load();
  const from = (await testing()).positions();
  const styles = [...Array<'random'>(17).fill('random'), 'computer', 'first', 'last'] as const;
  const play = { from, checkEvery, styles, samples: 10 * styles.length, maxSteps: STEPS_FROM_A_POSITION };
  soak(engine, 'from positions', 0, (name) => checkConformance(engine, { ...play, seeds: [name] }));
  const { decisions, events } = measureCoverage(engine, from);
  const figure = ({ share, of, missing }: Coverage): string =>
    `${(share * 100).toFixed(0)}% of ${of}${listed(missing)}`;
  console.log('  1,000 positions, and 30 random steps after each:');
  console.log(`    decision kinds: ${figure(decisions)}`);
  console.log(`    event types: ${figure(events)}`);
}

for (const id of positionals.length > 0 ? positionals : Object.keys(GAMES)) {
  if (values.from.includes('positions')) await fromPositions(id);
  if (values.from.includes('scenarios')) await fromScenarios(id);
}
