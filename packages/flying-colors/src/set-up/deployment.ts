// Free deployment, one ship at a time: her bow hex, then her heading (6.1.1, 6.1.2).
import { type Hex, hexKey } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { edgeSchema } from '../actions.js';
import { editShip, isOnMap } from '../fleet/ships.js';
import { seatOf } from '../fleet/sides.js';
import { place } from '../movement/place.js';
import { refusal } from '../refusals.js';
import { seaRoom, terrainAt } from '../sea/chart.js';
import { HEADINGS, type Heading } from '../sea/compass.js';
import { hexesOf } from '../sea/hull.js';
import { type Context, decision, type Frame, type Game, type Position, type Ship } from '../types.js';
import { hexesIn } from './zones.js';

/** The side that enters chooses its edge of the map. */
export const edge = decision('edge', {
  takes: ['chooseEdge'],
  ask: ({ state }, { side }) => ({
    player: seatOf(state, side),
    kind: 'chooseEdge',
    rule: '6.1.1',
    prompt: 'Which edge does your fleet enter by?',
  }),
  offers: (_context, _frame, player) => edgeSchema.options.map((edge) => ({ type: 'chooseEdge', player, edge })),
  answer: (game, { side }, action) => game.next({ kind: 'deployment', side, zone: action.edge, at: null }),
});

const nextShip = (position: Position, side: string): Ship | undefined =>
  position.ships.find((ship) => ship.side === side && ship.status === 'undeployed' && !ship.towedBy);

/** Tells whether a ship fits on free water with her bow in a hex and on a heading. */
function fitter(position: Position, { counter }: Ship): (bow: Hex, heading: Heading) => boolean {
  const { chart } = position.battle;
  const filled = new Set(position.ships.filter(isOnMap).flatMap(hexesOf).map(hexKey));
  const isFree = (hex: Hex): boolean =>
    !filled.has(hexKey(hex)) && seaRoom(chart, hex) >= 0 && terrainAt(chart, hex) !== 'land';
  return (bow, heading) => hexesOf({ bow, heading, counter }).every(isFree);
}

function berths({ state, pack }: Context, { zone }: Frame<'deployment'>, ship: Ship) {
  const fits = fitter(state, ship);
  const hasRoom = (hex: Hex): boolean => HEADINGS.some((heading) => fits(hex, heading));
  return { hexes: hexesIn(state.battle.chart, pack, zone), hasRoom };
}

function setStatus(game: Game, ship: Ship, status: Ship['status']): void {
  for (const id of ship.tows ? [ship.id, ship.tows] : [ship.id]) editShip(game, id).status = status;
}

/** A side places its next ship. */
export const deployment = decision('deployment', {
  takes: ['deploy', 'face'],
  ask(context, frame) {
    const ship = nextShip(context.state, frame.side);
    if (!ship) return null;
    const asking = { player: seatOf(context.state, frame.side), rule: context.state.battle.duel ? '6.1.2' : '6.1.1' };
    if (frame.at) return { ...asking, kind: 'face', prompt: `Which way does ${ship.name} head?` };
    const { hexes, hasRoom } = berths(context, frame, ship);
    return hexes.some(hasRoom) ? { ...asking, kind: 'deploy', prompt: `Where is ${ship.name}'s bow?` } : null;
  },
  offers(context, frame, player) {
    const next = must(nextShip(context.state, frame.side));
    const { at } = frame;
    if (at) {
      const fits = fitter(context.state, next);
      return HEADINGS.filter((heading) => fits(at, heading)).map((heading) => ({
        type: 'face',
        player,
        ship: next.id,
        heading,
      }));
    }
    const { hexes, hasRoom } = berths(context, frame, next);
    return hexes.filter(hasRoom).map((hex) => ({ type: 'deploy', player, ship: next.id, at: hex }));
  },
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_DEPLOY'),
  answer(game, frame, action) {
    if (action.type === 'deploy') return game.next({ ...frame, at: action.at });
    setStatus(game, must(nextShip(game.state, frame.side)), 'afloat');
    place(game, action.ship, { bow: must(frame.at), heading: action.heading }, 'deploy');
    game.next({ ...frame, at: null });
  },
  // On a map that is nearly all land, a ship for which there is no room takes no part.
  otherwise(game, frame) {
    const ship = nextShip(game.state, frame.side);
    if (!ship) return;
    setStatus(game, ship, 'left');
    game.emit({ type: 'leftMap', rule: '6.1.1', ship: ship.id });
    game.next(frame);
  },
});
