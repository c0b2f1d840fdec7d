import type { Engine } from '@age-of-sail/core';
import { buildEngine, type Rules } from '@age-of-sail/core/authoring';
import { actionSchema } from './actions.js';
import { suggest } from './computer/captain.js';
import { copyState } from './copy-state.js';
import { describeAction } from './describe/actions.js';
import { describeEvent } from './describe/events.js';
import { eventSchema } from './events.js';
import { frames } from './frame-table.js';
import { toFormat2 } from './migrations.js';
import { hasOpenOdds } from './open-odds.js';
import { options } from './options.js';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import { checkPack } from './pack/sense.js';
import { refusalCodes } from './refusals.js';
import { scenarioSchema } from './scenarios/schema.js';
import { checkScenario } from './scenarios/sense.js';
import { checkState } from './sense.js';
import { setUp } from './set-up/start.js';
import { stateSchema } from './state.js';
import type { CaptainsSea } from './types.js';
import { onPoints, voluntaryStrike } from './victory/ending.js';
import { view } from './view.js';
import { viewSchema } from './view-schema.js';

const rules: Rules<CaptainsSea> = {
  game: 'captains-sea',
  title: "Captain's Sea",
  migrations: [toFormat2],
  sections: { sequenceOfPlay: '4.0', concession: '18.0' },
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
  scenarios: (pack) => pack.scenarios,
  players: ({ sides }) => sides.map(({ player }) => player),
  checkPack,
  checkScenario,
  checkState,
  copyState,
  setUp,
  score: (context) => onPoints(context, 'The turn limit was reached.', '19.0'),
  concede: voluntaryStrike,
  view,
  describeAction,
  describeEvent,
  suggest,
  hasOpenOdds,
};

/** Captain's Sea over the default pack: the whole contract as one object. */
export const engine: Engine<CaptainsSea> = buildEngine(rules);
