// A view is built up from what a seat may know. The secrecy of hands, loads, plots and Strain blocks is all here.

import type { BaseView } from '@age-of-sail/core';
import { memo, nearestFrame, sumBy, type Words } from '@age-of-sail/core/authoring';
import { playerOf } from '../model/look-ups.js';
import type { Load, Ship } from '../model/ship.js';
import type { Player, Side } from '../model/terms.js';
import { windPosition } from '../model/wind.js';
import type { HoldCard } from '../pack/card-schema.js';
import { cardOf } from '../pack/look-ups.js';
import type { Pack } from '../pack/schema.js';
import type { Context, State, View } from '../rules/builders.js';
import { handLimit, holdCard } from '../rules/cards/hand.js';
import { meleePoints } from '../rules/crew/tasks.js';
import type { Messages } from '../rules/index.js';
import type { ShipView } from './schema.js';

const loadSeen = (load: Load): Load =>
  load.faceUp ? load : { stage: load.stage, shot: null, due: load.due, faceUp: false };

const loadsSeen = ({ loads }: Ship): Ship['loads'] => ({
  portFore: loadSeen(loads.portFore),
  portAft: loadSeen(loads.portAft),
  starboardFore: loadSeen(loads.starboardFore),
  starboardAft: loadSeen(loads.starboardAft),
});

/** A maneuver is shown once it is paid for (9.0). */
const plotSeen = ({ plot }: Ship): Ship['plot'] =>
  plot && plot.paid !== plot.cost ? { maneuver: null, cost: null, paid: plot.paid } : plot;

const strainSeen = ({ strain }: Ship): Ship['strain'] =>
  strain && !strain.faceUp ? { block: null, faceUp: false } : strain;

function shipView({ state, pack }: Context, ship: Ship, viewer: Player | null): ShipView {
  const player = playerOf(state, ship.side);
  const isOwn = player === viewer;
  return {
    id: ship.id,
    name: cardOf(pack, ship).name,
    side: ship.side,
    player,
    fate: ship.fate,
    x: ship.x,
    y: ship.y,
    heading: ship.heading,
    position: windPosition(ship.heading, state.wind),
    quality: ship.quality,
    morale: ship.morale,
    sail: ship.sail,
    rigging: ship.rigging,
    crew: ship.crew,
    hull: ship.hull,
    tasks: ship.tasks,
    meleePoints: meleePoints(ship),
    loads: isOwn ? ship.loads : loadsSeen(ship),
    chasersDue: ship.chasersDue,
    onFire: ship.onFire,
    speed: ship.speed,
    activations: ship.activations,
    plot: isOwn ? ship.plot : plotSeen(ship),
    strain: isOwn ? ship.strain : strainSeen(ship),
    noWear: ship.noWear,
    noBackSail: ship.noBackSail,
    irons: ship.irons,
    closeAction: ship.closeAction,
    alsoClose: ship.alsoClose,
    grapple: ship.grapple,
    firedThisTurn: ship.firedThisTurn,
    hitThisTurn: ship.hitThisTurn,
  };
}

function sideView(state: State, side: Side): View['sides'][0] {
  const { name, player, multiplier, bonus, fromBid, hand } = state.sides[side];
  return { name, player, multiplier, bonus, fromBid, handSize: hand.length, handLimit: handLimit(state, side) };
}

function cardView(card: HoldCard, words: Words<Messages>): HoldCard {
  const [title, text] = [words.name('card', card.id), words.name('cardText', card.id)];
  return title === card.title && text === card.text ? card : { ...card, title, text };
}

const cardsInGame = memo((pack: Pack) => sumBy(pack.bridgeDeck.cards, ({ copies }) => copies));

/** This game's own fields of a seat's view. */
export function viewOf(context: Context, player: Player | null, words: Words<Messages>): Omit<View, keyof BaseView> {
  const { state, pack } = context;
  const { sides, discards } = state;
  const top = state.agenda.at(-1);
  const roll = top?.kind === 'byHand' ? nearestFrame(state, 'roll') : top;
  const card = state.agenda.findLast((frame) => frame.kind === 'cardEffects' || frame.kind === 'byHand')?.card;
  return {
    scenario: state.scenario,
    phase: state.phase,
    impulse: state.impulse,
    wind: state.wind,
    initiative: state.initiative,
    smoke: state.smoke,
    discards,
    orders: state.orders,
    attacks: state.attacks,
    melee: state.melee,
    charts: { map: pack.map, arc: pack.arc, panel: pack.panel, ships: state.ships.map((ship) => cardOf(pack, ship)) },
    sides: [sideView(state, 0), sideView(state, 1)],
    ships: state.ships.map((ship) => shipView(context, ship, player)),
    hand: sides.find((side) => side.player === player)?.hand.map((id) => cardView(holdCard(pack, id), words)) ?? [],
    deckSize: cardsInGame(pack) - sides[0].hand.length - sides[1].hand.length - discards.length,
    roll:
      roll?.kind === 'roll'
        ? {
            purpose: roll.roll,
            throws: roll.throws.map((it) => ({ ...it, modifiers: words.explain(it.modifiers) })),
            track: roll.track,
          }
        : null,
    card: card ? { id: card, title: words.name('card', card), text: words.name('cardText', card) } : null,
    standingBid: top?.kind === 'openBid' ? top.standing : null,
  };
}
