import type { Engine } from '@age-of-sail/core';
import { buildEngine, type Rules } from '@age-of-sail/core/authoring';
import { actionSchema } from './actions.js';
import { anyTimeCards } from './cards/any-time.js';
import { suggest } from './computer/suggest.js';
import { copyState } from './copy-state.js';
import { describeAction } from './describe/actions.js';
import { describeEvent } from './describe/events.js';
import { eventSchema } from './events.js';
import { frames } from './frame-table.js';
import { toFormat2 } from './migrations.js';
import { options } from './options.js';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import { checkPack } from './pack/sense.js';
import { refusalCodes } from './refusals.js';
import { scenarioSchema } from './scenarios/schema.js';
import { checkScenario } from './scenarios/sense.js';
import { checkState } from './sense.js';
import { checkOptions, firstPosition, imposedOptions } from './set-up/first-position.js';
import { stateSchema } from './state.js';
import type { FlyingColors } from './types.js';
import { onPoints } from './victory/score.js';
import { view } from './view.js';
import { viewSchema } from './view-schema.js';

const rules: Rules<FlyingColors> = {
  game: 'flying-colors',
  title: 'Flying Colors',
  migrations: [toFormat2],
  sections: { sequenceOfPlay: '3.1', concession: '3.9' },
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
  anyTime: anyTimeCards,
  scenarios: (pack) => pack.scenarios,
  players: ({ sides }) => sides.map(({ id }) => id),
  imposedOptions,
  checkPack,
  checkScenario,
  checkOptions,
  checkState,
  copyState,
  setUp: firstPosition,
  score: ({ state }) => onPoints(state),
  view,
  describeAction,
  describeEvent,
  suggest,
  // Only a sealed choice leads straight to something hidden: no roll depends on a card that is still in a hand.
  hasOpenOdds: ({ pending, player }) => !pending.some((decision) => decision.player === player && decision.secret),
};

/** Flying Colors over the default pack, as one object for code that is written for any game. */
export const engine: Engine<FlyingColors> = buildEngine(rules);
