// Orders for many. Each is worked out afresh from the view, one ship or one pick at a time.
import { type OrderForMany, sameHex } from '@age-of-sail/core';
import { bestOf, ofType, worded } from '@age-of-sail/core/authoring';
import { stepFrom } from '../../model/compass.js';
import type { Pose } from '../../model/hull.js';
import type { Ship } from '../../model/pieces.js';
import { isInAction, shipOf } from '../../model/ships.js';
import type { Action, GameEvent } from '../../rules/index.js';
import { choicesFrom } from '../../rules/movement/look-ahead.js';
import { MOST_POINTS, tryStep, type Way } from '../../rules/movement/steps.js';
import type { View } from '../schema.js';
import { type Helm, helmOf } from './routes.js';
import type { Scope } from './scope.js';

type Order = OrderForMany<Action>;

/** The farthest that a ship's bow can be from the bow of the ship ahead, in a formation (3.3.3). */
const LONGEST_INTERVAL = 6;

const samePose = (a: Pose, b: Pose | undefined): boolean => a.heading === b?.heading && sameHex(a.bow, b.bow);

const straightOn = ({ bow, heading }: Pose, hexes: number): Pose[] =>
  Array.from({ length: hexes }, (_, steps) => ({ bow: stepFrom(bow, heading, steps), heading }));

/** The events of the last turn, and those of this one. */
function lastTwoTurns(history: readonly GameEvent[]): readonly [readonly GameEvent[], readonly GameEvent[]] {
  const startBefore = (end: number): number =>
    Math.max(
      0,
      history.findLastIndex(({ type }, index) => index < end && type === 'turnBegan'),
    );
  const start = startBefore(history.length);
  return [history.slice(startBefore(start), start), history.slice(start)];
}

/** The ship of her command that is next ahead of her, with the way from her to where that ship now lies. */
function wakeAhead(view: View, ship: Ship, recent: readonly GameEvent[]): { ahead: Ship; wake: Pose[] } | undefined {
  const moves = ofType(recent, 'moved');
  const wakes = view.ships.flatMap((ahead) => {
    if (ahead === ship || ship.command === null || ahead.command !== ship.command || !isInAction(ahead)) return [];
    const track = [...moves.flatMap((move) => (move.ship === ahead.id && move.from) || []), ahead];
    const line = straightOn(ship, LONGEST_INTERVAL + 1);
    const joins = line.findIndex((pose) => track.some((it) => samePose(it, pose)));
    if (joins < 0) return [];
    const rest = track.slice(track.findLastIndex((it) => samePose(it, line[joins])));
    return { ahead, wake: [...line.slice(0, joins), ...rest.filter((it, nth) => !samePose(it, rest[nth - 1]))] };
  });
  return bestOf(wakes, ({ wake }) => -wake.length);
}

/** The steps of a whole move that goes as far along a wake as it can, backing sails if need be; `null` if none does. */
function stepsAlong(helm: Helm, way: Way, wake: readonly Pose[]): Action[] | null {
  const { waters, actionOf } = helm;
  if (waters.entry(way) === 'off') return null;
  const { steps, mayStop } = choicesFrom(waters, way);
  const onTo = (rest: readonly Pose[]): Action[] | null => {
    for (const step of steps) {
      const next = tryStep(waters, way, step) as Way;
      const further = samePose(next, rest[0]) && stepsAlong(helm, next, rest);
      if (further) return [actionOf(step), ...further];
    }
    return null;
  };
  return onTo(wake.slice(1)) ?? (mayStop ? [] : onTo(wake));
}

function follow({ view, words }: Scope, legal: readonly Action[], recent: readonly GameEvent[]): Order[] {
  const order = (
    ship: Ship,
    ahead: Ship | undefined,
    actions: Action[],
    hasMoved = false,
    followsOn = true,
  ): Order[] => {
    const others = view.ships.filter((it) => it !== ship && it.command && it.command === ship.command && !it.activated);
    const params = { ship: ship.id, ahead: ahead?.id ?? null, hasMoved, others: others.length };
    return [{ ...worded(words, 'message.follow', params), actions, followsOn }];
  };
  if (view.pending.some(({ kind }) => kind === 'nextShip')) {
    const waiting = ofType(legal, 'activateShip').map((action) => {
      const ship = shipOf(view, action.ship);
      return { action, ship, ahead: wakeAhead(view, ship, recent)?.ahead };
    });
    const next = bestOf(waiting, ({ ahead }) => (ahead ? (ahead.activated ? 2 : 0) : 1));
    return next ? order(next.ship, next.ahead, [next.action]) : [];
  }
  if (!view.activation || !view.pending.some(({ kind }) => kind === 'sail')) return [];
  const ship = shipOf(view, view.activation.ship);
  const found = wakeAhead(view, ship, recent);
  const { ahead, wake = straightOn(ship, MOST_POINTS + 1) } = found?.ahead.activated ? found : {};
  const helm = helmOf(view);
  const steps = helm && stepsAlong(helm, helm.start, wake);
  if (steps?.length) return order(ship, ahead, steps);
  const [end] = ofType(legal, 'endActivation');
  if (!end) return [];
  const trim = ahead ? ofType(legal, ahead.fullSail ? 'setFullSail' : 'takeInSail') : [];
  // Whatever else she could do is the player's to decide.
  const isIdle = ofType(legal, 'fire', 'grapple', 'disengage', 'transferCommander', 'slipAnchor', 'tack').length === 0;
  return order(ship, ahead, [...trim, end], true, isIdle);
}

function lastCommands({ view, words }: Scope, legal: readonly Action[], lastTurn: readonly GameEvent[]): Order[] {
  const commands = ofType(lastTurn, 'commandFormed').filter(({ side }) => side === view.side);
  const asked = view.pending.find(({ kind }) => kind === 'formCommand' || kind === 'addToCommand');
  if (!asked || commands.length === 0) return [];
  const open = commands.find(({ command }) => command === asked.params?.ship);
  const next = legal.find((action) =>
    action.type === 'formCommand'
      ? commands.some(({ command, kind }) => command === action.ship && kind === action.kind)
      : action.type === 'addToCommand' && open?.ships.includes(action.ship),
  );
  // He may yet want a command that he did not have, so the declaring is left open.
  const actions = next ? [next] : open ? ofType(legal, 'done') : [];
  return actions.length > 0 ? [{ ...worded(words, 'message.lastCommands'), actions, followsOn: true }] : [];
}

/**
 * Full sail for all at the start, last turn's commands, and "follow the ship ahead", which waits wherever a ship has
 * moved and could fire. `history` is the events of the seat's log; without it no ship knows where the one ahead turned.
 */
export function ordersForMany(
  scope: Scope,
  legal: readonly Action[],
  history: readonly GameEvent[] = [],
): readonly Order[] {
  const { view, words } = scope;
  if (view.pending.some(({ kind }) => kind === 'openingSail'))
    return [{ ...worded(words, 'message.fullSailForAll'), actions: ofType(legal, 'setFullSail'), followsOn: false }];
  const [lastTurn, thisTurn] = lastTwoTurns(history);
  return [...lastCommands(scope, legal, lastTurn), ...follow(scope, legal, [...lastTurn, ...thisTurn])];
}
