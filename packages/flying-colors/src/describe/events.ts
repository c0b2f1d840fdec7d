import { countOf, describeRoll, listOf, quoted } from '@age-of-sail/core/authoring';
import { CARD_USES } from '../cards/uses.js';
import type { GameEvent, View } from '../types.js';
import { commanderName, courseName, gunsName, hitsName, nationName, shipName, sideName } from './words.js';

type Own = Exclude<GameEvent, { type: 'gameEnded' }>;
type Of<Type> = Extract<Own, { type: Type }>;

interface Names {
  ship(id: string): string;
  side(id: string): string;
  commander(id: string): string;
}

/** After the ship's name: what is said if it happens, and if it does not. */
const CHECKS: Readonly<Record<Of<'checked'>['check'], readonly [string, string]>> = {
  command: [' passes her command check', ' fails her command check'],
  helm: [' changes course', ' fails to change course'],
  sternway: [' must fall downwind', ' may hold her place'],
  evasion: [' evades', ' fails to evade'],
  collision: [' runs aboard another ship', ' stops short of a collision'],
  grapple: ["'s grapples hold", "'s grapples fail"],
  disengage: [' works herself free', ' fails to get clear'],
  grounding: [' touches the bottom', ' gets through the shoal water'],
  rake: [' is placed to rake', ' misses her chance to rake'],
  ignition: [' is set alight', ' does not catch fire'],
  spread: [' is reached by the flames', ' escapes the flames'],
  explosion: ["'s magazine catches", "'s magazine is safe"],
  strike: [' fails her strike check', ' keeps her colours flying'],
  sinking: [' is filling fast', ' stays afloat'],
  wound: ["'s commander is hit", "'s commander is unhurt"],
  death: ["'s commander has a mortal wound", "'s commander will live"],
  transfer: ["'s commander gets away", "'s commander cannot get away"],
  criticalHit: [' suffers a critical hit', ' escapes a critical hit'],
  smoke: [' loses her target in the smoke', ' finds her target through the smoke'],
};

const MOTIONS: Readonly<Record<Of<'moved'>['motion'], string>> = {
  ahead: 'sails ahead to',
  wear: 'wears in',
  sideSlip: 'slips to leeward into',
  backSails: 'backs her sails in',
  rowAstern: 'rows astern to',
  rowRound: 'rows round in',
  tack: 'swings her bow to',
  sternway: 'ends her sternway in',
  swing: 'swings at anchor to',
  drift: 'drifts to',
  putBack: 'is brought up in',
  castOff: 'is cast off in',
  deploy: 'is placed in',
};

const CAUSES = {
  broadside: '',
  chaser: '',
  criticalHit: ' more',
  burstGun: ' from a burst gun',
  fire: ' from the fire',
  melee: ' in the melee',
};
const ACCIDENTS = {
  weakened: 'weakens her shot',
  oneBroadside: 'silences that broadside',
  bothBroadsides: 'silences both broadsides',
};
const FATES = { killed: 'is killed', captured: 'is taken prisoner', sunk: 'is lost with his ship' };

function fired(
  { ship, target, guns, aim, defensive, range, rake, roll, hits }: Of<'fired'>,
  { ship: name }: Names,
): string {
  const deed = rake
    ? `rakes ${name(target)} from ${rake === 'bow' ? 'ahead' : 'astern'} with her ${gunsName(guns)}`
    : `fires her ${gunsName(guns)} at ${name(target)}'s ${aim}`;
  const distance = range === 0 ? 'point-blank' : `at ${countOf(range, 'hex', 'hexes')}`;
  return `${name(ship)} ${deed}${defensive ? ' in defence' : ''}, ${distance}: ${roll ? hitsName(hits) : 'no effect'}.`;
}

function boarded({ ships, target, attack, defence }: Of<'boarded'>, { ship: name }: Names): string {
  const result = attack.total > defence.total ? 'carry her' : 'are thrown back';
  return `Boarders from ${listOf(ships.map(name))} attack ${name(target)} and ${result}, ${attack.total} to ${defence.total}.`;
}

