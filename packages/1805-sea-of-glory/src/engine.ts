import { buildEngine, type Engine, type Rules } from '@age-of-sail/core';
import { actionSchema } from './actions.js';
import { activation, standDown } from './activation/activation.js';
import { drawChit, passInitiative } from './activation/chits.js';
import { impulse } from './activation/impulse.js';
import { conseil } from './administration/conseil.js';
import { outfit } from './administration/outfit.js';
import { provisions } from './administration/provisions.js';
import { frigateReturn, reinforcements } from './administration/reinforcements.js';
import { housekeeping, nextTurn, turn, turnEnd } from './administration/turn.js';
import { atAnyTime } from './any-time.js';
import { battleEnd, newCourse, prize, reform, release } from './battle/aftermath.js';
import { fate } from './battle/fate.js';
import { hits, volley } from './battle/firing.js';
import { day, gauge, offerBattle } from './battle/opening.js';
import { admiralsChoice, roundEnd, signals, withdrawal } from './battle/tactics.js';
import { fog } from './blocks/fog.js';
import { homeward } from './blocks/homeward.js';
import { rendezvous } from './blocks/rendezvous.js';
import { split } from './blocks/split.js';
import { suggest } from './computer/index.js';
import { describeAction } from './describe/actions.js';
import { describeEvent } from './describe/events.js';
import { eventSchema } from './events.js';
import type { SeaOfGlory } from './game.js';
import { judgeOrder, rockets } from './happenings/admiralty.js';
import { randomEvent } from './happenings/random.js';
import { spies } from './happenings/spies.js';
import { move } from './movement/move.js';
import { passage } from './movement/passage.js';
import { muster } from './movement/sortie.js';
import { arrivals, crossings, heading, landfall, landings } from './movement/transit.js';
import { raids } from './objectives/attacks.js';
import { directive } from './objectives/directives.js';
import { forcedSortie, levy } from './objectives/invasions.js';
import { score } from './objectives/victory.js';
import { options } from './options.js';
import { defaultPack } from './pack/index.js';
import { packSchema } from './pack/schema.js';
import { checkPack } from './pack/sense.js';
import { refusalCodes } from './refusals.js';
import { deployment } from './scenarios/deployment.js';
import { scenarioSchema } from './scenarios/schema.js';
import { checkScenario } from './scenarios/sense.js';
import { emptyMap, setUp } from './scenarios/set-up.js';
import { searches, sweep, watch } from './search/occasions.js';
import { search } from './search/search.js';
import { checkState } from './sense.js';
import { stateSchema } from './state.js';
import { sides } from './terms.js';
import { viewOf } from './view.js';
import { viewSchema } from './view-schema.js';
import { weatherDamage } from './weather/damage.js';
import { afterWeather, blowOff, frigateLoss } from './weather/weather.js';

const frames: Rules<SeaOfGlory>['frames'] = {
  ...{ setUp, deployment, turn, outfit, frigateReturn, reinforcements, housekeeping, provisions, conseil },
  ...{ crossings, arrivals, landings, landfall, heading, drawChit, passInitiative, turnEnd, nextTurn },
  ...{ activation, impulse, muster, split, move, passage, fog, rendezvous, standDown, watch, searches, sweep, search },
  ...{ weatherDamage, afterWeather, homeward, frigateLoss, blowOff },
  ...{ gauge, offerBattle, day, signals, admiralsChoice, volley, hits, withdrawal, roundEnd },
  ...{ fate, prize, reform, newCourse, release, battleEnd },
  ...{ raids, directive, forcedSortie, levy, randomEvent, spies, judgeOrder, rockets },
};

const rules: Rules<SeaOfGlory> = {
  game: '1805-sea-of-glory',
  title: '1805: Sea of Glory',
  migrations: [],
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
