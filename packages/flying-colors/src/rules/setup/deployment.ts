import { type Hex, hexKey, hexSchema } from '@age-of-sail/core';
import { defineRule, must, nearestFrame } from '@age-of-sail/core/authoring';
import { seaRoom, terrainAt } from '../../model/chart.js';
import { HEADINGS, type Heading, headingSchema } from '../../model/compass.js';
import { hexesOf } from '../../model/hull.js';
import { hexField, shipId, sideId } from '../../model/ids.js';
import type { Ship, Side } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isOnMap } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { editShip, refusal } from '../basics/ships.js';
import { type Context, decision, type Frame, type Game, invariant, type State } from '../builders.js';
import { setDown } from '../sea/placing.js';
import { edgeSchema, hexesIn, zoneSchema } from './zones.js';

const parts = defineRule({
  sections: ['6.1.1', '6.1.2'],
  frames: {
    /** The side that enters chooses its edge of the map. */
    edge: { side: sideId },
    /** A side places its next ship. */
    deployment: { side: sideId, zone: zoneSchema, at: hexSchema.nullable() },
  },
  decisions: {
    /** Which edge of the map a fleet enters by. */
    chooseEdge: {},
    /** Where the next ship's bow goes. */
    deploy: { ship: shipId },
    /** Which way the ship that was just placed points. */
    face: { ship: shipId },
  },
  actions: {
    /** Chooses the map edge where the fleet enters. */
    chooseEdge: {
      /** The edge, with direction 1 as north. */
      edge: edgeSchema,
    },
    /** Places a ship's bow. */
    deploy: {
      ship: shipId,
      /** The hex of her bow. */
      at: hexField,
    },
    /** Gives the placed ship her heading. */
    face: { ship: shipId, heading: headingSchema },
  },
  refusals: {
    /** That is not the next ship, or she does not fit there. */
    CANNOT_DEPLOY: { ship: shipId },
  },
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

/** Whether a frame leads to the deployment of a side. */
function deploys({ battle, options }: State, frame: Frame, side: Side): boolean {
  if (frame.kind === 'deployment' || frame.kind === 'edge') return frame.side === side.id;
  if (frame.kind !== 'setUp' || !(battle.duel || options.designYourOwn)) return false;
  return frame.step === 'rolls' || frame.step === 'deployment' || (frame.step === 'defenderArea' && !side.attacker);
}

/** Free deployment, one ship at a time: her bow hex, then her heading. */
export const deployment = parts.with(
  decision('edge', {
    asks: ['chooseEdge'],
    takes: ['chooseEdge'],
    place: { before: ['turn'] },
    ask: ({ state }, { side }) => ({ player: seatOf(state, side), kind: 'chooseEdge' }),
    offers: (_context, _frame, player) => edgeSchema.options.map((edge) => ({ type: 'chooseEdge', player, edge })),
    answer: (game, { side }, action) => game.next({ kind: 'deployment', side, zone: action.edge, at: null }),
  }),
  decision('deployment', {
    asks: ['deploy', 'face'],
    takes: ['deploy', 'face'],
    place: { before: ['turn'] },
    ask(context, frame) {
      const ship = nextShip(context.state, frame.side);
      if (!ship) return null;
      const asking = { player: seatOf(context.state, frame.side), rule: context.state.battle.duel ? '6.1.2' : '6.1.1' };
      if (frame.at) return { ...asking, kind: 'face', params: { ship: ship.id } };
      const { hexes, hasRoom } = berths(context, frame, ship);
      return hexes.some(hasRoom) ? { ...asking, kind: 'deploy', params: { ship: ship.id } } : null;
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
      setDown(game, action.ship, { bow: must(frame.at), heading: action.heading }, 'deploy');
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
  }),
  invariant(({ state }, report) => {
    const { sides, ships, agenda, outcome } = state;
    for (const side of outcome ? [] : sides) {
      const index = ships.findIndex((ship) => ship.side === side.id && ship.status === 'undeployed');
      if (index >= 0 && !(nearestFrame(state, 'setUp') && agenda.some((frame) => deploys(state, frame, side)))) {
        report(['ships', index, 'status'], 'is never deployed');
      }
    }
  }),
);
