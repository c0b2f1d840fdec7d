// Builds small positions for rule tests, from ships of 74 guns.
import { must } from '@age-of-sail/core/authoring';
import { NORTH_SEA, newBlock } from '../blocks/blocks.js';
import { engine } from '../engine.js';
import { defaultPack as pack } from '../pack/index.js';
import type { Block, Harbour, Place, Ship } from '../pieces.js';
import { campaign } from '../scenarios/campaign.js';
import type { Scenario } from '../scenarios/schema.js';
import { emptyMap } from '../set-up/first-position.js';
import type { State } from '../state.js';
import type { Nation, Side } from '../terms.js';
import type { Frame } from '../types.js';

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

/** A position. Whatever is left out is as in an empty campaign in spring, with the next chit about to be drawn. */
export interface Layout extends Partial<Omit<State, 'blocks' | 'harbours' | 'scenario'>> {
  readonly date?: number;
  readonly scenario?: Scenario;
  /** Blocks by id, which says what kind each is and whose. */
  readonly blocks?: Readonly<Record<string, readonly [Place, Contents?]>>;
  readonly ports?: Readonly<Record<string, Contents>>;
}

function dockyard() {
  const left = pack.ships.list.filter(({ guns }) => guns === 74);
  const take = (nation: Nation, count = 0, condition: Ship['condition'] = 'sound'): Ship[] =>
    Array.from({ length: count }, () => {
      const index = left.findIndex((ship) => ship.nation === nation);
      return { id: must(index < 0 ? undefined : left.splice(index, 1)[0], `Another ${nation} 74`).id, condition };
    });
  return (side: Side, contents: Contents = {}): Harbour => {
    const [own, other] = side === 'british' ? (['british', 'french'] as const) : (['french', 'british'] as const);
    return {
      ships: [
        ...take(own, contents.ships),
        ...take('spanish', contents.spanish),
        ...take(own, contents.damaged, 'damaged'),
        ...take(own, contents.wrecked, 'wrecked'),
      ],
      prizes: take(other, contents.prizes).map(({ id }) => id),
      ordinary: take(own, contents.ordinary),
      admirals: contents.admirals ?? [],
    };
  };
}

const FIRST: readonly Frame[] = [{ kind: 'drawChit' }];

/** The state for a layout, with manual dice. Every Napoleon objective is worth 5, and every Pitt objective 10. */
export function position({ date = 10, scenario: base = campaign, blocks = {}, ports = {}, ...rest }: Layout): State {
  const scenario = {
    ...base,
    firstTurn: date,
    forces: base.forces.filter(({ turn }) => turn !== null && turn > date && base !== campaign),
  };
  const empty = { ...engine.createGame({ scenario: 'trafalgar', seed: '' }), ...emptyMap(scenario, pack), events: [] };
  const holders = { ...empty.holders, ...rest.holders };
  const fill = dockyard();
  const placed = Object.entries(blocks).map(([id, [place, contents]]): Block => {
    const { side, kind } =
      id === NORTH_SEA
        ? ({ side: 'british', kind: 'fleet' } as const)
        : must(
            pack.blocks.list.find((it) => it.id === id),
            id,
          );
    return { ...newBlock(id, side, kind, place, fill(side, contents)), bound: contents?.bound ?? null };
  });
  const harbours = Object.entries(ports).map(([port, contents]) => [port, fill(must(holders[port]), contents)]);
  const areas = scenario.goals ? [] : pack.objectives.areas;
  return {
    ...empty,
    convoys: empty.convoys.filter(({ id }) => !(id in blocks)),
    conseil: scenario.rules.conseil ? ['bantry-bay', 'martinique', 'cadiz', 'naples'] : empty.conseil,
    objectives: areas.map(({ id, napoleon, pitt }) => ({
      id,
      napoleon: napoleon ? 5 : null,
      pitt: pitt ? 10 : null,
      napoleonTaken: false,
      napoleonLost: false,
      pittTaken: false,
    })),
    agenda: FIRST,
    dice: { mode: 'manual', waiting: { action: null, results: [] } },
    ...rest,
    holders,
    blocks: {
      british: placed.filter(({ side }) => side === 'british'),
      allied: placed.filter(({ side }) => side === 'allied'),
    },
    harbours: { ...empty.harbours, ...Object.fromEntries(harbours) },
  };
}
