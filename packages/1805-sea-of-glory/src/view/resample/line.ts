// The other side's battle fleet, as far as it has been shown.

import { sumBy } from '@age-of-sail/core/authoring';
import { NOBODY, NORTH_SEA } from '../../model/blocks.js';
import type { Company } from '../../model/pieces.js';
import { canFight, inIdOrder, mastsOf } from '../../model/ships.js';
import { battleFleet } from '../../rules/battle/fleets.js';
import type { Berth, Drawing } from './berths.js';
import type { Navy } from './ships.js';

const isBeforeReferee = ({ state }: Drawing): boolean => state.agenda.at(-1)?.kind === 'refereeReport';

/** What the seat has been shown of the fleet: its line once that is formed (17.9), and all of it by a referee. */
export function lineShown(drawing: Drawing): Company {
  const { battle, agenda } = drawing.state;
  if (!battle) return NOBODY;
  const { ships, prizes, admirals } = battleFleet(drawing, drawing.owner);
  if (isBeforeReferee(drawing))
    return { ships: ships.toSorted(inIdOrder), prizes: prizes.toSorted(), admirals: admirals.toSorted() };
  // Once the fleets have re-formed, any of its ships may have gone into port unseen (20.5).
  const isFormed = battle.round > 0 && (!battle.statuses || agenda.some(({ kind }) => kind === 'reform'));
  const line = isFormed ? ships.filter((ship) => canFight(ship) || battle.hit.includes(ship.id)) : [];
  return { ...NOBODY, ships: line.sort(inIdOrder) };
}

/** Fills the blocks that are in the battle, to the size that was announced (17.2). */
export function fillLine(drawing: Drawing, navy: Navy, berths: readonly Berth[], shown: Company): void {
  const { state, owner, seat, random } = drawing;
  const { battle } = state;
  const engaged = berths.filter(({ isEngaged }) => isEngaged);
  const fleets = engaged.filter(({ id }) => id !== NORTH_SEA);
  const [first] = fleets;
  if (!battle || !first) return;
  const northSea = engaged.flatMap(({ ships }) => ships.map(({ id }) => id));
  const line = shown.ships.filter(({ id }) => !northSea.includes(id));
  for (const [index, ship] of line.entries()) (fleets[index] ?? first).ships.push(ship);
  first.prizes.push(...shown.prizes);
  const { least, most } = battle.lines[owner].size;
  const isShown = shown.ships.length > 0 || (battle.round > 0 && !battle.statuses);
  // A battle goes straight to the fate rolls only when a fleet is all wrecks (17.2).
  const isHelpless =
    state.agenda.at(-1)?.kind === 'fate' && !battle.windward && battleFleet(drawing, seat).ships.some(canFight);
  const condition = isShown || isHelpless ? 'wrecked' : undefined;
  if (!isShown) navy.dealDamaged(first, battle.hit.slice(0, most));
  for (const berth of fleets) if (berth.ships.length === 0) navy.insist(berth, 1, condition);
  const lost = battle.statuses ? Math.ceil(battle.hit.length / 2) : 0;
  const size = isShown ? (battle.statuses ? 0 : least) : least + random.below(most - least + 1) - lost;
  if (!isBeforeReferee(drawing)) navy.insist(first, Math.max(0, size - sumBy(engaged, mastsOf)), condition);
  for (const berth of fleets) berth.most = mastsOf(berth);
}
