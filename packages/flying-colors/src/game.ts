import type { Engine } from '@age-of-sail/core';
import { buildEngine, type FrameIn, type Rules } from '@age-of-sail/core/authoring';
import { suggest } from './computer/index.js';
import { search } from './computer/search.js';
import { standingOrders } from './computer/standing-orders.js';
import { toFormat2 } from './migrations.js';
import { playerSchema } from './model/ids.js';
import { positionSchema } from './model/position.js';
import { defaultPack } from './pack/index.js';
import type { ScenarioId } from './pack/scenarios/index.js';
import { type Scenario, scenarioSchema } from './pack/scenarios/schema.js';
import { checkScenario } from './pack/scenarios/validate.js';
import { type Pack, packSchema } from './pack/schema.js';
import { checkPack } from './pack/validate.js';
import type { Types } from './rules/builders.js';
import { copyActivation, copyState } from './rules/copy-state.js';
import { chapters, type Declared, type Messages, type State } from './rules/index.js';
import { checkOptions, imposedOptions, setUp } from './rules/setup/set-up.js';
import { checkState } from './rules/validate.js';
import { onPoints } from './rules/victory/points.js';
import { catalogue } from './text/en.js';
import { names } from './text/names.js';
import { hasOpenOdds } from './view/open-odds.js';
import { type Queries, queries } from './view/queries/index.js';
import { resample } from './view/resample.js';
import { seenSchema, type View } from './view/schema.js';
import { viewOf } from './view/view.js';

/** The game's types, for code that is written for any `Engine`. */
export interface FlyingColors extends Declared {
  /** The whole position. */
  readonly State: State;
  /** What one seat may know. */
  readonly View: View;
  /** The components. */
  readonly Pack: Pack;
  /** A battle. */
  readonly Scenario: Scenario;
  /** A battle as a caller writes it. */
  readonly ScenarioInput: Scenario;
  /** The id of one of the default pack's scenarios. */
  readonly ScenarioId: ScenarioId;
  /** The questions that a UI may ask. */
  readonly Queries: Queries;
}

interface StateWithFrames extends State {
  readonly agenda: readonly FrameIn<typeof chapters>[];
}

/** @internal */
declare module './rules/builders.js' {
  interface Types extends Omit<FlyingColors, 'State'> {
    readonly State: StateWithFrames;
    readonly Messages: Messages;
  }
}

const rules: Rules<Types> = {
  game: 'flying-colors',
  title: 'Flying Colors',
  migrations: [toFormat2],
  sections: { sequenceOfPlay: '3.1', concession: '3.9' },
  chapters,
  schemas: {
    player: playerSchema,
    state: positionSchema,
    view: seenSchema,
    scenario: scenarioSchema,
    pack: packSchema,
  },
  defaultPack,
  catalogue,
  names,
  queries,
  scenarios: (pack) => pack.scenarios,
  players: ({ sides }) => sides.map(({ id }) => id),
  imposedOptions,
  checkPack,
  checkScenario,
  checkOptions,
  checkState,
  copyState,
  copyFields: { activation: copyActivation },
  setUp,
  score: ({ state }) => onPoints(state),
  view: viewOf,
  resample,
  idleActions: ['pass', 'done', 'endActivation', 'holdFire', 'backSails', 'ahead'],
  suggest,
  search,
  standingOrders,
  hasOpenOdds,
};

/** The whole contract as one object, over the default pack. */
export const engine = buildEngine(rules) as unknown as Engine<FlyingColors>;
