// The parts of a snapshot that follow from one seat's view, wherever the game is kept.
import type { BaseAction, BaseView } from 'age-of-sail/core';
import type { HostLogEntry } from 'age-of-sail/core/host';
import type { LogLine, Offer, Snapshot } from './protocol.js';
import { rollsIn } from './rolls.js';
import type { HostedGame } from './rules.js';

/** How many lines of the log are shown at first. */
export const LOG_PAGE = 120;

/** The side that each seat plays. */
export const sidesOf = (game: HostedGame, view: BaseView): Snapshot['sides'] =>
  Object.fromEntries(view.players.map((player) => [player, game.sideOf?.(view, player) ?? player]));

/** Legal actions with their sentences. */
export const offersOf = (game: HostedGame, view: BaseView, legal: readonly BaseAction[]): readonly Offer[] =>
  legal.map((action) => ({
    action,
    label: game.engine.describeAction(view, action),
    isRisky: game.risky.includes(action.type),
  }));

/** The lines of a log from one place in it to another. */
export function linesOf(
  { engine }: HostedGame,
  view: BaseView,
  log: readonly HostLogEntry[],
  from: number,
  to = log.length,
): readonly LogLine[] {
  const first = Math.max(0, from);
  return log.slice(first, to).map(({ text, event }, index) => ({
    index: first + index,
    opensTurn: event.type === 'turnBegan' || event.type === 'yearBegan',
    text,
    rule: event.type === 'gap' || event.type === 'hostNote' ? null : event.rule,
    rolls: rollsIn(event).map((roll) => ({
      ...roll,
      text: engine.describeMessage(view, { id: 'message.roll', params: { roll } }),
    })),
  }));
}
