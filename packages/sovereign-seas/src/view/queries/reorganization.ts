import { checkSense, idSchema, must, type Path, parseShape, quoted } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Ship } from '../../model/pieces.js';
import type { Components } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';
import { isCommanded } from '../../rules/basics/command.js';
import { nationalPorts } from '../../rules/basics/ports.js';
import {
  freeMarkers,
  type Hull,
  isFriendly,
  isNeutral,
  type Muster,
  type MusterPick,
  musterOf,
} from '../../rules/forces/muster.js';
import { placeFaults } from '../../rules/forces/muster-limits.js';
import type { Action } from '../../rules/index.js';
import type { View } from '../schema.js';
import { ownOf, type Scope } from './scope.js';

/** A whole reorganization, as a player lays it out. */
export interface ReorganizationPlan {
  /** The squadrons, each with its ships in order of battle. One with no ships is a decoy. At set-up `port` is ignored. */
  readonly squadrons: readonly {
    readonly id: string;
    readonly port?: string | null;
    readonly ships: readonly { readonly id: string; readonly leader?: string | null }[];
  }[];
  /** The port for each new ship that is in no squadron, by ship. One that is left out goes to a home port. */
  readonly reserves?: Readonly<Record<string, string>>;
}

/** A reorganization as far as it has got. */
export interface Reorganization {
  /** The squadrons formed. `canSail` is false for one that lacks a leader for every sixteen ships (6.4). */
  readonly squadrons: readonly {
    readonly id: string;
    readonly port: string | null;
    readonly ships: readonly Ship[];
    readonly canSail: boolean;
  }[];
  /** The squadron that is being filled, if any. */
  readonly open: string | null;
  /** The ships in no squadron yet, and where they lie. A new ship has no port. */
  readonly ships: readonly { readonly id: string; readonly damage: number; readonly port: string | null }[];
  /** The leaders aboard no ship yet. */
  readonly leaders: readonly string[];
  /** The unused markers, and the ports in which each can be formed now: none at set-up, when they are placed later. */
  readonly markers: readonly { readonly id: string; readonly ports: readonly string[] }[];
}

/** The side's reorganization after its picks so far, and any further ones. */
export function musterFrom(view: View, pack: Pack, further: readonly MusterPick[] = []): Muster {
  const { side, forces } = ownOf(view);
  return musterOf(pack, view, side, forces, [...view.picks, ...further]);
}

/** Your reorganization after the picks that you have made (5.3). */
export function reorganizationSoFar({ view, pack }: Scope): Reorganization {
  const muster = musterFrom(view, pack);
  return {
    squadrons: muster.formed.map((squadron) => ({ ...squadron, canSail: isCommanded(squadron.ships) })),
    open: muster.open?.id ?? null,
    ships: muster.ships.map(({ id, damage, port }) => ({ id, damage, port })),
    leaders: muster.leaders,
    markers: freeMarkers(muster).map(({ id, nation }) => {
      const placeFault = placeFaults(muster, nation);
      return { id, ports: pack.ports.list.map((port) => port.id).filter((port) => !placeFault(port)) };
    }),
  };
}

const planSchema = z.object({
  squadrons: z
    .array(
      z.object({
        id: idSchema,
        port: idSchema.nullish(),
        ships: z.array(z.object({ id: idSchema, leader: idSchema.nullish() })).max(2000),
      }),
    )
    .max(100),
  reserves: z.record(idSchema, idSchema).optional(),
});

function checkPlan(components: Components, plan: ReorganizationPlan): void {
  const { squadrons, reserves = {} } = parseShape(planSchema, plan, 'plan');
  checkSense('plan', (report) => {
    const check = (kind: Parameters<Components['has']>[0], id: string | null | undefined, ...path: Path) => {
      if (id && !components.has(kind, id)) report(path, `names ${quoted(id)}, which is not a ${kind}`);
    };
    for (const [index, { id, port, ships }] of squadrons.entries()) {
      check('marker', id, 'squadrons', index, 'id');
      check('port', port, 'squadrons', index, 'port');
      for (const [place, ship] of ships.entries()) {
        check('ship', ship.id, 'squadrons', index, 'ships', place, 'id');
        check('leader', ship.leader, 'squadrons', index, 'ships', place, 'leader');
      }
    }
    for (const [ship, port] of Object.entries(reserves)) {
      check('ship', ship, 'reserves', ship);
      check('port', port, 'reserves', ship);
    }
  });
}

function usualBerth(muster: Muster, { port, nation }: Hull): string {
  if (port !== null && isFriendly(muster, port)) return port;
  const ports = nationalPorts(muster.components, muster.politics, nation);
  return must(ports.find(({ kind }) => kind === 'home') ?? ports[0], 'A national port').id;
}

/**
 * The actions that carry out a plan and finish the reorganization, for one call of `applyActions`. They follow any picks
 * already made. The engine judges them: a plan that breaks a rule is refused whole, with the reason.
 */
export function reorganizationActions({ view, pack }: Scope, plan: ReorganizationPlan): readonly Action[] {
  const { player } = ownOf(view);
  const before = musterFrom(view, pack);
  checkPlan(before.components, plan);
  const { open, setUp } = before;
  // Those in neutral ports go first, since they have first call on markers and leaders (6.22).
  const urgency = (port?: string | null) => Number(!setUp && !!port && isNeutral(before, port));
  const picks: MusterPick[] = open ? [{ type: 'closeSquadron', player }] : [];
  for (const { id: squadron, port, ships } of plan.squadrons.toSorted((a, b) => urgency(b.port) - urgency(a.port))) {
    picks.push({ type: 'formSquadron', player, squadron });
    if (port && !setUp) picks.push({ type: 'placeSquadron', player, squadron, port });
    for (const { id: ship, leader } of ships) {
      picks.push({ type: 'addShip', player, ship });
      if (leader) picks.push({ type: 'assignLeader', player, leader, ship });
    }
    picks.push({ type: 'closeSquadron', player });
  }
  const muster = musterFrom(view, pack, picks);
  for (const hull of muster.ships) {
    const wanted = plan.reserves?.[hull.id];
    const needsPort = (hull.port === null || muster.peace) && hull.nation !== 'russia';
    // A berth that cannot be had is still asked for, so that it is refused and not passed over.
    if (needsPort || (wanted !== undefined && wanted !== hull.port))
      picks.push({ type: 'berthShip', player, ship: hull.id, port: wanted ?? usualBerth(muster, hull) });
  }
  return [...picks, { type: 'done', player }];
}
