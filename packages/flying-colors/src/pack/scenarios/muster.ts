// From a scenario's few lines to the ships and commanders of a game.

import type { Hex } from '@age-of-sail/core';
import { byId, memo, must, type Path, quoted, type Report } from '@age-of-sail/core/authoring';
import { type Heading, stepFrom, turnBy } from '../../model/compass.js';
import { sternOf } from '../../model/hull.js';
import type { Commander, Ship } from '../../model/pieces.js';
import type { Listed } from '../../model/validate.js';
import type { Pack } from '../schema.js';
import type { BatteryEntry, CommanderEntry, Scenario, ShipDetails, ShipEntry, SideEntry } from './schema.js';

const NEITHER = { port: false, starboard: false };

const catalogueOf = memo((pack: Pack) => ({
  ships: byId(pack.register.ships),
  counters: byId(pack.counters),
  grades: byId(pack.commanders.grades),
}));

/** The values on a ship's counter, or `undefined` if the pack has none by that id. */
export function counterFor(pack: Pack, { id, counter }: ShipDetails) {
  const { ships, counters } = catalogueOf(pack);
  return typeof counter === 'object' ? counter : counters.get(counter ?? ships.get(id)?.counter ?? '');
}

/** The values on a commander's counter, or `undefined` if the pack has no such grade. */
export const valuesFor = (pack: Pack, { grade }: Pick<CommanderEntry, 'grade'>) =>
  typeof grade === 'object' ? grade : catalogueOf(pack).grades.get(grade);

/** A ship's nation: as given, or from the pack. */
export const nationFor = (pack: Pack, { id, nation }: Pick<ShipDetails, 'id' | 'nation'>): string | undefined =>
  nation ?? catalogueOf(pack).ships.get(id)?.nation;

/** The entries of a side's lines and single ships. */
export const entriesOf = ({ lines = [], ships = [] }: SideEntry): ShipEntry[] => [
  ...lines.flatMap((line) => line.ships),
  ...ships,
];

/** A side, with the nation of its batteries and of any ship that is given none. */
type Owner = { readonly id: string; readonly nation: string };

/** The nation of a side's ships that are given none: the one that the side is named after, or else one that no ship has. */
export function ownNationOf(
  side: Pick<SideEntry, 'id' | 'audacity'>,
  ships: readonly (string | Pick<ShipDetails, 'id' | 'nation'>)[],
  pack: Pack,
): string {
  // The order of the keys means nothing, so the alphabet settles what is left.
  const nations = Object.keys(side.audacity).sort();
  if (nations.length <= 1) return nations[0] ?? side.id;
  const given = new Set(ships.map((entry) => nationFor(pack, typeof entry === 'string' ? { id: entry } : entry)));
  return nations.find((it) => it === side.id) ?? nations.find((it) => !given.has(it)) ?? must(nations[0]);
}

/** A ship in her starting state, or `null` if the pack lacks her counter. */
export function shipFrom(
  pack: Pack,
  side: Owner,
  entry: ShipDetails,
  bow: Hex,
  heading: Heading,
  towedBy: string | null = null,
): Ship | null {
  const values = counterFor(pack, entry);
  if (!values) return null;
  const { size, oars, points, front, back } = values;
  return {
    id: entry.id,
    name: entry.name ?? catalogueOf(pack).ships.get(entry.id)?.name ?? entry.id,
    nation: nationFor(pack, entry) ?? side.nation,
    side: side.id,
    counter: {
      size,
      oars,
      points,
      front,
      back,
      kind: 'ship',
      swivels: entry.swivels === true || oars || front.rate === 'T',
    },
    status: 'afloat',
    bow,
    heading,
    damaged: entry.damaged ?? false,
    hullHits: entry.hullHits ?? 0,
    riggingHits: entry.riggingHits ?? 0,
    marineHits: entry.marineHits ?? 0,
    fullSail: entry.fullSail === true && !entry.struck,
    onFire: entry.onFire ?? false,
    struck: entry.struck ?? false,
    captured: false,
    retaken: false,
    aground: entry.aground ?? false,
    anchor: entry.anchored ? { end: size === 'large' ? entry.anchored : 'bow', swung: 0 } : null,
    // 4.2: to start at anchor is to use one.
    anchorsUsed: entry.anchored ? 1 : 0,
    halfSpeed: false,
    tows: entry.tows?.id ?? null,
    towedBy,
    fired: NEITHER,
    opened: NEITHER,
    provokedBy: [],
    command: null,
    activated: false,
    marks: [],
  };
}