const SENTENCES: { readonly [Type in Own['type']]: (event: Of<Type>, names: Names) => string } = {
  turnBegan: ({ turn }) => `Turn ${turn} begins.`,
  windChecked: ({ from, towards }) =>
    from === towards ? 'The wind holds.' : `The wind shifts, and blows towards direction ${towards}.`,
  rolledOff: ({ purpose, rolls }, { side }) =>
    `For ${purpose === 'attacker' ? 'the attack' : purpose}, ${listOf(rolls.map((it) => `the ${side(it.side)} roll ${describeRoll(it.roll)}`))}.`,
  initiativeTaken: (event, { side }) => `The ${side(event.side)} have the initiative.`,
  commandFormed: ({ command, kind, ships }, { ship }) =>
    `${ship(command)} leads a ${kind} of ${countOf(ships.length, 'ship')}.`,
  joinedCommand: (event, { ship }) => `${ship(event.ship)} joins the command led from ${ship(event.command)}.`,
  passed: (event, { side }) => `The ${side(event.side)} pass.`,
  commandActivated: (event, { side, ship }) =>
    `The ${side(event.side)} activate the command led from ${ship(event.command)}.`,
  pointsSet: (event, { ship }) => `${ship(event.ship)} has ${countOf(event.points, 'movement point')}.`,
  checked: (event, { ship }) =>
    `${ship(event.ship)}${CHECKS[event.check][event.happens ? 0 : 1]} (${describeRoll(event.roll)}).`,
  moved: ({ ship: id, motion, bow, heading }, { ship }) =>
    `${ship(id)} ${MOTIONS[motion]} (${bow.q}, ${bow.r}), heading ${heading}.`,
  tacked: ({ ship: id, roll, points }, { ship }) =>
    `${ship(id)} ${points === null ? 'is caught in irons' : `comes round with ${countOf(points, 'movement point')}`} (${describeRoll(roll)}).`,
  sailChanged: (event, { ship }) => `${ship(event.ship)} ${event.full ? 'sets full sail' : 'is under plain sail'}.`,
  anchored: (event, { ship }) => `${ship(event.ship)} anchors by the ${event.end}.`,
  slippedAnchor: (event, { ship }) => `${ship(event.ship)} slips her anchor.`,
  passedAlong: (event, { ship }) =>
    `${ship(event.ship)} passes along the ${event.broadside} side of ${ship(event.other)}.`,
  crossed: (event, { ship }) => `${ship(event.ship)} crosses the ${event.end} of ${ship(event.other)}.`,
  masked: (event, { ship }) => `A friend masks ${ship(event.ship)}'s ${event.broadside} broadside.`,
  fouled: (event, { ship }) => `${ship(event.ship)} fouls ${ship(event.other)}.`,
  grappled: (event, { ship }) => `${ship(event.ship)} grapples ${ship(event.other)}.`,
  disengaged: (event, { ship }) => `${ship(event.ship)} disengages from ${ship(event.other)}.`,
  ranAground: (event, { ship }) => `${ship(event.ship)} runs aground.`,
  refloated: (event, { ship }) => `${ship(event.ship)} lies in deep water, and is no longer aground.`,
  leftMap: (event, { ship }) => `${ship(event.ship)} leaves the battle.`,
  shotDeclared: (event, { ship }) => `${ship(event.ship)} trains her ${gunsName(event.guns)} on ${ship(event.target)}.`,
  heldFire: (event, { ship }) => `${ship(event.ship)} holds her fire.`,
  fired,
  hit: (event, { ship }) => `${ship(event.ship)} takes ${hitsName(event.hits)}${CAUSES[event.cause]}.`,
  damaged: (event, { ship }) => `${ship(event.ship)} is now Damaged.`,
  dismasted: (event, { ship }) => `${ship(event.ship)} is dismasted.`,
  caughtFire: (event, { ship }) => `${ship(event.ship)} catches fire.`,
  burned: (event, { ship }) =>
    `The fire in ${ship(event.ship)} ${event.out ? 'is put out' : 'burns on'} (${describeRoll(event.roll)}).`,
  exploded: (event, { ship }) => `${ship(event.ship)} blows up.`,
  struck: (event, { ship }) => `${ship(event.ship)} strikes her colours.`,
  sank: (event, { ship }) => `${ship(event.ship)} ${event.rule === '4.6.2' ? 'is destroyed' : 'sinks'}.`,
  commanderWounded: (event, { commander }) => `${commander(event.commander)} is wounded.`,
  commanderLost: (event, { commander }) => `${commander(event.commander)} ${FATES[event.fate]}.`,
  commanderTransferred: (event, { commander, ship }) =>
    `${commander(event.commander)} shifts his flag to ${ship(event.ship)}.`,
  boarded,
  captured: (event, { ship, side }) =>
    `${ship(event.ship)} is ${event.retaken ? 'retaken' : 'taken'} by the ${side(event.side)}.`,
  breakChecked: ({ nation, roll, failed }) =>
    `The ${nationName(nation)} ${failed ? 'fail' : 'pass'} a break check (${describeRoll(roll)}).`,
  broke: ({ nation }) => `The ${nationName(nation)} fleet breaks.`,
  cardsDrawn: ({ side: id, cards, handSize }, { side }) =>
    `The ${side(id)} ${cards?.length ? `draw ${listOf(cards.map(String))}, and ` : ''}now hold ${countOf(handSize, 'card')}.`,
  shuffled: (event, { side }) => `The ${side(event.side)} shuffle their discards into their deck.`,
  cardRevealed: (event, { side }) => `The ${side(event.side)} play card ${event.card} for initiative.`,
  cardReturned: (event, { side }) => `The ${side(event.side)} take back card ${event.card}.`,
  cardPlayed: (event, { side, ship }) =>
    `The ${side(event.side)} play card ${event.card} (${CARD_USES[event.use].title})${event.ship ? ` on ${ship(event.ship)}` : ''}.`,
  shipNamed: (event, { ship }) => `${CARD_USES[event.use].title} is played on ${ship(event.ship)}.`,
  courseSet: (event, { ship }) => `${ship(event.ship)} steers ${courseName(event.course)}.`,
  breezeRose: (event, { ship }) => `A breeze rises within ${event.radius} hexes of ${ship(event.ship)}.`,
  repaired: (event, { ship }) =>
    `${ship(event.ship)} repairs ${countOf(event.hits, `${event.part} hit`)} (${describeRoll(event.roll)}).`,
  reloaded: (event, { ship }) => `${ship(event.ship)} reloads her ${event.broadside} broadside.`,
  accident: (event, { ship }) => `An accident in ${ship(event.ship)} ${ACCIDENTS[event.result]}.`,
  criticalHit: (event, { ship }) => `The critical hit on ${ship(event.ship)} does ${hitsName(event.hits)}.`,
  unknownNation: ({ nation }) =>
    `Neither the rules nor the pack know the nation ${quoted(nation)}: its ships fight with no national modifier or national carronades.`,
  bidMade: ({ seat, amount }) => `The ${seat} seat bids ${amount}.`,
  sideWon: (event, { side }) => `The ${event.seat} seat takes the ${side(event.side)} with a bid of ${event.amount}.`,
  windRolled: ({ towards }) =>
    towards ? `The wind blows towards direction ${towards}.` : 'The wind is rolled for again.',
  areaRolled: ({ area }) => `The defender starts in area ${area}.`,
};

/** An event in one sentence. */
export const describeEvent = (view: View, event: Own): string =>
  SENTENCES[event.type](event as never, {
    ship: (id) => shipName(view, id),
    side: (id) => sideName(view, id),
    commander: (id) => commanderName(view, id),
  });
