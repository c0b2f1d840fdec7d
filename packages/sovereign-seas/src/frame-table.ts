import type { Rules } from '@age-of-sail/core/authoring';
import { gunfire } from './combat/gunfire.js';
import { reform } from './combat/reform.js';
import { retreat, retreats } from './combat/retreat.js';
import { chooseBattle, engage } from './combat/weather-gauge.js';
import { demobilize } from './forces/demobilize.js';
import { draw } from './forces/draw.js';
import { prize } from './forces/prizes.js';
import { reorganize } from './forces/reorganize.js';
import { frigates } from './movement/frigates.js';
import { move } from './movement/move.js';
import { endMovement, orders } from './movement/orders.js';
import { station, wear } from './movement/sea-time.js';
import { search } from './movement/search.js';
import { repair } from './port/repair.js';
import { returnToPort } from './port/return.js';
import { capture } from './scoring/capture.js';
import { control, score } from './scoring/points.js';
import { placeSquadron } from './set-up/placement.js';
import { beginGame, bidding, chooseSide } from './turn/bidding.js';
import { beginWar } from './turn/wars.js';
import { beginYear, endYear } from './turn/year.js';
import type { SovereignSeas } from './types.js';

/** The code for each kind of frame. */
export const frames: Rules<SovereignSeas>['frames'] = {
  bidding,
  chooseSide,
  beginGame,
  beginWar,
  beginYear,
  demobilize,
  draw,
  prize,
  reorganize,
  placeSquadron,
  frigates,
  orders,
  move,
  search,
  station,
  wear,
  endMovement,
  chooseBattle,
  engage,
  gunfire,
  retreats,
  retreat,
  reform,
  control,
  capture,
  score,
  return: returnToPort,
  repair,
  endYear,
};
