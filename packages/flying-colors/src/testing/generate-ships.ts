// Generated fleets: a few ships of every kind, in one another's way and often near their limits.
import { byId, type Editable, memo } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import { BROADSIDES, endSchema, HEADINGS, stepFrom, turnBy } from '../model/compass.js';
import { gapBetween, type Hull, isLarge, type Pose, sternOf } from '../model/hull.js';
import { DISMASTED } from '../model/ships.js';
import type { Pack } from '../pack/schema.js';
import type { Layout, ShipLayout } from './schema.js';

/** A generated ship, with what the rest of the generator needs to know of her. */
export interface Drawn {
  readonly entry: Editable<ShipLayout> & { readonly side: string };
  readonly hull: Hull;
  readonly values: Pack['counters'][number];
}

const choicesIn = memo((pack: Pack) => ({
  classes: byId(pack.counters),
  british: pack.register.ships.filter(({ nation }) => nation === 'british'),
  others: pack.register.ships.filter(({ nation }) => nation !== 'british'),
  small: pack.counters.filter(({ size }) => size === 'small'),
  tiny: pack.counters.filter(({ size, front }) => size === 'small' && (front.rate === 'G' || front.rate === 'T')),
}));

/** Where another ship might lie: on a beam or a rake line of one that is there, across her path, or just nearby. */
function poseNear(draw: Draw, { bow, heading }: Hull): Pose {
  const kind = draw.weighted({ beam: 4, rake: 2, path: 2, near: 2 });
  const range = draw.pick([1, 1, 1, 2, 2, 3, 5]);
  if (kind === 'beam')
    return {
      bow: stepFrom(bow, turnBy(heading, draw.pick([1, 2, 4, 5])), range),
      heading: turnBy(heading, draw.pick([0, 0, 3, 1])),
    };
  if (kind === 'rake')
    return {
      bow: stepFrom(bow, heading, draw.pick([range, -range - 1])),
      heading: turnBy(heading, draw.pick([1, 2, 4, 5])),
    };
  if (kind === 'path') return { bow: stepFrom(bow, heading, draw.between(1, 3)), heading: draw.pick(HEADINGS) };
  return { bow: { q: bow.q + draw.between(-5, 5), r: bow.r + draw.between(-5, 5) }, heading: draw.pick(HEADINGS) };
}

function wear(draw: Draw, { entry, values }: Drawn): void {
  if (draw.chance(0.3)) entry.damaged = true;
  const most = entry.damaged ? values.back.capacity : values.front.capacity - 1;
  if (draw.chance(0.55)) entry.hullHits = draw.edgy(0, most);
  if (draw.chance(0.4))
    entry.riggingHits = draw.pick([draw.between(1, 5), draw.edgy(0, DISMASTED), DISMASTED - 1, DISMASTED]);
  if (draw.chance(0.2)) entry.marineHits = draw.edgy(0, values.front.marines);
  if (draw.chance(0.12)) entry.onFire = true;
  if (draw.chance(0.15)) entry.fired = draw.some(BROADSIDES, draw.between(1, 2));
  const canBear = !entry.damaged && (entry.riggingHits ?? 0) < 6 && !values.oars;
  const state = draw.weighted({
    plain: 28,
    fullSail: canBear ? 6 : 0,
    anchored: 4,
    struck: 2,
    captured: 2,
    aground: 1,
  });
  if (state === 'anchored') entry.anchored = draw.pick(endSchema.options);
  else if (state !== 'plain') entry[state] = true;
}

/** Draws up to `count` ships for two sides, the first two of them enemies. A tow counts as one. */
export function drawShips(draw: Draw, pack: Pack, sides: readonly string[], count: number, isWorn: boolean): Drawn[] {
  const { classes, british, others, small, tiny } = choicesIn(pack);
  const drawn: Drawn[] = [];
  for (let tries = 0; drawn.length < count && tries < 4 * count; tries++) {
    const index = drawn.length < 2 ? drawn.length : draw.between(0, 1);
    const side = sides[index] as string;
    const navy = index === 0 ? british : others;
    const named = navy.length === 0 || (small.length > 0 && draw.chance(0.25)) ? undefined : draw.pick(navy);
    const values = classes.get(named?.counter ?? '') ?? draw.pick(small.length > 0 ? small : pack.counters);
    const pose = drawn[0]
      ? poseNear(draw, draw.pick(drawn).hull)
      : { bow: { q: 0, r: 0 }, heading: draw.pick(HEADINGS) };
    const hull = { bow: pose.bow, heading: pose.heading, counter: values };
    const id = named?.id ?? `${values.id}-${drawn.length + 1}`;
    if (drawn.some((other) => other.entry.id === id || gapBetween(hull, other.hull) === 0)) continue;

    const ship: Drawn = {
      entry: { id, ...(!named && { counter: values.id }), side, at: hull.bow, heading: hull.heading },
      hull,
      values,
    };
    if (isWorn) wear(draw, ship);
    drawn.push(ship);
    const { entry } = ship;
    if (
      drawn.length > 1 &&
      drawn.length < count &&
      tiny.length > 0 &&
      isLarge(hull) &&
      !entry.fullSail &&
      draw.chance(0.12)
    ) {
      const tow = draw.pick(tiny);
      const towed = { id: `${tow.id}-${drawn.length + 1}`, counter: tow.id, side, towedBy: id };
      drawn.push({ entry: towed, hull: { bow: sternOf(hull), heading: hull.heading, counter: tow }, values: tow });
    }
  }
  return drawn;
}

/** Fouls or grapples some of the ships that lie side by side. */
export function drawLinks(draw: Draw, drawn: readonly Drawn[], chance: number): NonNullable<Layout['links']> {
  return drawn.flatMap((one, index) =>
    drawn.slice(0, index).flatMap((other) => {
      if (gapBetween(one.hull, other.hull) !== 1 || one.entry.status || other.entry.status || !draw.chance(chance))
        return [];
      const kind = one.entry.side !== other.entry.side && draw.chance(0.75) ? 'grappled' : 'fouled';
      return [{ ships: [other.entry.id, one.entry.id], kind } as const];
    }),
  );
}
