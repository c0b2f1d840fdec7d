// From a caller's pack and set-up to the first state.
import * as z from 'zod';
import { tidy, withoutSchemaField } from '../data/json.js';
import { checkSense, within } from '../data/report.js';
import { stampOf } from '../data/stamp.js';
import { parseShape, reportRepeats } from '../data/validate.js';
import { diceFromSeed } from '../dice/stream.js';
import type { BasePack, BaseScenario, BaseState } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import type { Runtime } from './loose.js';
import { resolveOptions } from './options.js';
import { turnLimitSchema } from './schemas.js';

const setupSchema = z.strictObject({
  scenario: z.unknown().optional(),
  seed: z.string().optional(),
  options: z.unknown().optional(),
  dice: z.enum(['seeded', 'manual']).optional(),
  turnLimit: turnLimitSchema.optional(),
});

/** Validates a pack, and returns a copy that later changes to the caller's object cannot touch. */
export function readPack(rules: Runtime, data: unknown): BasePack {
  const pack = tidy(parseShape(rules.schemas.pack, withoutSchemaField(data), 'pack'));
  // A fault in the components would show again in each scenario that uses them.
  checkSense('pack', (report) => rules.checkPack(pack, report));
  checkSense('pack', (report) => {
    const scenarios = rules.scenarios(pack);
    reportRepeats(
      scenarios.map(({ id }) => id),
      within(report, 'scenarios'),
    );
    for (const [index, scenario] of scenarios.entries()) {
      rules.checkScenario(scenario, pack, within(report, 'scenarios', index));
    }
  });
  return pack;
}

/** The scenario that a set-up names or holds. */
export function readScenario(rules: Runtime, pack: BasePack, given: unknown): BaseScenario {
  if (typeof given === 'object' && given !== null) {
    const own = tidy(parseShape(rules.schemas.scenario, withoutSchemaField(given), 'scenario'));
    checkSense('scenario', (report) => rules.checkScenario(own, pack, report));
    return own;
  }
  const scenarios = rules.scenarios(pack);
  const found = scenarios.find(({ id }) => id === given);
  if (found) return found;
  const message = `${quoted(given)} is not a scenario; the scenarios are ${listOf(scenarios.map(({ id }) => id))}`;
  throw new InvalidDataError({ path: 'setup.scenario', message });
}

/** The state before its first frame has run. */
export function firstState(rules: Runtime, pack: BasePack, given: unknown): BaseState {
  const setup = parseShape(setupSchema, given, 'setup');
  if (setup.seed === undefined && setup.dice !== 'manual') {
    throw new InvalidDataError({ path: 'setup.seed', message: "must be a string, unless dice is 'manual'" });
  }
  return stateAtStart(rules, pack, readScenario(rules, pack, setup.scenario), setup);
}

/** The same, from parts that have been read. */
export function stateAtStart(
  rules: Runtime,
  pack: BasePack,
  scenario: BaseScenario,
  setup: z.infer<typeof setupSchema>,
): BaseState {
  const options = resolveOptions(rules.options, setup.options ?? {}, rules.imposedOptions?.(scenario) ?? {});
  checkSense('setup.options', (report) => rules.checkOptions?.(options, scenario, report));
  return {
    game: rules.game,
    pack: stampOf(pack, rules.defaultPack),
    ...(rules.houseStamps && { houseRules: rules.houseStamps }),
    players: rules.players(scenario),
    options,
    turn: 1,
    turnLimit: setup.turnLimit ?? null,
    dice: setup.dice === 'manual' ? { mode: 'manual', waiting: null } : diceFromSeed(setup.seed ?? ''),
    picks: null,
    events: [],
    outcome: null,
    ...rules.setUp(scenario, options, pack),
  };
}
