import type { Engine } from '@age-of-sail/core';
import { buildEngine, type Rules } from '@age-of-sail/core/authoring';
import { actionSchema } from './actions.js';
import { atAnyTime } from './any-time.js';
import { suggest } from './computer/index.js';
import { copyState } from './copy-state.js';
import { describeAction } from './describe/actions.js';
import { describeEvent } from './describe/events.js';
import { eventSchema } from './events.js';
import { frames } from './frame-table.js';
import { toFormat2 } from './migrations.js';
import { score } from './objectives/victory.js';
import { options } from './options.js';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import { checkPack } from './pack/sense.js';
import { refusalCodes } from './refusals.js';
import { scenarioSchema } from './scenarios/schema.js';
import { checkScenario } from './scenarios/sense.js';
import { checkState } from './sense.js';
import { emptyMap } from './set-up/first-position.js';
import { stateSchema } from './state.js';
import { sides } from './terms.js';
import type { SeaOfGlory } from './types.js';
import { viewOf } from './view.js';
import { viewSchema } from './view-schema.js';

const rules: Rules<SeaOfGlory> = {
  game: '1805-sea-of-glory',
  title: '1805: Sea of Glory',
  migrations: [toFormat2],
  sections: { sequenceOfPlay: '4.0', concession: '21.3' },
  schemas: {
    state: stateSchema,
    action: actionSchema,
    event: eventSchema,
    view: viewSchema,
    scenario: scenarioSchema,
    pack: packSchema,
  },
  defaultPack,
  options,
  refusalCodes,
  frames,
  anyTime: atAnyTime,
  scenarios: (pack) => pack.scenarios,
  players: () => sides,
  checkPack,
  checkScenario,
  checkState,
  copyState,
  setUp: (scenario, _options, pack) => emptyMap(scenario, pack),
  score,
  view: viewOf,
  describeAction,
  describeEvent,
  suggest,
  // Every other roll leads at once to something that the enemy's blocks or ports decide.
  hasOpenOdds: (_view, { type }) => type === 'raid' || type === 'negotiate',
};

/** The whole contract for this game, over the default pack. */
export const engine: Engine<SeaOfGlory> = buildEngine(rules);
