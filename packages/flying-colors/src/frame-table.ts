// The code for each kind of frame, in the order of play.

import type { Rules } from '@age-of-sail/core/authoring';
import { cardTarget } from './cards/any-time.js';
import { asSheBears } from './cards/events.js';
import { discards } from './cards/hands.js';
import { cardActivation, cardChoice, cardInitiative, cardRound, orderChoice } from './cards/round.js';
import { cardWindow } from './cards/window.js';
import { activationChoice, commandActivation, initiative, ordersEnd } from './command/activate.js';
import { assembly, commandPhase, commandsDeclared, declaration, strays } from './command/declare.js';
import { casualty, fate, newFlagship, transfer } from './damage/commanders.js';
import { blow, criticalHit } from './damage/hits.js';
import { foundering } from './damage/loss.js';
import { burning, explosion, sinkingRoll, status, strike, strikeRoll } from './damage/status.js';
import { aim, defensiveFire, opportunityFire } from './gunnery/declare.js';
import { exchange, shot } from './gunnery/resolve.js';
import { allotment, boarding, fights, meleePhase } from './melee/boarding.js';
import { bridge, melee, meleeLoss } from './melee/fight.js';
import { activation, activationStart } from './movement/activation.js';
import { evasion, evasionRoll } from './movement/evasion.js';
import { grappleFire, grappleRoll } from './movement/grapple.js';
import { passage, passageSettled } from './movement/passing.js';
import { grounding } from './movement/place.js';
import { tackRoll } from './movement/tack.js';
import { towing } from './movement/towing.js';
import { auction, sealedBids } from './set-up/bids.js';
import { deployment, edge } from './set-up/deployment.js';
import { openingSail, setUp } from './set-up/sequence.js';
import { meleeStart, turn } from './turn.js';
import type { FlyingColors } from './types.js';
import { breakChecks, breaking, breakRoll } from './victory/break.js';
import { suddenEnd, turnEnd } from './victory/end.js';

/** The code for each kind of frame. */
export const frames: Rules<FlyingColors>['frames'] = {
  ...{ setUp, sealedBids, auction, edge, deployment, openingSail },
  ...{ turn, commandPhase, declaration, assembly, commandsDeclared, strays },
  ...{ initiative, activationChoice, commandActivation, ordersEnd },
  ...{ discards, cardRound, cardChoice, cardInitiative, orderChoice, cardActivation, cardWindow, cardTarget },
  ...{ activationStart, activation, tackRoll, grounding, passage, evasion, evasionRoll, passageSettled },
  ...{ grappleFire, grappleRoll, defensiveFire, opportunityFire, asSheBears, aim, shot, exchange },
  ...{ blow, criticalHit, casualty, fate, transfer, newFlagship },
  ...{ meleeStart, meleePhase, boarding, allotment, fights, melee, meleeLoss, bridge },
  ...{ status, burning, explosion, strikeRoll, strike, sinkingRoll, foundering, towing },
  ...{ breakChecks, breakRoll, breaking, suddenEnd, turnEnd },
};
