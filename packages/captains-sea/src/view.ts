// A view is built up from what a seat may know. The secrecy of hands, loads, plots and Strain blocks is all here.
import { memo, type Rules, sumBy } from '@age-of-sail/core/authoring';
import { handLimit, holdCard } from './cards/hand.js';
import { windPosition } from './concepts/wind.js';
import { meleePoints } from './crew/tasks.js';
import { cardOf } from './pack/look-up.js';
import type { Pack } from './pack/schema.js';
import type { Load, Ship } from './ship.js';
import { playerOf } from './sides.js';
import type { Player, Side } from './terms.js';
import type { CaptainsSea, Context, ShipView, State, View } from './types.js';

const loadSeen = (load: Load): Load =>
  load.faceUp ? load : { stage: load.stage, shot: null, due: load.due, faceUp: false };

const loadsSeen = ({ loads }: Ship): Ship['loads'] => ({
  portFore: loadSeen(loads.portFore),
  portAft: loadSeen(loads.portAft),
  starboardFore: loadSeen(loads.starboardFore),
  starboardAft: loadSeen(loads.starboardAft),
});

/** §9.0 A maneuver is shown once it is paid for. */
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

const cardsInGame = memo((pack: Pack) => sumBy(pack.bridgeDeck.cards, ({ copies }) => copies));

/** This game's own fields of a seat's view. */
export const view: Rules<CaptainsSea>['view'] = (context, player) => {
  const { state, pack } = context;
  const { sides, discards } = state;
  const top = state.agenda.at(-1);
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
    hand: sides.find((side) => side.player === player)?.hand.map((id) => holdCard(pack, id)) ?? [],
    deckSize: cardsInGame(pack) - sides[0].hand.length - sides[1].hand.length - discards.length,
    roll: top?.kind === 'roll' ? { purpose: top.roll, throws: top.throws, track: top.track } : null,
    standingBid: top?.kind === 'openBid' ? top.standing : null,
  };
};
