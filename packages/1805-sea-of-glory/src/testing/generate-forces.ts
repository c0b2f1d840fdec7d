// Random blocks, ships and admirals for a layout.

import { memo, must } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import type { Scenario } from '../model/scenario.js';
import { type BlockKind, enemyOf, type Side } from '../model/terms.js';
import { portOf, rostersOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { LaidAdmiral, LaidBlock, LaidShip } from './schema.js';

/** Where a block is, in a layout's words. */
export type Where = Pick<LaidBlock, 'hex' | 'off' | 'station' | 'port' | 'track' | 'box'>;

const piecesOf = memo((pack: Pack) => {
  const of = (side: Side) => ({
    ships: [...rostersOf(pack)[side].ships],
    admirals: [...rostersOf(pack)[side].admirals],
    blocks: pack.blocks.list.filter((it) => it.side === side),
  });
  return { british: of('british'), allied: of('allied') };
});

/** The pieces of a layout as they are dealt, none twice and no more ships than are allowed. */
export class Dealer {
  readonly blocks: LaidBlock[] = [];
  readonly ships: LaidShip[] = [];
  readonly admirals: LaidAdmiral[] = [];
  private readonly used = new Set<string>();

  constructor(
    private readonly draw: Draw,
    private readonly pack: Pack,
    private readonly scenario: Scenario,
    /** The ships that may yet be dealt. */
    public room: number,
  ) {
    // A reinforcement's pieces are kept for it, so that the scenario need not be changed.
    for (const { turn, block, ships, ordinary } of scenario.forces) {
      if (turn) for (const id of [...(block ? [block] : []), ...ships, ...ordinary]) this.used.add(id);
    }
  }

  /** A block of a kind with no ships, if one is left. */
  block(side: Side, kind: BlockKind, more: Omit<LaidBlock, 'id'>): string | undefined {
    const id = piecesOf(this.pack)[side].blocks.find((it) => it.kind === kind && !this.used.has(it.id))?.id;
    if (!id) return undefined;
    this.used.add(id);
    this.blocks.push({ id, ...more });
    return id;
  }

  /** A fleet or a convoy, with between `least` and `most` ships. The first is sound unless `hurt` says otherwise. */
  fleet(
    side: Side,
    more: Omit<LaidBlock, 'id'>,
    { kind = 'fleet' as BlockKind, least = 1, most = 6, hurt = 0.3 } = {},
  ): string | undefined {
    const block = this.room >= least ? this.block(side, kind, more) : undefined;
    if (!block) return undefined;
    const count = this.draw.edgy(least, Math.max(least, Math.min(most, this.room - 1)));
    for (let nth = 0; nth < count; nth++) {
      const damage = this.draw.chance(hurt) ? this.draw.between(1, nth === 0 ? 1 : 2) : 0;
      this.ship(side, damage ? { block, damage } : { block });
    }
    if (this.room > 1 && this.draw.chance(0.15)) this.ship(enemyOf(side), { block, status: 'prize' });
    for (let nth = this.draw.edgy(0, 2); nth > 0; nth--) this.admiral(side, { block });
    return block;
  }

  /** Some ships in a port, manned or not, and perhaps an admiral. */
  harbour(side: Side, port: string, least = 1): void {
    for (let nth = 0, count = this.draw.edgy(least, 4); nth < count; nth++) {
      const isLaidUp = nth >= least && portOf(this.pack, port).major && this.draw.chance(0.4);
      this.ship(side, { port, ...(this.draw.chance(0.3) && { damage: 1 }), ...(isLaidUp && { status: 'ordinary' }) });
    }
    if (this.draw.chance(0.4)) this.admiral(side, { port });
  }

  /** One ship of a side's navies, if there is room for her. */
  ship(side: Side, more: Omit<LaidShip, 'id'>): void {
    const id = this.room > 0 ? this.unused(piecesOf(this.pack)[side].ships) : undefined;
    if (!id) return;
    this.room--;
    this.ships.push({ id, ...more });
  }

  private admiral(side: Side, more: Omit<LaidAdmiral, 'id'>): void {
    const id = this.unused(piecesOf(this.pack)[side].admirals);
    if (id && !this.scenario.reserve.includes(id)) this.admirals.push({ id, ...more });
  }

  private unused(ids: readonly string[]): string | undefined {
    const start = this.draw.between(0, ids.length - 1);
    for (let step = 0; step < ids.length; step++) {
      const id = must(ids[(start + step) % ids.length]);
      if (this.used.has(id)) continue;
      this.used.add(id);
      return id;
    }
    return undefined;
  }
}
