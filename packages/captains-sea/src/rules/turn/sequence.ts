import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { type Phase, phaseSchema } from '../../model/position.js';
import { editShip } from '../basics/command.js';
import { beginMelee } from '../boarding/melee.js';
import { type Frame, type Game, invariant, procedure, type State } from '../builders.js';
import { cardSteps } from '../cards/moments.js';
import { beginHousekeeping } from '../housekeeping/order.js';
import { beginBonusMove } from '../maneuver/bonus-move.js';
import { rollForInitiative } from '../speed/initiative.js';
import { rollForSpeed } from '../speed/speeds.js';
import { openBidding } from '../victory/bidding.js';
import { beginCycle } from './impulses.js';

const parts = defineRule({
  sections: ['4.0'],
  frames: { phase: { phase: z.enum([...phaseSchema.options, 'endOfTurn']) } },
  events: {
    /** A turn began. */
    turnBegan: {
      /** Its number, counted from 1. */
      turn: z.int().min(1),
    },
  },
});

function beginTurn(game: Game): void {
  game.emit({ type: 'turnBegan', rule: '4.0', turn: game.state.turn });
  for (const { id } of game.state.ships) {
    const ship = editShip(game, id);
    ship.speed = 0;
    ship.activations = [];
    ship.strain = null;
    ship.firedThisTurn = ship.hitThisTurn = false;
  }
  game.next(...cardSteps(game, 'turn'), { kind: 'assignCrew' });
}

interface PhaseRules {
  readonly begin: (game: Game) => void;
  readonly followedBy: Frame<'phase'>['phase'];
}

const PHASES: Readonly<Record<Phase, PhaseRules>> = {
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

/** The sequence of play. */
export const sequence = parts.with(
  // Begins a phase, and puts the next one behind it.
  procedure('phase', {
    place: { next: [] },
    run(game, { phase }) {
      if (phase === 'endOfTurn') {
        if (game.nextTurn()) game.next({ kind: 'phase', phase: 'crew' });
        return;
      }
      game.edit().phase = phase;
      PHASES[phase].begin(game);
      game.next({ kind: 'phase', phase: phaseAfter(phase) });
    },
  }),
  invariant(({ state: { agenda, phase, outcome } }, report) => {
    const [last, within] = agenda;
    // No bonus move follows a melee (15.0).
    const next = [phaseAfter(phase), ...(phase === 'melee' ? ['housekeeping'] : [])];
    // Alone, the frame is about to begin its phase; under others, it waits for the present phase to end.
    if (!outcome && (last?.kind !== 'phase' || !(within ? next : [phase]).includes(last.phase))) {
      report(['agenda', 0], 'must carry the game on to the next phase');
    }
  }),
);
