import { idSchema, idsOf, parseShape } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { type Block, type Commander, type Report, reportSchema, shipsSchema } from '../../model/pieces.js';
import { ids, type Side, sideSchema } from '../../model/terms.js';
import { componentsOf, firepowerOf, rostersOf } from '../../pack/components.js';
import { commanderOf } from '../../rules/admirals/command.js';
import { shipsToWatch } from '../../rules/blockade/duty.js';
import { contextOf, insistKnown, type Scope, type ScopeOfPack } from './scope.js';

const fleetSchema = z.object({ ships: shipsSchema, admirals: ids(40) });

/** What some ships and admirals amount to. */
export interface Strength {
  /** The sum of their attack values (18.1). */
  readonly firepower: number;
  /** Who commands them (8.2). */
  readonly commander: Commander;
}

/** The firepower and commander of a block, a harbour or any other ships and admirals of one side (8.2, 18.1). */
export function strengthOf({ pack }: ScopeOfPack, side: Side, fleet: Pick<Block, 'ships' | 'admirals'>): Strength {
  const roster = rostersOf(pack)[parseShape(sideSchema, side, 'side')];
  const { ships, admirals } = parseShape(fleetSchema, fleet, 'fleet');
  insistKnown('fleet.ships', idsOf(ships), roster.ships, 'a ship of that side');
  insistKnown('fleet.admirals', admirals, roster.admirals, 'an admiral of that side');
  return { firepower: firepowerOf(pack, ships), commander: commanderOf(pack, side, fleet) };
}

/** A report in words. */
export const describeReport = ({ words }: ScopeOfPack, seen: Report): string =>
  words.say('message.report', { report: parseShape(reportSchema, seen, 'report') });

/** The undamaged ships that the British must keep off a port, by their view's last count of its masts (13.3). */
export function blockadeMinimum(scope: Scope, port: string): number {
  insistKnown('port', parseShape(idSchema, port, 'port'), componentsOf(scope.pack).ports.keys(), 'a port');
  return shipsToWatch(contextOf(scope), scope.view.intelligence, port);
}
