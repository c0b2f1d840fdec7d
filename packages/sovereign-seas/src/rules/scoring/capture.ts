import { defineRule, must, reportRepeats, rollSchema, succeeds, sumOf, within } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { leaderId, portId, ratedLeaderId } from '../../model/ids.js';
import { holds, squadronAt } from '../../model/look-ups.js';
import { enemyOf, type Owner, ownerSchema, type Side, sideSchema } from '../../model/nations.js';
import { idsSchema, leadersAboard } from '../../model/pieces.js';
import { type Politics, standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import { openingOwner } from '../../pack/scenarios/look-ups.js';
import type { Port } from '../../pack/schema.js';
import { seniorRating } from '../basics/command.js';
import { announced, tellSide } from '../basics/fog-of-war.js';
import { seizeForcesIn } from '../basics/losses.js';
import { unknownPlace } from '../basics/map.js';
import { sight } from '../basics/sightings.js';
import { type Action, type Cause, type Context, decision, type Frame, type Game, modifier } from '../builders.js';

const parts = defineRule({
  sections: ['6.23', '6.231', '6.232', '6.233'],
  frames: {
    capture: {
      side: sideSchema,
      /** The areas from which it has attacked this year. */
      tried: idsSchema,
    },
  },
  decisions: {
    /** Which port a side attacks next, if any. England makes its attacks, and then Europe. */
    capture: {},
  },
  actions: {
    /** Tries to capture a port, under the senior leader named. */
    attackPort: {
      /** The port that is attacked. */
      port: portId,
      /** The senior leader off the port, whose rating is added. */
      leader: ratedLeaderId,
    },
  },
  events: {
    /** A side attacks a port. */
    portAttacked: {
      /** The side that attacks. */
      side: sideSchema,
      /** The port that is attacked. */
      port: portId,
      /** The attacker's roll, which must beat the port's. */
      attack: rollSchema,
      /** The port's roll. */
      defense: rollSchema,
      /** Whether it falls. */
      captured: z.boolean(),
      /** Who has it afterwards. */
      owner: ownerSchema,
    },
  },
  refusals: {
    /** The port is not the enemy's, or can never change hands. */
    PORT_NOT_CAPTURABLE: { port: portId },
    /** The side has no squadron of two ships and a leader off the port. */
    AREA_NOT_HELD: { port: portId },
    /** The side has attacked from that area already this year. */
    ONE_ATTACK_PER_AREA: { port: portId },
    /** The leader is not the squadron's senior, or one of its equal seniors. */
    NOT_SENIOR: { rule: '3.6', leader: leaderId },
    /** The port that guards this one has not fallen. */
    OTHER_PORT_FIRST: { rule: '6.231', port: portId },
    /** The port cannot be retaken from England. */
    PORT_ENGLISH_FOR_GOOD: { rule: '6.231', port: portId },
    /** England has not held the port's area two years running. */
    SIEGE_TOO_SHORT: { rule: '6.233', port: portId },
  },
  rolls: {
    /** A port's roll against an attack. */
    portDefense: { port: portId },
    /** The roll to take a port. */
    portAttack: { port: portId },
  },
  modifiers: {
    /** The port's rating. */
    port: {},
  },
});

/** Why a side may not attack a port, by what both sides know. */
export function targetFault(politics: Politics, side: Side, port: Port): Cause | null {
  if (port.kind !== 'changeable' || standing(politics, port.id, side) !== 'hostile') return 'PORT_NOT_CAPTURABLE';
  if (side === 'europe') return port.englishForGood ? 'PORT_ENGLISH_FOR_GOOD' : null;
  const guard = port.fallsAfter === undefined ? 'destroyed' : politics.ports[port.fallsAfter];
  return guard === 'destroyed' || guard === 'england' ? null : 'OTHER_PORT_FIRST';
}

/** The ports off which a side has a marker, and which it could attack if that marker were strong enough. */
function targets({ state, pack }: Context, side: Side, tried: readonly string[]): Port[] {
  return pack.ports.list.filter(
    (port) => !targetFault(state, side, port) && !tried.includes(port.area) && squadronAt(state, side, port.area),
  );
}

/** The equally senior leaders off a port, of whom the owner names one (3.6). */
function seniors({ state, pack }: Context, side: Side, port: Port): string[] {
  const components = componentsOf(pack);
  const ships = squadronAt(state, side, port.area)?.ships ?? [];
  return leadersAboard(ships).filter((leader) => components.leader(leader).rating === seniorRating(components, ships));
}

function strengthFault(context: Context, side: Side, port: Port): Cause | null {
  const { state } = context;
  if (!holds(state, side, port.area) || seniors(context, side, port).length === 0) return 'AREA_NOT_HELD';
  const isBesieged = state.besieged.includes(port.area) && !state.abandoned.includes(port.area);
  return side === 'england' && port.twoYearSiege && !isBesieged ? 'SIEGE_TOO_SHORT' : null;
}

function attackFault(context: Context, { side, tried }: Frame<'capture'>, id: string): Cause {
  const port = componentsOf(context.pack).port(id);
  const repeated = tried.includes(port.area) ? 'ONE_ATTACK_PER_AREA' : null;
  return targetFault(context.state, side, port) ?? repeated ?? strengthFault(context, side, port) ?? 'NOT_SENIOR';
}

/** The areas in which England has now kept up a year's siege (6.233). */
export const besiegedAreas = ({ state, pack }: Context): string[] =>
  pack.ports.list
    .filter((port) => port.twoYearSiege && holds(state, 'england', port.area) && !state.abandoned.includes(port.area))
    .map(({ area }) => area);

/** England razes Louisburg (6.232). Europe restores a port to its first owner, or else to the senior leader's nation. */
function newOwner({ state, pack }: Context, side: Side, port: Port, leader: string): Owner {
  if (side === 'england') return port.razedOnCapture ? 'destroyed' : 'england';
  const first = openingOwner(state.war, port);
  return (
    state.active.find((nation) => nation !== 'england' && nation === first) ??
    must(state.active.find((nation) => nation === componentsOf(pack).leader(leader).nation))
  );
}

function attack(game: Game, side: Side, { port: id, leader }: Action<'attackPort'>): void {
  const components = componentsOf(game.pack);
  const port = components.port(id);
  const defense = game.roll({
    id: 'portDefense',
    params: { port: id },
    die: 'd6',
    modifiers: [modifier('port', port.rating)],
  });
  const hidden = [modifier('seniorLeader', components.leader(leader).rating)];
  const roll = game.roll({
    id: 'portAttack',
    params: { port: id },
    die: 'd6',
    modifiers: hidden,
    atLeast: defense.total + 1,
  });
  const captured = succeeds(roll);
  const owner = captured ? newOwner(game, side, port, leader) : must(game.state.ports[id]);
  const event = { type: 'portAttacked', rule: '6.23', side, port: id, defense, captured, owner } as const;
  tellSide(game, side, { ...event, attack: roll }, { ...event, attack: announced(game, roll, hidden) });
  sight(game, side, must(squadronAt(game.state, side, port.area)).token, { rating: sumOf(hidden), fewest: 2 });
  if (!captured) return;
  game.edit('ports')[id] = owner;
  seizeForcesIn(game, enemyOf(side), (it) => it === id, '6.23');
}

function finish(game: Game, side: Side): void {
  game.next(side === 'england' ? { kind: 'capture', side: 'europe', tried: [] } : { kind: 'score' });
}

/** Each side, England first, may attack one port from each area that it holds. A decoy's owner is asked as well. */
export const capture = parts.with(
  decision('capture', {
    asks: ['capture'],
    takes: ['attackPort', 'done'],
    place: { phases: ['scoring'], next: [] },
    validate: (_context, { tried }, report) => reportRepeats(tried, within(report, 'tried'), 'area'),
    ask: (context, { side, tried }) =>
      targets(context, side, tried).length > 0 ? { player: context.state.seats[side], kind: 'capture' } : null,
    offers: (context, { side, tried }, player) => [
      ...targets(context, side, tried)
        .filter((port) => !strengthFault(context, side, port))
        .flatMap((port) =>
          seniors(context, side, port).map(
            (leader) => ({ type: 'attackPort', player, port: port.id, leader }) as const,
          ),
        ),
      { type: 'done', player },
    ],
    refuse: (context, frame, action) =>
      action.type === 'done' ? null : (unknownPlace(context, action) ?? attackFault(context, frame, action.port)),
    answer(game, frame, action) {
      if (action.type === 'done') {
        finish(game, frame.side);
        return;
      }
      attack(game, frame.side, action);
      game.next({ ...frame, tried: [...frame.tried, componentsOf(game.pack).port(action.port).area] });
    },
    otherwise: (game, { side }) => finish(game, side),
  }),
);
