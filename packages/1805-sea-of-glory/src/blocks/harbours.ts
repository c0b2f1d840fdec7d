import { idsOf, must } from '@age-of-sail/core/authoring';
import { lookOut } from '../blockade/masts.js';
import { NO_WAY } from '../map/chart.js';
import { chartOf, hexOf, inPort, isMajor, isOff, type Open } from '../map/places.js';
import { reachGoal } from '../objectives/goals.js';
import { takeObjective } from '../objectives/objectives.js';
import type { Block, Company, Harbour, Place, Ship } from '../pieces.js';
import type { Side } from '../terms.js';
import type { Game } from '../types.js';
import { harbourOf, joined, NOBODY } from './blocks.js';
import { editBlock, liftBlock, relocate } from './placing.js';
import { canFight, isWrecked } from './ships.js';

/** Notes what has come into port, and so may not sortie again in this activation (§6.9.3, §9.7). */
function keepAshore(game: Game, ids: readonly string[]): void {
  const { activation } = game.state;
  if (activation) game.edit('activation').ashore = [...new Set([...activation.ashore, ...ids])];
}

/** Sets what lies in a port. Its wrecks go into Ordinary if it has one (§2.6), and without manpower are lost (§24.2). */
export function layUp(game: Game, port: string, harbour: Harbour): void {
  const wrecks = idsOf(harbour.ships.filter(isWrecked));
  const afloat = { ...harbour, ships: harbour.ships.filter(canFight) };
  const harbours = game.edit('harbours');
  if (wrecks.length > 0 && !game.state.scenario.rules.manpower) {
    harbours[port] = afloat;
    game.tell(must(game.state.holders[port]), { type: 'shipsLost', rule: '24.2', ships: wrecks, fate: 'removed' });
  } else if (isMajor(game, port)) {
    const hulks = wrecks.map((id): Ship => ({ id, condition: 'damaged' }));
    harbours[port] = { ...afloat, ordinary: [...harbour.ordinary, ...hulks] };
  } else harbours[port] = harbour;
}

/** Brings a company into harbour. A major port condemns prizes (§20.1). */
export function berth(game: Game, port: string, company: Company): void {
  const major = isMajor(game, port);
  const harbour = harbourOf(game.state, port);
  layUp(game, port, { ...harbour, ...joined(harbour, major ? { ...company, prizes: [] } : company) });
  keepAshore(game, [...idsOf(company.ships), ...company.prizes, ...company.admirals]);
  if (major && company.prizes.length > 0) {
    const condemned = company.prizes.toSorted();
    game.edit('losses', 'prizes').push(...condemned);
    game.emit({ type: 'shipsLost', rule: '20.1', ships: condemned, fate: 'prize', reveals: true });
  }
  // §13.5: a port that was empty has a lookout now.
  if (game.state.activation) lookOut(game, must(game.state.holders[port]), ({ place }) => isOff(place, port));
}

/** Takes a block into port. A fleet's block is free again, and fog, which could never sortie, is gone (§7.8, §11.2). */
export function enterPort(game: Game, block: Block, port: string, rule: string): void {
  const { id, side, kind, ships, prizes, admirals } = block;
  const { gold } = game.pack.blocks;
  const goldIsHome = kind === 'gold' && gold.destinations.includes(port);
  relocate(game, block, inPort(port), rule);
  if (kind === 'fleet' || kind === 'fog' || goldIsHome) liftBlock(game, block);
  else {
    Object.assign(editBlock(game, block), NOBODY, { bound: null, move: null });
    keepAshore(game, [id]);
  }
  berth(game, port, { ships, prizes, admirals });
  if (goldIsHome) {
    game.emit({ type: 'convoyLeft', rule: '7.3', block: id, success: true, reveals: true });
    takeObjective(game, gold.objective, 'napoleon');
  }
  reachGoal(game, side, port, ships.length);
}

/** A side's major port that is nearest by sea. From a track or another chart it is the first in the pack. */
export function nearestMajorPort(open: Open, side: Side, place: Place): string | undefined {
  const chart = chartOf(open);
  const from = hexOf(open, place);
  const distance = (hex: string): number => (from ? chart.distance(from, chart.at(hex)) : NO_WAY);
  return open.pack.ports.list
    .filter(({ id }) => open.state.holders[id] === side && isMajor(open, id) && chart.find(id))
    .toSorted((a, b) => distance(a.hex) - distance(b.hex))[0]?.id;
}
