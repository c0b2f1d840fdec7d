// The words for things. An id that the pack does not know is shown as it is.
import { capitalised, listOf, memo } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../blocks/blocks.js';
import { indexOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import type { Band, Place, Report } from '../pieces.js';

/** Each side as an adjective. */
export const SIDE = { british: 'British', allied: 'Allied' } as const;
/** Each side as a noun. */
export const PLAYER = { british: 'The British', allied: 'The Allies' } as const;
/** The positions in a patrol zone. */
export const STATION = { inshore: 'Inshore', loose: 'on Loose Blockade', offStation: 'Off Station' } as const;
/** The sail states. */
export const SAIL = {
  easy: 'under Easy Sail',
  full: 'under Full Sail',
  anchor: 'at anchor',
  weigh: 'weighing anchor',
} as const;
/** The types of combat. */
export const COMBAT = {
  runningBattle: 'Running Battle',
  breakTheLine: 'Break the Line',
  hotAction: 'Hot Action',
  witheringFire: 'Withering Fire',
  pellMell: 'Pell Mell Battle',
} as const;

const OTHER_DESTINATIONS: ReadonlyMap<string, string> = new Map([
  ['closest', 'the closest friendly port'],
  ['canada', 'Canada'],
]);

/** A name that serves in two navies is given its nation. */
const shipNamesOf = memo(({ ships: { list } }: Pack) => {
  const isShared = (name: string): boolean => list.filter((it) => it.name === name).length > 1;
  return new Map(
    list.map(({ id, name, nation }) => [id, isShared(name) ? `the ${capitalised(nation)} ${name}` : name]),
  );
});

/** The names of a pack's things. */
export function namesOf(pack: Pack) {
  const index = indexOf(pack);
  const ship = (id: string): string => shipNamesOf(pack).get(id) ?? id;
  const admiral = (id: string): string => index.admirals.get(id)?.name ?? id;
  const port = (id: string): string => index.ports.get(id)?.title ?? OTHER_DESTINATIONS.get(id) ?? `hex ${id}`;
  const tactics = [...pack.tactics.windward, ...pack.tactics.leeward];
  return {
    ship,
    admiral,
    port,
    ships: (ids: readonly string[]): string => listOf(ids.map(ship)) || 'no ships',
    crew: (ships: readonly string[], admirals: readonly string[]): string =>
      listOf([...admirals.map(admiral), ...ships.map(ship)]),
    block(id: string): string {
      const block = index.blocks.get(id);
      if (!block) return id === NORTH_SEA ? 'the North Sea Fleet' : id;
      return ['frigate', 'fog', 'expedition'].includes(block.kind) ? block.title : `the ${block.title}`;
    },
    /** Where a hex is, by its port if it has one. */
    waters(hex: string): string {
      const title = pack.ports.list.find((it) => it.hex === hex)?.title;
      return title ? `off ${title}` : `in hex ${hex}`;
    },
    zone: (id: string): string => index.zones.get(id)?.title ?? id,
    order: (id: string): string => index.orders.get(id)?.title ?? id,
    area: (id: string): string => pack.objectives.areas.find((area) => area.id === id)?.title ?? id,
    date: (turn: number): string => pack.calendar.turns[turn - 1]?.title ?? 'the next year',
    tactic: (id: string): string => tactics.find((tactic) => tactic.id === id)?.title ?? 'Repeat Same',
    /** A place as a noun. */
    place(place: Place): string {
      if (place.kind === 'sea') return `hex ${place.hex}`;
      if (place.kind === 'port') return `the port of ${port(place.port)}`;
      if (place.kind === 'zone') return `${port(place.port)} (${STATION[place.station].replace('on ', '')})`;
      return place.kind === 'track'
        ? `box ${place.box} of the ${pack.tracks[place.track].title} track`
        : 'the North Sea';
    },
  };
}

/** The names of a pack's things. */
export type Names = ReturnType<typeof namesOf>;

/** A band in words: `16-20 ships`. */
export const bandText = ({ least, most }: Band): string => (most === 0 ? 'no ships' : `${least}-${most} ships`);

/** A report in words. */
export function reportText({ ships, frigates, frigateCount, transport, expedition, gold }: Report): string {
  const counted = frigateCount === 1 ? 'one frigate' : `${frigateCount ?? 'some'} frigates`;
  const extras = [
    frigates && counted,
    transport && 'the Transport',
    expedition && 'an Expedition',
    gold && 'the Spanish Gold',
  ];
  const present = extras.filter((it) => typeof it === 'string');
  return listOf(ships.most === 0 && present.length > 0 ? present : [bandText(ships), ...present]);
}