/** A battery in its starting state. */
export function batteryFrom(pack: Pack, side: Owner, entry: BatteryEntry): Ship | null {
  const { rate = pack.battery.rate, capacity = pack.battery.capacity, points = pack.battery.points } = entry;
  const face = { rate, color: 'none', shape: 'circle', capacity, marines: 1 } as const;
  const counter = { size: 'small', oars: false, points, front: face, back: face } as const;

  const ship = shipFrom(pack, side, { id: entry.id, name: entry.name, counter }, entry.at, 1);
  const kind = entry.floating ? 'floatingBattery' : 'shoreBattery';
  return ship && { ...ship, counter: { ...counter, kind, swivels: false } };
}

function musterSide(pack: Pack, side: SideEntry, root: Path, report: Report): Listed[] {
  const found: Listed[] = [];
  const owner = { id: side.id, nation: ownNationOf(side, entriesOf(side), pack) };
  const add = (path: Path, entry: ShipDetails, bow: Hex, heading: Heading, towedBy: string | null = null): void => {
    const ship = shipFrom(pack, owner, entry, bow, heading, towedBy);
    if (!ship) {
      const missing = entry.counter
        ? `the counter ${quoted(entry.counter)}`
        : `${quoted(entry.id)} and gives her no counter`;
      report(path, `names ${missing}, and the pack has none by that id`);
      return;
    }
    found.push({ ship, path });
    if (entry.tows) add([...path, 'tows'], entry.tows, sternOf(ship), heading, ship.id);
  };
  side.lines?.forEach(({ head, heading, spacing, bearing = turnBy(heading, 3), anchored, ships }, line) => {
    ships.forEach((entry, index) => {
      const details = { anchored, ...(typeof entry === 'string' ? { id: entry } : entry) };
      add([...root, 'lines', line, 'ships', index], details, stepFrom(head, bearing, index * spacing), heading);
    });
  });
  for (const [index, entry] of (side.ships ?? []).entries())
    add([...root, 'ships', index], entry, entry.at, entry.heading);
  for (const [index, entry] of (side.batteries ?? []).entries()) {
    const ship = batteryFrom(pack, owner, entry);
    if (ship) found.push({ ship, path: [...root, 'batteries', index] });
  }
  return found;
}

/** Every ship and battery of a scenario, in its starting place. */
export const musterShips = (scenario: Scenario, pack: Pack, report: Report = () => {}): Listed[] =>
  scenario.sides.flatMap((side, index) => musterSide(pack, side, ['sides', index], report));

/** A side's commanders. Their ids are the side's id and a number, from 1. */
export function musterCommanders({ id: side, commanders = [] }: SideEntry, pack: Pack): Commander[] {
  const highest = Math.max(...commanders.map(({ rank }) => rank));
  const admiral = commanders.find((it) => it.admiral) ?? commanders.find(({ rank }) => rank === highest);
  return commanders.flatMap((entry, index) => {
    const { name, rank, ship, wounded = false } = entry;
    const found = valuesFor(pack, entry);
    if (!found) return [];
    const values = { fit: found.fit, wounded: found.wounded, points: found.points };
    const id = `${side.slice(0, 90)}-${index + 1}`;
    return [{ id, name, side, rank, admiral: entry === admiral, values, ship, wounded, lost: false }];
  });
}
