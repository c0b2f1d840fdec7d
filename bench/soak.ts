// npm run soak [-- <game>... --steps <count> --seed <text>]: the conformance checks over long, varied play.
import { parseArgs } from 'node:util';
import { createRandom } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { checkConformance, checkDamagedInput } from 'age-of-sail/core/testing';
import type * as z from 'zod';
import { GAMES, gameNamed } from '../cli/games.js';
import { trialsOf } from '../scripts/trials.js';
import { variantsOf } from '../scripts/variants.js';
import { curious, randomSetup, scenariosOf } from '../scripts/varied-play.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: 'soak' },
    'check-every': { type: 'string', default: '200' },
  },
});
const STYLES = ['random', 'random', 'random', 'computer', 'computer', 'first', 'last'] as const;

async function soak(id: string): Promise<void> {
  const engine = curious((await gameNamed(id).load()).engine);
  const { disguise } = await trialsOf(id).secrets();
  const scenarios = scenariosOf(engine);
  const random = createRandom(`${values.seed}/${id}`);
  const seen = { actions: new Set<string>(), events: new Set<string>(), decisions: new Set<string>() };
  const total = { games: 0, steps: 0, checkedInFull: 0, refused: 0, playable: 0, failures: 0 };
  while (total.failures < 5 && (total.steps < Number(values.steps) || total.games < scenarios.length)) {
    const name = `${values.seed}-${total.games}`;
    const setup = randomSetup(engine, must(scenarios[total.games++ % scenarios.length]), name, random);
    const { scenario, seed: _seed, ...rest } = setup;
    const game = { ...rest, disguise, scenarios: [scenario], styles: [random.pick(STYLES)], seeds: [name] };
    try {
      const report = checkConformance(engine, { ...game, checkEvery: Number(values['check-every']) });
      total.steps += report.steps;
      total.checkedInFull += report.checkedInFull;
      for (const part of ['actions', 'events', 'decisions'] as const)
        for (const type in report[part]) seen[part].add(type);
      const damage = checkDamagedInput(engine, {
        setup,
        trials: Math.ceil(report.steps / 500),
        maxSteps: Number.POSITIVE_INFINITY,
      });
      total.refused += damage.refused;
      total.playable += damage.playable;
    } catch (error) {
      total.failures++;
      process.exitCode = 1;
      console.error(`${id}, game ${name}:`, error);
    }
  }
  const unseen = (schema: z.ZodType, reached: ReadonlySet<string>): string => {
    const types = variantsOf(schema).map(({ shape }) => String(shape.type.value));
    const missing = types.filter((type) => !reached.has(type));
    return `${types.length - missing.length} of ${types.length}${missing.length > 0 ? `; never ${missing.join(', ')}` : ''}`;
  };
  console.log(
    `${engine.title}: ${total.games} games, ${total.steps} steps (${total.checkedInFull} checked in full), ${total.failures} failures`,
  );
  console.log(`  damaged input: ${total.refused} refused, ${total.playable} playable`);
  console.log(`  action types: ${unseen(engine.actionSchema, seen.actions)}`);
  console.log(`  event types: ${unseen(engine.eventSchema, seen.events)}`);
  console.log(`  ${seen.decisions.size} decision kinds: ${[...seen.decisions].sort().join(', ')}`);
}

for (const id of positionals.length > 0 ? positionals : Object.keys(GAMES)) await soak(id);
