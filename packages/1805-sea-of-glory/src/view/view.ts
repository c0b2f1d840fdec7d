// A view is built up from what its seat may know, so that a new field of the state is hidden until it is shown here.

import type { BaseView } from '@age-of-sail/core';
import { memo } from '@age-of-sail/core/authoring';
import { findBlock, NORTH_SEA } from '../model/blocks.js';
import { contactsOf } from '../model/contacts.js';
import type { Intelligence } from '../model/pieces.js';
import type { Battle } from '../model/position.js';
import { canFight, inIdOrder } from '../model/ships.js';
import { enemyOf, type Side } from '../model/terms.js';
import { dateOf } from '../pack/calendar.js';
import { harboursIn } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import { battleFleet } from '../rules/battle/fleets.js';
import { partiesOf } from '../rules/blocks/homeward.js';
import type { Context, State, View } from '../rules/builders.js';
import { stillOpen, sweepers } from '../rules/search/sweep.js';

type Seat = Side | null;

const NO_INTELLIGENCE: Intelligence = { masts: [], sightings: [], spied: null };

function battleView(context: Context, battle: Battle, seat: Seat): View['battle'] {
  const { hex, port, active, gaugeDice, windward, mostRounds, round, combat, hit } = battle;
  const line = (side: Side): NonNullable<View['battle']>['lines'][Side] => {
    const { commander, shaken, dayShift, tactic, sail, left, blocks, size } = battle.lines[side];
    const { ships } = battleFleet(context, side);
    const open = { commander, shaken, dayShift, tactic, sail, left, size };
    if (side === seat) return { ...open, ships, blocks };
    // The line is shown once it is formed, in an order that does not tell its fleets apart (17.9).
    const shown = round > 0 && !battle.statuses ? ships.filter((ship) => canFight(ship) || hit.includes(ship.id)) : [];
    return { ...open, ships: shown.sort(inIdOrder), blocks: [] };
  };
  return {
    hex,
    port,
    active,
    gaugeDice,
    windward,
    mostRounds,
    round,
    combat,
    lines: { british: line('british'), allied: line('allied') },
  };
}

function searchingView({ agenda }: State, seat: Seat): View['searching'] {
  const frame = agenda.at(-1);
  return frame?.kind === 'search' && frame.side === seat ? { place: frame.place, active: frame.active } : null;
}

function formingView({ agenda, picks }: State, seat: Seat): View['forming'] {
  const frame = agenda.at(-1);
  if (frame?.kind === 'naming' && seat === 'british') return { purpose: 'split', port: null, block: frame.block };
  if (!frame || !('side' in frame) || frame.side !== seat) return null;
  if (frame.kind === 'split') return { purpose: 'split', port: null, block: frame.block };
  if (frame.kind === 'escort') return { purpose: 'split', port: null, block: frame.from };
  if (frame.kind === 'muster')
    return { purpose: frame.transfer ? 'transfer' : 'sortie', port: frame.port, block: frame.block };
  const party = frame.kind === 'homeward' ? partiesOf(picks?.[frame.side] ?? []).open : null;
  return party && { purpose: 'sendHome', port: party.port, block: party.block };
}

const harboursOf = memo((pack: Pack) =>
  memo((holders: State['holders']) =>
    memo((harbours: State['harbours']) => {
      const of = (side: Side): View['harbours'] =>
        Object.fromEntries(harboursIn(pack, harbours).filter(([port]) => holders[port] === side));
      return { british: of('british'), allied: of('allied') };
    }),
  ),
);

/** The hidden chits and markers, each with its value only for a seat that may look. The end shows the objectives. */
function chitsView(
  state: State,
  seat: Seat,
): Pick<View, 'provisions' | 'conseil' | 'orders' | 'objectives' | 'sites' | 'directives'> {
  const isOver = state.outcome !== null;
  const isOpen = Boolean(state.options.openObjectives);
  const isAllied = seat === 'allied';
  const { held, shown, scored } = state.directives;
  return {
    provisions: state.provisions.map((chit) => (isAllied || chit.shown ? chit : { ...chit, maySortie: null })),
    conseil: isAllied ? state.conseil : null,
    orders: state.orders.map(({ id, due, shown }) => ({ id: seat === 'british' || shown ? id : null, due, shown })),
    objectives: state.objectives.map((area) => ({
      ...area,
      napoleon: isAllied || isOver || (isOpen && area.napoleonTaken) ? area.napoleon : null,
      pitt: seat === 'british' || isOver || (isOpen && area.pittTaken) ? area.pitt : null,
    })),
    sites: state.sites.map((site) =>
      isAllied || isOver || (site.marker !== 'hidden' && !site.invaded)
        ? site
        : { ...site, raided: site.marker === 'shown' || null },
    ),
    directives: { held: isAllied || shown ? held : null, shown, scored },
  };
}

function sweepsView(context: Context, seat: Seat): View['sweeps'] {
  const { agenda, activation } = context.state;
  const top = agenda.at(-1);
  if (top?.kind !== 'sweep' || activation?.side !== seat) return [];
  return stillOpen(context, top.places).map((place) => ({ place, blocks: sweepers(context, place) }));
}

/** The game's own fields of a seat's view, or with null a spectator's (2.3, 2.5). */
export function viewOf(context: Context, seat: Seat): Omit<View, keyof BaseView> {
  const { state } = context;
  const { activation, battle, blocks } = state;
  const northSea = findBlock(state, 'british', NORTH_SEA);
  const { provisions, conseil, orders, objectives, sites, directives } = chitsView(state, seat);
  return {
    scenario: state.scenario,
    initiative: state.initiative,
    drawn: state.drawn,
    winds: state.winds,
    weather: state.weather,
    holders: state.holders,
    manpower: state.manpower,
    convoys: state.convoys,
    frigatesAway: state.frigatesAway.map(({ returns }) => ({ returns })),
    fever: state.fever,
    barges: state.barges,
    tension: state.tension,
    happened: state.happened,
    flag: state.flag,
    losses: state.losses,
    settled: state.settled,
    mustered: state.mustered,
    date: dateOf(context),
    activation: activation && {
      side: activation.side,
      kind: activation.kind,
      area: activation.area,
      allowance: activation.allowance,
    },
    blocks: seat ? blocks[seat] : [],
    harbours: seat ? harboursOf(context.pack)(state.holders)(state.harbours)[seat] : {},
    contacts: seat ? contactsOf(blocks[enemyOf(seat)]) : [...contactsOf(blocks.british), ...contactsOf(blocks.allied)],
    northSea: northSea ? { ships: northSea.ships, admirals: northSea.admirals } : null,
    intelligence: seat ? state.intelligence[seat] : NO_INTELLIGENCE,
    battle: battle && battleView(context, battle, seat),
    provisions,
    conseil,
    orders,
    objectives,
    sites,
    directives,
    searching: searchingView(state, seat),
    sweeps: sweepsView(context, seat),
    forming: formingView(state, seat),
  };
}
