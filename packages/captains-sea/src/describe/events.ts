import { capitalised, countOf, describeRoll, listOf, signed } from '@age-of-sail/core/authoring';
import { ROLLS } from '../cards/rolls.js';
import type { Pack } from '../pack/schema.js';
import { TASKS } from '../terms.js';
import type { GameEvent, View } from '../types.js';
import { cardTitle } from './actions.js';
import { compassName, gunsName, hitsName, MANEUVER_NAMES, shipName, TASK_NAMES, TRACK_NAMES } from './words.js';

type Happening<Type = string> = Exclude<Extract<GameEvent, { type: Type }>, { type: 'gameEnded' }>;

const RELATIONS = { parallel: 'lies parallel to', crossing: 'crosses', angle: 'lies at an angle to' };
const MORALE = { handy: 'handy', fair: 'in fair heart', unfit: 'unfit', strikeCheck: 'close to striking' };
const MELEE_ENDINGS = { repulsed: 'are repulsed', brokeOff: 'break off', stalemate: 'can make no headway' };
const DISCARDED = { bonus: 'for a bonus', handLimit: 'to meet the hand limit', setup: 'unplayed from the deal' };

function describeDice(name: string, { purpose, rolls, needs }: Happening<'rolled'>): string {
  const what = purpose === 'chaser' ? 'chaser fire' : ROLLS[purpose].name;
  const [first] = rolls;
  const successes = rolls.filter(({ total }) => needs !== null && total >= needs).length;
  if (!first) return `${name}'s ${what} has no dice.`;
  if (rolls.length === 1) {
    return `${name}'s ${what}: ${describeRoll(first)}${needs === null ? '' : `, ${successes > 0 ? 'making' : 'short of'} ${needs}`}.`;
  }
  // Dice with a discard come first: those that it raises, and then those that it lowers.
  const changed = (by: number): number =>
    rolls.filter(({ modifiers }) => modifiers.some(({ reason, value }) => reason === 'discard' && value === by)).length;
  const [raised, lowered] = [changed(1), changed(-1)];
  const isShared = raised === rolls.length || lowered === rolls.length;
  const shared = first.modifiers.filter(({ reason }) => isShared || reason !== 'discard');
  const notes = [
    ...shared.map(({ reason, value }) => `${signed(value)} ${reason}`),
    ...(raised > 0 && !isShared ? [`+1 discard on the first ${raised}`] : []),
    ...(lowered > 0 && !isShared ? [`-1 discard on the ${raised > 0 ? 'next' : 'first'} ${lowered}`] : []),
  ];
  const faces = rolls.flatMap(({ dice }) => dice).join(' ');
  return `${name}'s ${what}: ${faces}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}, with ${successes} of ${rolls.length} making ${needs ?? 0}.`;
}

function describeAttack(name: string, target: string, event: Happening<'fired'>): string {
  const { sections, shot, aim, rake, range, dice, defense } = event;
  const against = defense.length > 0 ? listOf(defense.map(({ reason, value }) => `${value} for ${reason}`)) : 'none';
  const how = rake ? `rakes ${target}'s ${rake}` : `fires at ${target}`;
  return `${name}'s ${gunsName(sections)} ${how}, aiming ${aim} with ${shot} shot at range ${range}: ${countOf(dice, 'die', 'dice')} against ${against}.`;
}

function describeCrew(name: string, { tasks, melee }: Happening<'crewAssigned'>): string {
  const parts = TASKS.filter((task) => tasks[task] > 0).map((task) => `${tasks[task]} on ${TASK_NAMES[task]}`);
  return `${name} has ${listOf([...parts, `${melee} ready for melee`])}.`;
}

function describeCard(who: string, name: string, { card, ship }: Happening<'cardPlayed'>, pack: Pack): string {
  if (ship !== null) return `${who} plays ${cardTitle(pack, card)} on ${name}.`;
  return `${who} draws ${cardTitle(pack, card)}: ${pack.bridgeDeck.cards.find(({ id }) => id === card)?.text ?? 'it is played now.'}`;
}

