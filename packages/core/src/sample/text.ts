import type { Catalogue } from '../index.js';
import { catalogue as common } from '../text/en.js';

/** Skirmish in English. */
export const catalogue: Catalogue = {
  ...common,
  'option.heavyShot': 'Heavy shot',
  'option.carronades': 'Carronades',
  'option.dampPowder': 'Damp powder',
  'name.scenario.patrol': 'Patrol',
  'unnamed.ship': 'such ship',
  'roll.card': "{side}'s card",
  'event.drew': 'The {side} side drew {hasCard, select, true {{card}} other {a card}}.',
  'outcome.moreHull': 'The {side} side has more hull left.',
  'outcome.level': 'The sides are level.',
  'prompt.load': 'Load another ship?',
  'action.load': 'Load {ship}.',
  'action.done': 'Done.',
  'prompt.reaction': 'Brace?',
  'action.brace': 'Brace.',
  'action.repair': 'Repair {ship}.',
  'event.played': 'The {side} side played {card}.',
  'prompt.orders': 'Fire or pass.',
  'action.fire': 'Fire {ship} at {target}.',
  'action.pass': 'Pass.',
  'event.fired': 'The {ship} rolls {roll}: {hits} on {target}.',
  'refusal.UNKNOWN_SHIP': 'You have no {ship} afloat.',
  'refusal.NOT_LOADED': '{ship} is not loaded.',
  'roll.shot': "{ship}'s shot",
  'modifier.braced': 'braced',
  'modifier.heavyShot': 'heavy shot',
  'modifier.carronades': 'carronades',
  'modifier.dampPowder': 'damp powder',
};
