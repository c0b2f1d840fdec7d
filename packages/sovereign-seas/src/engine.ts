import type { Engine } from '@age-of-sail/core';
import { buildEngine, must, type Rules } from '@age-of-sail/core/authoring';
import { actionSchema } from './actions.js';
import { suggest } from './computer/index.js';
import { copyState } from './copy-state.js';
import { describeAction } from './describe/actions.js';
import { describeEvent } from './describe/events.js';
import { eventSchema } from './events.js';
import { frames } from './frame-table.js';
import { toFormat2 } from './migrations.js';
import { SIDES } from './nations.js';
import { hasOpenOdds } from './open-odds.js';
import { options } from './options.js';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import { checkPack } from './pack/sense.js';
import { refusalCodes } from './refusals.js';
import { scenarioSchema } from './scenarios/schema.js';
import { checkScenario, hasSafePort, warsOf } from './scenarios/sense.js';
import { finalResult } from './scoring/victory.js';
import { checkState } from './sense.js';
import { stateSchema } from './state.js';
import { openingOf } from './turn/wars.js';
import type { SovereignSeas } from './types.js';
import { viewOf } from './view.js';
import { viewSchema } from './view-schema.js';

const rules: Rules<SovereignSeas> = {
  game: 'sovereign-seas',
  title: 'Sovereign of the Seas',
  migrations: [toFormat2],
  sections: { sequenceOfPlay: '4.0', concession: '8.5' },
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
  players: () => SIDES,
  checkPack,
  checkScenario,
  checkOptions({ automaticVictory }, { wars }, report) {
    if (automaticVictory && wars.length < 2)
      report(['automaticVictory'], '(11.H) may be used only in a campaign, not in a single war');
  },
  checkState,
  copyState,
  setUp(scenario, chosen, pack) {
    const wars = warsOf(scenario, pack);
    const first = must(wars[0]);
    // 11.K is for games that start with the Seven Years War.
    const spainEarly =
      chosen.spanishEarlyEntry === true && first.number === 1 && wars.every((war) => hasSafePort(pack, war, 'spain'));
    return {
      scenario: { id: scenario.id, title: scenario.title },
      phase: chosen.bidding ? 'bidding' : 'forces',
      seats: { england: 'england', europe: 'europe' },
      vp: { england: 0, europe: 0 },
      dead: [],
      russiansGone: false,
      laterWars: wars.slice(1),
      spainEarly,
      ...openingOf(pack, first, spainEarly, {}),
      agenda: [{ kind: chosen.bidding ? 'bidding' : 'beginGame' }],
    };
  },
  score: finalResult,
  view: viewOf,
  describeAction,
  describeEvent,
  suggest,
  hasOpenOdds,
};

/** The whole API as one object, for code that works with any of the games. */
export const engine: Engine<SovereignSeas> = buildEngine(rules);
