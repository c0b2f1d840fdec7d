import { countOf, signed } from '@age-of-sail/core/authoring';
import { CARD_USES } from '../cards/uses.js';
import type { Move, View } from '../types.js';
import { commanderName, courseName, gunsName, shipName, turnName } from './words.js';

/** What "pass" and "done" mean at each kind of decision. */
const CLOSINGS: Readonly<Record<string, string>> = {
  activate: 'Pass, and let the other side activate.',
  defensiveFire: 'Make no defensive fire.',
  fireAtMover: 'Hold fire as she passes.',
  grappleFire: 'Grapple without firing.',
  evade: 'Do not try to evade.',
  boardAcross: 'Board no further ship.',
  playCard: 'Play no card.',
  bid: 'Give up the bidding.',
  openingSail: 'Start the other ships under plain sail.',
  formCommand: 'Declare no more commands.',
  addToCommand: 'Close the command.',
  nextShip: 'Keep the other batteries for later.',
  board: 'Send no more boarders.',
  castOff: 'Keep the tows.',
  discard: 'Keep the rest of the hand, and draw.',
};

type Sentences = {
  readonly [Type in Move['type']]: (action: Move<Type>, name: (id: string) => string, view: View) => string;
};

const closing =
  (otherwise: string) =>
  (_action: unknown, _name: unknown, view: View): string =>
    CLOSINGS[view.pending.find(({ kind }) => kind)?.kind ?? ''] ?? otherwise;

