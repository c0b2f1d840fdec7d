import { type Hex, hexDistance, hexFromOffset } from '@age-of-sail/core';
import { defineRule, memo } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { type Chart, seaRoom, terrainAt } from '../../model/chart.js';
import { stepFrom, turnBy } from '../../model/compass.js';
import type { Pack } from '../../pack/schema.js';

/** An edge of a rectangular map, with compass direction 1 as north. */
export const edgeSchema = z.enum(['north', 'east', 'south', 'west']);
/** An area to deploy in. */
export const zoneSchema = z.enum(['centre', ...edgeSchema.options, 'star', 'A', 'B', 'C', 'D', 'E', 'chase']);
/** An area to deploy in. */
export type Zone = z.infer<typeof zoneSchema>;

const parts = defineRule({
  sections: ['5.1', '6.1.1'],
});

/** The six sides of the duel map, clockwise from the attacker's. */
export const DUEL_AREAS: readonly Zone[] = ['star', 'A', 'B', 'C', 'D', 'E'];

const CENTRE: Hex = { q: 0, r: 0 };

/** Enough for 60 large ships however they are scattered, and still a small offer. */
const LARGEST_ZONE = 400;
/** A zone is looked for in no more than this many columns and rows. */
const WIDEST_SEARCH = 120;

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, index) => from + index);

function duelArea({ maps: { duel } }: Pack, index: number): Hex[] {
  const corner = turnBy(1, index);
  return range(0, duel.areaDepth).flatMap((depth) => {
    const ring = duel.radius - depth;
    const along = range((ring - duel.areaWidth + 1) >> 1, duel.areaWidth);
    return along.map((steps) => stepFrom(stepFrom(CENTRE, corner, ring), turnBy(corner, 2), steps));
  });
}

/** The open water nearest to the middle of the map or to one edge, nearest first. */
function fleetZone(chart: Chart, zone: Zone): Hex[] {
  if (chart.outline.shape !== 'rectangle') return [];
  const span = (size: number, low: Zone, high: Zone): number[] => {
    const count = Math.min(size, WIDEST_SEARCH);
    const first = 0 - (size >> 1);
    return range(zone === low ? first : zone === high ? first + size - count : 0 - (count >> 1), count);
  };
  const rows = span(chart.outline.rows, 'north', 'south');
  const cells = span(chart.outline.columns, 'west', 'east').flatMap((column) =>
    rows.map((row) => {
      const hex = hexFromOffset({ column, row }, 'odd');
      const [across, aside] = zone === 'north' || zone === 'south' ? [row, column] : [column, row];
      const inward = zone === 'north' || zone === 'west' ? across : -across;
      return { hex, far: zone === 'centre' ? hexDistance(hex, CENTRE) : inward * WIDEST_SEARCH + Math.abs(aside) };
    }),
  );
  const open = cells.filter(({ hex }) => seaRoom(chart, hex) >= 0 && terrainAt(chart, hex) === null);
  return open.sort((a, b) => a.far - b.far).map(({ hex }) => hex);
}

const zonesOf = memo((_chart: Chart) => new Map<Zone, readonly Hex[]>());

/** The hexes of a zone in which a bow may be placed. */
export function hexesIn(chart: Chart, pack: Pack, zone: Zone): readonly Hex[] {
  if (zone === 'chase') return [-1, 0, 1].map((steps) => stepFrom(CENTRE, 3, steps));
  const area = DUEL_AREAS.indexOf(zone);
  if (area >= 0) return duelArea(pack, area);
  const known = zonesOf(chart);
  const hexes = known.get(zone) ?? fleetZone(chart, zone).slice(0, LARGEST_ZONE);
  known.set(zone, hexes);
  return hexes;
}

/** The areas in which ships are deployed. */
export const zones = parts.with();
