// The moments of a battle that is fought elsewhere, which every campaign's layouts have.
import type { Engine, GameTypes } from '../../engine.js';

/** Those moments, in the order of play. Each is named after its decision. */
export const REFEREE_MOMENTS = ['venue', 'agreeToSettle', 'reportShip', 'reportAdmiral', 'reportFleet'] as const;

/** Whether a layout's moment is one of them, and so needs the option `battlesElsewhere`. */
export const isRefereeMoment = (at: string | undefined): boolean => REFEREE_MOMENTS.some((it) => it === at);

/**
 * For a campaign's `leadIn`: the next action from the players' say to one of those moments, with all reported unharmed
 * on the way. `null` if the game is there, or is not at an earlier one.
 */
export function towardsReferee<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  at: string,
): T['Action'] | null {
  const [asked] = engine.pendingDecisions(state);
  const place = (kind: string | undefined): number => (REFEREE_MOMENTS as readonly unknown[]).indexOf(kind);
  if (!asked || place(asked.kind) < 0 || place(asked.kind) >= place(at)) return null;
  return engine.legalActions(state, asked.player).at(at === 'agreeToSettle' ? -1 : 0) ?? null;
}