const SENTENCES: Sentences = {
  pass: closing('Pass.'),
  done: closing('Finish.'),
  formCommand: ({ ship, kind }, name) => `Form a ${kind} led from ${name(ship)}.`,
  addToCommand: ({ ship }, name) => `Add ${name(ship)} to the command.`,
  addAllToCommand: () => 'Add every ship that can join the command.',
  joinCommand: ({ ship, command }, name) => `Put ${name(ship)} in the command led from ${name(command)}.`,
  activateCommand: ({ command }, name) => `Activate the command led from ${name(command)}.`,
  activateShip: ({ ship }, name) => `Activate ${name(ship)}.`,
  endActivation: ({ ship }, name) => `End ${name(ship)}'s activation.`,
  ahead: ({ ship }, name) => `Move ${name(ship)} one hex ahead.`,
  wear: ({ ship, to }, name) => `Wear ${name(ship)} to ${to}.`,
  sideSlip: ({ ship }, name) => `Slip ${name(ship)} one hex to leeward.`,
  backSails: ({ ship }, name) => `Back ${name(ship)}'s sails.`,
  tack: ({ ship }, name) => `Tack ${name(ship)} into the wind.`,
  completeTack: ({ ship }, name) => `Roll to bring ${name(ship)} round.`,
  takeSpeedBonus: ({ ship }, name) => `Give ${name(ship)} her extra movement point.`,
  takeToOars: ({ ship }, name) => `Put ${name(ship)} under oars.`,
  rowAstern: ({ ship }, name) => `Row ${name(ship)} one hex astern.`,
  rowRound: ({ ship, hexsides }, name) => `Row ${name(ship)} round ${turnName(hexsides)}.`,
  setFullSail: ({ ship }, name) => `Set full sail in ${name(ship)}.`,
  takeInSail: ({ ship }, name) => `Take in ${name(ship)}'s full sail.`,
  makeSternway: ({ ship }, name) => `Roll for ${name(ship)}'s sternway.`,
  fallOff: ({ ship, fall, turn }, name) =>
    `Let ${name(ship)} ${fall ? 'fall one hex downwind' : 'stay'} and ${turn ? `turn to ${turn}` : 'keep her heading'}.`,
  dropAnchor: ({ ship }, name) => `Bring ${name(ship)} to anchor.`,
  letGo: ({ ship, fall, end }, name) =>
    `Anchor ${name(ship)} by the ${end}, ${fall ? 'one hex downwind' : 'where she is'}.`,
  slipAnchor: ({ ship }, name) => `Slip ${name(ship)}'s anchor.`,
  declareSwing: ({ ship }, name) => `Prepare to turn ${name(ship)} at anchor.`,
  swing: ({ ship, hexsides }, name) => `Swing ${name(ship)} ${turnName(hexsides)}.`,
  passAlong: ({ ship, other, broadside }, name) =>
    `Have ${name(ship)} pass along the ${broadside} side of ${name(other)}.`,
  cross: ({ ship, other, end }, name) => `Have ${name(ship)} cross the ${end} of ${name(other)}.`,
  evade: ({ ship }, name) => `Try to evade with ${name(ship)}.`,
  grapple: ({ ship, target }, name) => `Grapple ${name(target)} with ${name(ship)}.`,
  disengage: ({ ship, other }, name) => `Get ${name(ship)} clear of ${name(other)}.`,
  castOff: ({ ship, berth }, name) =>
    `Cast off ${name(ship)} ${berth === 'astern' ? berth : `on the ${berth} quarter`}.`,
  fire: ({ ship, target, guns }, name) => `Fire ${name(ship)}'s ${gunsName(guns)} at ${name(target)}.`,
  shoot: ({ target, aim, rake }, name) => `Aim at ${name(target)}'s ${aim}${rake ? ', and try to rake her' : ''}.`,
  holdFire: ({ ship }, name) => `Call off ${name(ship)}'s shot.`,
  transferCommander: ({ ship, commander }, name, view) =>
    `Try to move ${commanderName(view, commander)} out of ${name(ship)}.`,
  hoistFlag: ({ ship, commander }, name, view) => `Send ${commanderName(view, commander)} to ${name(ship)}.`,
  chooseMelee: ({ ship }, name) => `Fight the melee round ${name(ship)} next.`,
  board: ({ ship }, name) => `Send boarders from ${name(ship)}.`,
  allot: ({ ship, target, strength }, name) => `Send ${strength} of ${name(ship)}'s strength against ${name(target)}.`,
  takeLoss: ({ ship }, name) => `Take the marine hit in ${name(ship)}.`,
  boardAcross: ({ target }, name) => `Cross the prize and board ${name(target)}.`,
  discard: ({ card }) => `Discard card ${card}.`,
  chooseCard: ({ card }) => `Play card ${card} for initiative.`,
  chooseOrder: ({ first }) => `Activate ${first ? 'first' : 'second'}.`,
  useOutOfCommandOption: ({ ship }, name) => `Activate ${name(ship)} out of command, without a card.`,
  adjustSpeed: ({ ship, by }, name) => `Change ${name(ship)}'s speed by ${signed(by)}.`,
  steer: ({ ship, course }, name) => `Steer ${name(ship)} ${courseName(course)}.`,
  changeCourse: ({ ship, course }, name) => `Roll to steer ${name(ship)} ${courseName(course)}.`,
  playCard: ({ card, use, ship }, name) =>
    `Play card ${card} (${CARD_USES[use].title})${ship ? ` on ${name(ship)}` : ''}.`,
  playCardNow: ({ card, use }) => `Play card ${card} (${CARD_USES[use].title}).`,
  reload: ({ ship, broadside }, name) => `Reload ${name(ship)}'s ${broadside} broadside.`,
  nameShip: ({ ship }, name) => `Play the card on ${name(ship)}.`,
  bid: ({ amount }) => `Bid ${countOf(amount, 'point')}.`,
  chooseEdge: ({ edge }) => `Enter by the ${edge} edge.`,
  deploy: ({ ship, at }, name) => `Place ${name(ship)}'s bow in hex (${at.q}, ${at.r}).`,
  face: ({ ship, heading }, name) => `Head ${name(ship)} in direction ${heading}.`,
};

/** An action in one sentence. */
export const describeAction = (view: View, action: Move): string =>
  SENTENCES[action.type](action as never, (id) => shipName(view, id), view);
