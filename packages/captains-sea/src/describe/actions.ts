import { capitalised, countOf } from '@age-of-sail/core/authoring';
import { usualDamageChange } from '../cards/discards.js';
import { sectionsNamed } from '../gunnery/declare.js';
import { costOf } from '../maneuver/panel.js';
import type { Pack } from '../pack/schema.js';
import type { Order, View } from '../types.js';
import { gunsName, hitsName, MANEUVER_NAMES, shipName, TASK_NAMES, TRACK_NAMES } from './words.js';

/** What declining means, by the question asked. */
const DECLINING: Readonly<Record<string, string>> = {
  openBid: 'Pass, and take the other side.',
  assignCrew: 'Finish assigning crew.',
  cards: 'Play no more cards on this roll.',
  rally: 'Play no card.',
  reprieve: 'Play no card.',
  freeTurn: 'Hold her course.',
  fire: 'Hold any further fire.',
  grapple: 'Do not grapple.',
  board: 'Do not board.',
  pressAttack: 'Break off the melee.',
  support: 'Spend no more support.',
  bonusMove: 'Make no bonus move.',
  changeSail: 'Keep her present sail.',
  disengage: 'Stay grappled.',
};

/** A card's title. */
export const cardTitle = (pack: Pack, id: string): string =>
  pack.bridgeDeck.cards.find((card) => card.id === id)?.title ?? id;

function describePlot(view: View, { ship: id, maneuver, strain }: Order<'plot'>): string {
  const ship = view.ships.find((it) => it.id === id);
  const cost = ship && costOf(view.charts.panel, ship.heading, view.wind, maneuver);
  const price = cost ? ` (${cost} MP)` : '';
  return `${shipName(view, id)}: ${MANEUVER_NAMES[maneuver]}${price}${strain ? `, with Strain ${strain}` : ''}.`;
}

function describeChange(view: View, { player, ship, die, by }: Order<'discardForBonus'>): string {
  const name = shipName(view, ship);
  const [planned] = view.roll?.purpose === 'damage' ? view.roll.throws : [];
  const change = die && by ? { die, by } : planned && usualDamageChange(planned);
  if (change) {
    const which = change.die === 'odd' ? `${name}'s odd-coloured damage die` : `one of ${name}'s plain damage dice`;
    return `${change.by > 0 ? 'add 1 to' : 'take 1 from'} ${which}`;
  }
  const isEnemy = view.ships.some((it) => it.id === ship && it.player !== player);
  return isEnemy ? `take 1 from a die of ${name}'s check for fire` : `improve one of ${name}'s dice`;
}

/** An action in one sentence. */
export function describeAction(view: View, action: Order, pack: Pack): string {
  const name = 'ship' in action ? shipName(view, action.ship) : '';
  switch (action.type) {
    case 'pass':
    case 'done':
      return (
        DECLINING[view.pending.find(({ player }) => player === action.player)?.kind ?? ''] ??
        `${capitalised(action.type)}.`
      );
    case 'bid':
      return `Bid ${countOf(action.points, 'point')} for the ${capitalised(action.side)} side.`;
    case 'setSail':
      return `${name}: set ${action.sail} sail.`;
    case 'load':
      return `${name}: load the ${TRACK_NAMES[action.section]} with ${action.shot} shot.`;
    case 'assignCrew':
      return `${name}: put ${countOf(action.points, 'crew point')} on ${TASK_NAMES[action.task]}.`;
    case 'playCard':
      return `Play ${cardTitle(pack, action.card)} on ${name}.`;
    case 'discardForBonus':
      return `Discard ${cardTitle(pack, action.card)} to ${describeChange(view, action)}.`;
    case 'discard':
      return `Discard ${cardTitle(pack, action.card)} from your hand.`;
    case 'plot':
      return describePlot(view, action);
    case 'moveFirst':
      return `${name} moves first.`;
    case 'turn':
      return `${name}: turn one point to ${action.to}.`;
    case 'passingSide':
      return `${name} lies on her enemy's ${action.side} side.`;
    case 'fire':
      return `${name}: fire the ${gunsName(sectionsNamed(action))} at ${shipName(view, action.target)}'s ${action.aim === 'high' ? 'rigging' : 'hull'}.`;
    case 'fireChaser':
      return `${name}: fire the ${action.end} chasers at ${shipName(view, action.target)}.`;
    case 'placeOddDie':
      return `Roll the odd defense die against her ${TRACK_NAMES[action.section]}.`;
    case 'placeHits':
      return `${name}: take ${hitsName(action.hits)}.`;
    case 'loseCrew':
      return `${name}: lose a crew point from ${TASK_NAMES[action.task]}.`;
    case 'grapple':
      return `${name}: try to grapple${action.enemy ? ` ${shipName(view, action.enemy)}` : ''}.`;
    case 'board':
      return `${name}: ${view.melee ? 'fight another round' : 'board the enemy'}.`;
    case 'splitCrew':
      return `${name}: fight with ${countOf(action.fighting, 'point')}, and support with the rest.`;
    case 'support':
      return `${name}: add 1 to melee die ${action.die + 1}.`;
    case 'strain':
      return `${name}: make the bonus move with Strain ${action.strain}.`;
    case 'disengage':
      return `${name}: try to disengage.`;
  }
}
