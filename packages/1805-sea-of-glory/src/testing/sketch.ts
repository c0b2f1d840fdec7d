// A shorthand for the layouts of rule tests, in which ships are counted and not named. All are of 74 guns.

import { idsOf, must } from '@age-of-sail/core/authoring';
import type { Place } from '../model/pieces.js';
import { offPort } from '../model/places.js';
import type { Scenario } from '../model/scenario.js';
import type { Nation, Side, TrackId } from '../model/terms.js';
import { portOf } from '../pack/components.js';
import { defaultPack } from '../pack/index.js';
import { campaign } from '../pack/scenarios/campaign.js';
import type { Layout } from './index.js';
import type { LaidAdmiral, LaidBlock, LaidShip } from './schema.js';
import { ownerOf } from './setting.js';

/** What a block or harbour holds. The ships are British or French, but for those counted as Spanish. */
export interface Contents {
  readonly ships?: number;
  readonly damaged?: number;
  readonly wrecked?: number;
  readonly spanish?: number;
  readonly prizes?: number;
  readonly ordinary?: number;
  readonly admirals?: readonly string[];
  readonly bound?: string;
}

/** A layout whose blocks and ports are given by their contents. */
export interface Sketch extends Omit<Layout, 'blocks' | 'scenario'> {
  /** It is played from `date`, with its later reinforcements. Left out, it is the campaign with none. */
  readonly scenario?: Scenario;
  /** Blocks by id. */
  readonly blocks?: Readonly<Record<string, readonly [Place, Contents?]>>;
  readonly ports?: Readonly<Record<string, Contents>>;
}

/** Inshore off a port. */
export const inshore = (port: string): Place => offPort(port, 'inshore');
/** On Loose Blockade off a port. */
export const loose = (port: string): Place => offPort(port, 'loose');
/** Off Station off a port. */
export const offStation = (port: string): Place => offPort(port, 'offStation');
/** A box of a track. */
export const onTrack = (track: TrackId, box: number): Place => ({ kind: 'track', track, box });
/** May Sortie chits on some ports. */
export const maySortie = (...ports: string[]): NonNullable<Layout['provisions']> => ports.map((port) => ({ port }));

function wordsFor(place: Place): Omit<LaidBlock, 'id'> {
  if (place.kind === 'zone') return { off: place.port, station: place.station };
  const { kind: _kind, ...fields } = place;
  return fields;
}

/**
 * The layout for a sketch. Unless that says otherwise, the dice are manual and the next chit is about to be drawn, in
 * spring, with no directive held. Every Napoleon objective is worth 5, and every Pitt objective 10.
 */
export function layoutOf({
  date = 10,
  scenario = { ...campaign, forces: [] },
  blocks = {},
  ports = {},
  ...rest
}: Sketch): Layout {
  const ships = [...(rest.ships ?? [])];
  const admirals: LaidAdmiral[] = [];
  const left = defaultPack.ships.list.filter(({ id, guns }) => guns === 74 && !idsOf(ships).includes(id));
  const fill = (side: Side, where: Pick<LaidShip, 'block' | 'port'>, contents: Contents): void => {
    const [own, other] = side === 'british' ? (['british', 'french'] as const) : (['french', 'british'] as const);
    const add = (nation: Nation, count = 0, more: Omit<LaidShip, 'id'> = {}): void => {
      for (const ship of left.filter((it) => it.nation === nation).slice(0, count)) {
        left.splice(left.indexOf(ship), 1);
        ships.push({ id: ship.id, ...where, ...more });
        count--;
      }
      if (count > 0) throw new Error(`The pack has too few ${nation} 74s.`);
    };
    add(own, contents.ships);
    add('spanish', contents.spanish);
    add(own, contents.damaged, { damage: 1 });
    add(own, contents.wrecked, { damage: 2 });
    add(other, contents.prizes, { status: 'prize' });
    add(own, contents.ordinary, { status: 'ordinary' });
    for (const id of contents.admirals ?? []) admirals.push({ id, ...where });
  };
  const laid = Object.entries(blocks).map(([id, [place, contents = {}]]) => {
    fill(ownerOf(defaultPack, id), { block: id }, contents);
    return { id, ...wordsFor(place), bound: contents.bound };
  });
  for (const [port, contents] of Object.entries(ports))
    fill(must(rest.holders?.[port] ?? portOf(defaultPack, port).holder), { port }, contents);
  return {
    scenario: {
      ...scenario,
      firstTurn: date,
      forces: scenario.forces.filter(({ turn }) => turn !== null && turn > date),
    },
    at: 'drawChit',
    dice: 'manual',
    conseil: scenario.rules.conseil ? ['bantry-bay', 'martinique', 'cadiz', 'naples'] : undefined,
    objectives: (scenario.goals ? [] : defaultPack.objectives.areas).map(({ id }) => ({ id, napoleon: 5, pitt: 10 })),
    directives: { held: null },
    ...rest,
    blocks: laid,
    ships,
    admirals,
  };
}
