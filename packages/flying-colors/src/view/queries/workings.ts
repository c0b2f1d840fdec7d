import type { Working } from '@age-of-sail/core';
import { clamp, lookUp, madeRoll, must, ofType, rating, rollsMade } from '@age-of-sail/core/authoring';
import { isLarge } from '../../model/hull.js';
import { type Aim, type Firepower, isPointBlank } from '../../model/shots.js';
import { multiplied } from '../../rules/gunnery/broadside.js';
import { printedCell, resultOf, TOP_ROLL } from '../../rules/gunnery/hit-tables.js';
import type { GameEvent } from '../../rules/index.js';
import { type Scope, shipIn } from './scope.js';

/** How a firepower is reached: the shifts, if there are any, and then the table's value and its modifiers. */
export function firepowerWorkings({ words }: Scope, ship: string, range: number, firepower: Firepower): Working[] {
  const { shifts, row, base, modifiers } = firepower;
  const shifted = shifts.length > 0 ? [rating(words, words.say('message.rowShifts', { row }), shifts)] : [];
  if (base === null) return shifted;
  const cell = { id: 'message.baseFirepower', value: base, params: { row, range } };
  return [...shifted, rating(words, words.say('message.firepower', { ship }), [cell, ...modifiers])];
}

function hitCell({ view, pack, words }: Scope, ship: string, aim: Aim, firepower: number, roll: number): string {
  const target = shipIn(view, ship);
  const entry = printedCell(pack, target, aim, firepower, roll) || '–';
  return words.say('message.hitCell', {
    aim,
    isLarge: isLarge(target),
    firepower,
    roll: clamp(roll, 0, TOP_ROLL),
    entry,
  });
}

function broadsideReadings(scope: Scope, shot: Extract<GameEvent, { type: 'fired' }>): string[] {
  const { view, pack, words } = scope;
  const { aim, range, rake, hits } = shot;
  const [firepower = null, roll] = [shot.firepower?.total, shot.roll?.total];
  if (firepower === null || roll === undefined) return [];
  const target = shipIn(view, shot.target);
  const cell = (part: Aim, total: number): string => hitCell(scope, shot.target, part, firepower, total);
  const excess = roll - TOP_ROLL;
  const isSecondRoll = excess > 0 && view.options.excessAsSecondRoll;
  const plain = resultOf(view, pack, target, aim, firepower, roll).hits;
  const bearing = { range, pointBlank: isPointBlank(shot.firepower) };
  const changes = [
    excess > 0 && !isSecondRoll && 'excess',
    multiplied({ target, bearing }, plain, rake, false).hull < hits.hull && 'doubleShot',
    rake,
    hits.marines > plain.marines && 'pointBlank',
  ];
  return [
    cell(aim, roll),
    ...(isSecondRoll ? [cell(aim === 'hull' ? 'rigging' : 'hull', excess)] : []),
    ...changes.flatMap((by) => (by ? words.say('message.multiplied', { by }) : [])),
  ];
}

/** The whole working of an event: its dice, each modifier with its rule, and the cells that were read. */
export function workingOf(scope: Scope, event: GameEvent, history: readonly GameEvent[] = []): readonly Working[] {
  const { words } = scope;
  const row = (table: string, roll: number, entry: unknown): string =>
    words.say('message.tableRow', { table, roll, entry: String(entry ?? '–') });
  switch (event.type) {
    case 'fired':
      return [
        ...(event.firepower ? firepowerWorkings(scope, event.ship, event.range, event.firepower) : []),
        ...rollsMade(words, event, ...broadsideReadings(scope, event)),
      ];
    case 'boarded': {
      const { ships, target, attack, defence } = event;
      const dice = words.say('message.meleeDice', {
        attack: event.attackStrength,
        defence: event.defenceStrength,
        attackDice: attack.dice.length,
        defenceDice: defence.dice.length,
      });
      return [
        madeRoll(words, { ...attack, atLeast: defence.total + 1 }, { target, ship: must(ships[0]) }, dice),
        madeRoll(words, defence, { target, ship: target }),
      ];
    }
    case 'pointsSet':
      return event.modifiers.length > 0 ? [rating(words, words.say('message.allowance', event), event.modifiers)] : [];
    case 'tacked':
      return rollsMade(words, event, row('tack', event.roll.total, event.points));
    case 'criticalHit': {
      const shot = ofType(history, 'fired').findLast(({ target }) => target === event.ship);
      const firepower = shot?.firepower?.total ?? null;
      return rollsMade(
        words,
        event,
        ...(shot && firepower !== null ? [hitCell(scope, event.ship, shot.aim, firepower, event.roll.total)] : []),
      );
    }
    case 'burned': {
      const { hull, rigging } = lookUp(scope.pack.fire, event.roll.total);
      const entry = words.say('message.hits', { hits: { hull, rigging, marines: 0 } });
      return rollsMade(words, event, row('fire', event.roll.total, entry));
    }
    case 'windChecked': {
      const total = event.shiftRoll?.total;
      return rollsMade(
        words,
        event,
        ...(total === undefined ? [] : [row('wind', total, lookUp(scope.pack.windChange, total))]),
      );
    }
    default:
      return rollsMade(words, event);
  }
}
