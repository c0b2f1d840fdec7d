import type { Engine } from '@age-of-sail/core';
import { buildEngine, type FrameIn, type Rules } from '@age-of-sail/core/authoring';
import { suggest } from './computer/index.js';
import { search } from './computer/search/index.js';
import { standingOrders } from './computer/standing-orders.js';
import { toFormat2 } from './migrations.js';
import { playerSchema, SIDES } from './model/nations.js';
import { positionSchema } from './model/position.js';
import { defaultPack } from './pack/index.js';
import type { ScenarioId } from './pack/scenarios/index.js';
import { type Scenario, scenarioSchema } from './pack/scenarios/schema.js';
import { checkScenario } from './pack/scenarios/validate.js';
import { type Pack, packSchema } from './pack/schema.js';
import { checkPack } from './pack/validate.js';
import type { Types } from './rules/builders.js';
import { copyState } from './rules/copy-state.js';
import { chapters, type Declared, type Messages, type State } from './rules/index.js';
import { checkAutomaticVictory } from './rules/scoring/automatic-victory.js';
import { finalResult } from './rules/scoring/victory.js';
import { setUp } from './rules/turn/set-up.js';
import { checkState } from './rules/validate.js';
import { catalogue } from './text/en.js';
import { names } from './text/names.js';
import { hasOpenOdds } from './view/open-odds.js';
import { type Queries, queries } from './view/queries/index.js';
import { resample } from './view/resample/index.js';
import { seenSchema, type View } from './view/schema.js';
import { viewOf } from './view/view.js';

/** The game's types, for code that is written for any `Engine`. */
export interface SovereignSeas extends Declared {
  /** The whole position. */
  readonly State: State;
  /** What one seat may know. */
  readonly View: View;
  /** The components. */
  readonly Pack: Pack;
  /** A scenario. */
  readonly Scenario: Scenario;
  /** A scenario as a caller writes it. */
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
  interface Types extends Omit<SovereignSeas, 'State'> {
    readonly State: StateWithFrames;
    readonly Messages: Messages;
  }
}

const rules: Rules<Types> = {
  game: 'sovereign-seas',
  title: 'Sovereign of the Seas',
  migrations: [toFormat2],
  sections: { sequenceOfPlay: '4.0', concession: '8.5' },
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
  players: () => SIDES,
  checkPack,
  checkScenario,
  checkOptions: checkAutomaticVictory,
  checkState,
  copyState,
  setUp,
  score: finalResult,
  view: viewOf,
  resample,
  suggest,
  search,
  standingOrders,
  hasOpenOdds,
  idleActions: ['pass', 'done', 'stop', 'enterPort', 'berthShip', 'closeSquadron'],
};

/** The whole contract as one object, over the default pack. */
export const engine = buildEngine(rules) as unknown as Engine<SovereignSeas>;