/** An event in one sentence. */
export function describeEvent(view: View, event: Happening, pack: Pack): string {
  const name = 'ship' in event && event.ship !== null ? shipName(view, event.ship) : '';
  const other = 'target' in event ? shipName(view, event.target) : 'enemy' in event ? shipName(view, event.enemy) : '';
  const who = 'player' in event ? `The ${capitalised(event.player)} player` : '';
  switch (event.type) {
    case 'bid':
      return `${who} bids ${event.points} for the ${capitalised(event.side)} side.`;
    case 'bidRolled':
      return `${who} rolls ${describeRoll(event.roll)} in the bidding.`;
    case 'sideWon':
      return `${who} takes the ${capitalised(event.side)} side, giving ${countOf(event.points, 'point')}.`;
    case 'turnBegan':
      return `Turn ${event.turn} begins.`;
    case 'rolled':
      return describeDice(name, event);
    case 'cardDrawn':
      return `${who} draws ${event.card === null ? 'a card' : `the card ${cardTitle(pack, event.card)}`}.`;
    case 'cardPlayed':
      return describeCard(who, name, event, pack);
    case 'cardDiscarded':
      return `${who} discards ${cardTitle(pack, event.card)} ${DISCARDED[event.why]}.`;
    case 'reshuffled':
      return 'The bridge deck is reshuffled.';
    case 'windShifted':
      return `The wind now blows toward the ${compassName(event.wind)}.`;
    case 'sailSet':
      return `${name} sets ${event.sail} sail.`;
    case 'crewAssigned':
      return describeCrew(name, event);
    case 'initiativeWon':
      return `${who} has the initiative${event.turns > 1 ? `, for ${event.turns} turns running` : ''}.`;
    case 'speedSet':
      return `${name} has speed ${event.speed}, from base ${event.base} and hull bonus ${event.hullBonus}.`;
    case 'impulseBegan':
      return `Impulse ${event.impulse} begins.`;
    case 'plotted':
      return `${name} ${event.maneuver ? `is ordered to ${MANEUVER_NAMES[event.maneuver]}` : 'selects a maneuver'}.`;
    case 'plotDropped':
      return `The new wind makes ${name} give up her maneuver.`;
    case 'strained':
      return `${name} strains her rigging for the bonus move${event.block ? `, with Strain ${event.block}` : ''}.`;
    case 'bonusMoveDeclined':
      return `${name} makes no bonus move.`;
    case 'maneuverShown':
      return `${name} completes her maneuver: ${MANEUVER_NAMES[event.maneuver]}.`;
    case 'moved':
      return `${name} moves to (${event.to.x}, ${event.to.y}).`;
    case 'heldBack':
      return `${name} is held back: two ships lie in the square ahead.`;
    case 'turned':
      return `${name} turns to head ${compassName(event.heading)}.`;
    case 'inIrons':
      return `${name} lies in irons.`;
    case 'recentred':
      return `The ships and smoke shift by (${event.by.x}, ${event.by.y}) to stay on the map.`;
    case 'closed':
      return `${name} ${RELATIONS[event.relation]} ${other}, in one square.`;
    case 'loadChosen':
      return `${name} ${event.due === null ? 'has loaded' : 'is loading'} her ${TRACK_NAMES[event.section]}${event.shot ? ` with ${event.shot} shot` : ''}${event.due === null ? '' : `, due in impulse ${event.due}`}.`;
    case 'loadShown':
      return `${name}'s ${TRACK_NAMES[event.section]} ${event.due === null ? 'is loaded with' : `needs until impulse ${event.due} for`} ${event.shot} shot.`;
    case 'loadMissed':
      return `${name}'s ${TRACK_NAMES[event.section]} has no crew, and must start loading again.`;
    case 'chaserLoaded':
      return `${name}'s ${event.end} chasers are loaded.`;
    case 'fireDeclared':
      return `${name} will fire her ${gunsName(event.sections)} ${event.aim} at ${other}.`;
    case 'chaserDeclared':
      return `${name} will fire her ${event.end} chasers at ${other}.`;
    case 'fired':
      return describeAttack(name, other, event);
    case 'rerolled':
      return `${name}'s hull rerolls defense dice of ${event.faces.join(' ')}.`;
    case 'attackResolved':
      return event.netHits === 0
        ? `${name}'s fire does ${other} no harm.`
        : `${name} scores ${countOf(event.netHits, 'hit')} on ${other}: ${event.rigging} rigging, ${event.hull} hull and ${event.crew} crew.`;
    case 'moraleEffect':
      return `The odd die, ${describeRoll(event.roll)}, calls for ${event.dice > 0 ? `a morale check of ${countOf(event.dice, 'die', 'dice')}` : 'no morale check'} aboard ${name}.`;
    case 'riggingHit':
      return `${name} takes ${countOf(event.hits, 'rigging hit')}.`;
    case 'hullHit':
      return `${name} takes hull hits: ${hitsName(event.hits)}.`;
    case 'crewHit':
      return `${name} loses ${countOf(event.hits, 'crew point')}.`;
    case 'taskReduced':
      return `${name} takes a point from ${TASK_NAMES[event.task]}.`;
    case 'moraleChanged':
      return `${name}'s crew is now ${MORALE[event.morale]}.`;
    case 'caughtFire':
      return `${name} catches fire.`;
    case 'smokeLaid':
      return `${name}'s guns lay ${countOf(event.value, 'point')} of smoke.`;
    case 'grappled':
      return `${name} grapples ${other}.`;
    case 'boarded':
      return `${name}'s boarders attack ${other}.`;
    case 'crewSplit':
      return `${name} fights with ${event.fighting} and supports with ${event.support}.`;
    case 'supported':
      return `${name}'s support raises die ${event.die + 1} to ${event.result}.`;
    case 'meleeFought':
      return `In the melee ${name} scores ${event.hits} and ${other} ${event.enemyHits}.`;
    case 'meleeEnded':
      return `${name}'s boarders ${MELEE_ENDINGS[event.why]}.`;
    case 'fireOut':
      return `${name}'s fire is put out.`;
    case 'repaired':
      return `${name} repairs a box of her ${TRACK_NAMES[event.track]}.`;
    case 'strikesIgnored':
      return 'Both sides would strike, so neither does.';
    case 'shipLost':
      return `${name} ${event.fate === 'struck' ? 'strikes her colours' : 'is captured'}.`;
    case 'disengaged':
      return `${name} cuts the grapples.`;
    case 'smokeThinned':
      return event.cleared ? 'The smoke clears.' : 'The smoke thins and drifts downwind.';
  }
}
