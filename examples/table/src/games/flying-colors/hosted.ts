import { capitalised, countOf } from 'age-of-sail/core/authoring';
import {
  type Action,
  engine,
  type FlyingColors,
  type GameEvent,
  type Pack,
  previewShot,
  type View,
} from 'age-of-sail/flying-colors';
import { sheets } from '../../../../../packages/flying-colors/tooling/sheets.js';
import type { Workings } from '../../host/protocol.js';
import type { HostedGame } from '../../host/rules.js';

/** The roll that each action leads to. */
const CHECKS = new Map([
  ['grapple', 'grapple'],
  ['evade', 'evasion'],
  ['disengage', 'disengage'],
  ['makeSternway', 'sternway'],
  ['changeCourse', 'helm'],
  ['transferCommander', 'transfer'],
]);

function workings(view: View, action: Action, pack: Pack): readonly Workings[] {
  if (action.type !== 'fire' && action.type !== 'shoot') return [];
  const { range, firepower, rollModifiers, rake } = previewShot(view, action, pack);
  const aims = Object.entries(rollModifiers).filter(([aim]) => action.type === 'fire' || action.aim === aim);
  return [
    { title: `Range ${range}${firepower?.row ? `, rate ${firepower.row}` : ''}`, modifiers: firepower?.shifts ?? [] },
    ...(firepower ? [{ title: `Firepower ${firepower.total ?? 'none'}`, modifiers: firepower.modifiers }] : []),
    ...aims.map(([aim, modifiers]) => ({ title: `d10 at the ${aim}`, modifiers })),
    ...(rake && (action.type === 'fire' || action.rake)
      ? [{ title: `${capitalised(rake.end)} rake`, modifiers: rake.modifiers }]
      : []),
  ];
}

function resultOf(event: GameEvent, action: Action): string | null {
  if (!('ship' in event && 'ship' in action) || event.ship !== action.ship) return null;
  if (event.type === 'tacked')
    return event.points === null ? 'in irons' : `round, with ${countOf(event.points, 'point')}`;
  if (event.type === 'checked' && event.check === CHECKS.get(action.type)) return event.happens ? 'success' : 'failure';
  if (event.type !== 'fired' || action.type !== 'shoot') return null;
  const hits = Object.entries(event.hits).flatMap(([part, count]) =>
    count > 0 ? `${count} ${part === 'marines' && count === 1 ? 'marine' : part}` : [],
  );
  return hits.join(', ') || '0 hits';
}

/** Flying Colors, for the host. */
export const hosted: HostedGame<FlyingColors> = {
  engine,
  sheets,
  hasSecrets: ({ options }) => options.initiativeCards === true,
  sideOf: ({ sides }, seat) => sides.find((side) => side.seat === seat)?.id,
  risky: ['fire', 'shoot', 'completeTack', ...CHECKS.keys()],
  workings,
  result: ({ events }, action) => events.map((event) => resultOf(event, action)).find(Boolean) ?? null,
};
