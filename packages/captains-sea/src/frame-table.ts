import type { Rules } from '@age-of-sail/core/authoring';
import { disengage, disengageResult, grapple, grappleResult } from './boarding/grapple.js';
import { board, pressAttack } from './boarding/melee.js';
import { meleeHits, meleeResult, meleeRoll, splitCrew, support } from './boarding/round.js';
import { drawCard, reshuffle } from './cards/deck.js';
import { rollFrame } from './cards/declare.js';
import { handLimitFrame } from './cards/hand.js';
import { rally } from './cards/on-own-ship.js';
import { assignCrew } from './crew/assign.js';
import { casualties, crewHits, hullHits } from './damage/hits.js';
import { moraleCheck, moraleResult } from './damage/morale.js';
import { declareFire } from './gunnery/declare.js';
import { oddDie, openFire } from './gunnery/open-fire.js';
import { chooseLoads, reload } from './gunnery/reloading.js';
import {
  attackFrame,
  attackResult,
  damageResult,
  defenseResult,
  doubleShot,
  doubleShotResult,
  fireAboardResult,
} from './gunnery/resolve.js';
import { ceaseFire } from './gunnery/smoke.js';
import { fightFire, fireFightingResult, repair, repairResult, ruinedSections } from './housekeeping/damage-control.js';
import { changeSail, sailChangeResult, workSail } from './housekeeping/sail.js';
import { updateSmoke } from './housekeeping/smoke.js';
import { reprieve, strikeCheck, strikeResult } from './housekeeping/strike.js';
import { engage, impulseFrame } from './impulses.js';
import { bonusMove, strainResult, volunteer } from './maneuver/bonus-move.js';
import { chooseTack, leaveIrons, tackResult } from './maneuver/irons.js';
import { freeTurn, move, moveOrder } from './maneuver/move.js';
import { plot } from './maneuver/plot.js';
import { passingSide } from './maneuver/stacking.js';
import { phaseFrame } from './sequence.js';
import { clearForAction } from './set-up/clear-for-action.js';
import { initiativeResult } from './speed/initiative.js';
import { hullBonusResult } from './speed/speeds.js';
import type { CaptainsSea } from './types.js';
import { openBid, sealedBids } from './victory/bidding.js';

/** The code for each kind of frame, and for the result of each kind of roll. */
export const frames: Rules<CaptainsSea>['frames'] = {
  phase: phaseFrame,
  sealedBids,
  openBid,
  clearForAction,
  assignCrew,
  roll: rollFrame({
    initiative: initiativeResult,
    hullBonus: hullBonusResult,
    tack: tackResult,
    attack: attackResult,
    defense: defenseResult,
    damage: damageResult,
    doubleShot: doubleShotResult,
    morale: moraleResult,
    fireAboard: fireAboardResult,
    grapple: grappleResult,
    melee: meleeResult,
    strain: strainResult,
    fireFighting: fireFightingResult,
    repair: repairResult,
    ruinedSections: moraleResult,
    strike: strikeResult,
    sailChange: sailChangeResult,
    disengage: disengageResult,
  }),
  handLimit: handLimitFrame,
  moraleCheck,
  hullHits,
  crewHits,
  casualties,
  leaveIrons,
  chooseTack,
  plot,
  impulse: impulseFrame,
  moveOrder,
  move,
  freeTurn,
  passingSide,
  reload,
  chooseLoads,
  engage,
  declareFire,
  openFire,
  oddDie,
  attack: attackFrame,
  doubleShot,
  ceaseFire,
  grapple,
  board,
  splitCrew,
  meleeRoll,
  support,
  meleeHits,
  pressAttack,
  volunteer,
  bonusMove,
  rally,
  fightFire,
  repair,
  ruinedSections,
  strikeCheck,
  reprieve,
  workSail,
  changeSail,
  disengage,
  updateSmoke,
  drawCard,
  reshuffle,
};
