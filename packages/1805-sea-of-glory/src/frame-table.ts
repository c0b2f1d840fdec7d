import type { Rules } from '@age-of-sail/core/authoring';
import { activation, standDown } from './activation/activation.js';
import { drawChit, passInitiative } from './activation/chits.js';
import { impulse } from './activation/impulse.js';
import { conseil } from './administration/conseil.js';
import { outfit } from './administration/outfit.js';
import { provisions } from './administration/provisions.js';
import { frigateReturn, reinforcements } from './administration/reinforcements.js';
import { housekeeping, nextTurn, turn, turnEnd } from './administration/turn.js';
import { battleEnd, newCourse, prize, reform, release } from './battle/aftermath.js';
import { fate } from './battle/fate.js';
import { hits, volley } from './battle/firing.js';
import { day, gauge, offerBattle } from './battle/opening.js';
import { admiralsChoice, roundEnd, signals, withdrawal } from './battle/tactics.js';
import { fog } from './blocks/fog.js';
import { homeward } from './blocks/homeward.js';
import { naming } from './blocks/naming.js';
import { rendezvous } from './blocks/rendezvous.js';
import { split } from './blocks/split.js';
import { judgeOrder, rockets } from './happenings/admiralty.js';
import { randomEvent } from './happenings/random.js';
import { spies } from './happenings/spies.js';
import { move } from './movement/move.js';
import { passage } from './movement/passage.js';
import { muster } from './movement/sortie.js';
import { arrivals, crossings, heading, landfall, landings } from './movement/transit.js';
import { raids } from './objectives/attacks.js';
import { directive } from './objectives/directives.js';
import { escort, forcedSortie } from './objectives/forced-sortie.js';
import { levy } from './objectives/invasions.js';
import { searches, sweep, watch } from './search/occasions.js';
import { search } from './search/search.js';
import { deployment } from './set-up/deployment.js';
import { setUp } from './set-up/first-position.js';
import type { SeaOfGlory } from './types.js';
import { weatherDamage } from './weather/damage.js';
import { afterWeather, blowOff, frigateLoss } from './weather/weather.js';

/** The code for each kind of frame. */
export const frames: Rules<SeaOfGlory>['frames'] = {
  ...{ setUp, deployment, turn, outfit, frigateReturn, reinforcements, housekeeping, provisions, conseil },
  ...{ crossings, arrivals, landings, landfall, heading, drawChit, passInitiative, turnEnd, nextTurn },
  ...{ activation, impulse, muster, split, move, passage, fog, rendezvous, standDown, watch, searches, sweep, search },
  ...{ weatherDamage, afterWeather, homeward, frigateLoss, blowOff },
  ...{ gauge, offerBattle, day, signals, admiralsChoice, volley, hits, withdrawal, roundEnd },
  ...{ fate, prize, reform, newCourse, release, battleEnd },
  ...{ raids, directive, naming, escort, forcedSortie, levy, randomEvent, spies, judgeOrder, rockets },
};
