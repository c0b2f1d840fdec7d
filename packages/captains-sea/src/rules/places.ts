// Where steps lie on the agenda (4.0), for the rules' checks on a state from outside.

import { type Report, within } from '@age-of-sail/core/authoring';
import type { Phase } from '../model/position.js';
import { phaseSchema } from '../model/position.js';
import { inAction, type Ship } from '../model/ship.js';
import { type Frame, type FramePlace, invariant, type State } from './builders.js';

type Kind = Frame['kind'];

/** A step of one phase, and the steps that can come straight after it. */
export const inPhase = (phase: Phase, ...next: readonly Kind[]): FramePlace => ({ phases: [phase], next });

/** The steps that carry out an impulse's maneuvers, and the selection that follows them. */
export const MOVES: readonly Kind[] = ['move', 'moveOrder', 'plot'];
/** What damage calls for. A card or a house rule may do it at any time. */
export const AFTER_DAMAGE: FramePlace = { phases: phaseSchema.options };
/** Among an impulse's attacks. */
export const FIRING = inPhase('impulses', 'attack', 'doubleShot', 'ceaseFire');
/** After an impulse's fire is declared. */
export const ENDS_IMPULSE = inPhase('impulses', 'grapple', 'impulse');
/** In housekeeping, before the check for strike. */
export const BEFORE_STRIKE = inPhase('housekeeping', 'rally', 'fightFire', 'repair', 'ruinedSections', 'strikeCheck');

/** Whether a step of some kind is waiting. */
export const awaits = ({ agenda }: State, kind: Kind): boolean => agenda.some((frame) => frame.kind === kind);

/** The ships that a frame is about. */
export const shipsNamed = (frame: Frame): readonly string[] =>
  'ships' in frame ? frame.ships : 'ship' in frame ? [frame.ship] : [];

/** Whether a step of one of these kinds is waiting for a ship. */
export const awaitsFor = ({ agenda }: State, id: string, ...kinds: readonly Kind[]): boolean =>
  agenda.some((frame) => kinds.includes(frame.kind) && shipsNamed(frame).includes(id));

/** Whether the ships have yet to be loaded and the cards dealt (2.0). */
export const isSettingUp = (state: State): boolean =>
  state.phase === 'bidding' ||
  awaits(state, 'clearForAction') ||
  (state.phase === 'setup' && state.agenda.length === 1);

/** An invariant of each ship in action, while the game goes on. Paths start at the ship. */
export const shipInvariant = (
  check: (state: State, ship: Ship, report: Report) => void,
): ReturnType<typeof invariant> =>
  invariant(({ state }, report) => {
    if (state.outcome) return;
    for (const [index, ship] of state.ships.entries())
      if (inAction(ship)) check(state, ship, within(report, 'ships', index));
  });
