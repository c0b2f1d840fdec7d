// §4.0 The sequence of play.
import { beginMelee } from './boarding/melee.js';
import { beginHousekeeping } from './housekeeping/order.js';
import { beginCycle } from './impulses.js';
import { beginBonusMove } from './maneuver/bonus-move.js';
import { editShip } from './sides.js';
import { rollForInitiative } from './speed/initiative.js';
import { rollForSpeed } from './speed/speeds.js';
import type { Frame, Game, State } from './types.js';
import { procedure } from './types.js';
import { openBidding } from './victory/bidding.js';

function beginTurn(game: Game): void {
  game.emit({ type: 'turnBegan', rule: '4.0', turn: game.state.turn });
  for (const { id } of game.state.ships) {
    Object.assign(editShip(game, id), {
      speed: 0,
      activations: [],
      strain: null,
      firedThisTurn: false,
      hitThisTurn: false,
    });
  }
  game.next({ kind: 'assignCrew' });
}

interface Phase {
  readonly begin: (game: Game) => void;
  readonly followedBy: Frame<'phase'>['phase'];
}

const PHASES: Readonly<Record<State['phase'], Phase>> = {
  bidding: { begin: openBidding, followedBy: 'setup' },
  setup: { begin: (game) => game.next({ kind: 'clearForAction' }), followedBy: 'crew' },
  crew: { begin: beginTurn, followedBy: 'initiative' },
  initiative: { begin: rollForInitiative, followedBy: 'speed' },
  speed: { begin: rollForSpeed, followedBy: 'impulses' },
  impulses: { begin: beginCycle, followedBy: 'melee' },
  melee: { begin: beginMelee, followedBy: 'bonusMove' },
  bonusMove: { begin: beginBonusMove, followedBy: 'housekeeping' },
  housekeeping: { begin: beginHousekeeping, followedBy: 'endOfTurn' },
};

/** The phase that waits at the bottom of the agenda during another. */
export const phaseAfter = (phase: State['phase']): Frame<'phase'>['phase'] => PHASES[phase].followedBy;

/** Begins a phase, and puts the next one behind it. */
export const phaseFrame = procedure('phase', (game, { phase }) => {
  if (phase === 'endOfTurn') {
    if (game.nextTurn()) game.next({ kind: 'phase', phase: 'crew' });
    return;
  }
  game.edit().phase = phase;
  PHASES[phase].begin(game);
  game.next({ kind: 'phase', phase: phaseAfter(phase) });
});
