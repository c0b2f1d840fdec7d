// The other side's face-down chits and markers, and its notes on the seat.

import { idsOf, must, shuffled } from '@age-of-sail/core/authoring';
import { blocksAt } from '../../model/blocks.js';
import { contactsOf } from '../../model/contacts.js';
import type { Intelligence } from '../../model/pieces.js';
import { isAfloat, isOff, sameWaters } from '../../model/places.js';
import { dateOf } from '../../pack/calendar.js';
import { componentsOf } from '../../pack/components.js';
import { searchReport } from '../../rules/basics/sightings.js';
import { countInPort } from '../../rules/blockade/masts.js';
import type { Frame, State } from '../../rules/builders.js';
import { isAccomplished } from '../../rules/objectives/directives.js';
import type { Drawing } from './berths.js';

/** Deals the other side's objective chits afresh, but for those that have been turned over (21.3). */
export function objectivesFor({ state, pack, owner, random }: Drawing): State['objectives'] {
  if (state.outcome) return state.objectives;
  const chit = owner === 'allied' ? 'napoleon' : 'pitt';
  const isSeen = (area: State['objectives'][number]): boolean =>
    Boolean(state.options.openObjectives && area[`${chit}Taken`]);
  const cup = shuffled(pack.objectives[chit], random);
  for (const { [chit]: value } of state.objectives.filter(isSeen))
    if (value !== null && cup.includes(value)) cup.splice(cup.indexOf(value), 1);
  return state.objectives.map((area) => {
    const isDealt = pack.objectives.areas.some((it) => it.id === area.id && it[chit]);
    return isSeen(area) ? area : { ...area, [chit]: isDealt ? (cup.pop() ?? 0) : null };
  });
}

/** What lies under each Raided? marker. The raids cannot have won the game, or it would have ended (24.3). */
export function sitesFor({ state, random }: Drawing): State['sites'] {
  if (state.outcome) return state.sites;
  const isHidden = ({ marker, invaded }: State['sites'][number]): boolean =>
    marker === 'hidden' || (invaded && marker === 'none');
  const known = state.mustered.length + state.sites.filter((site) => !isHidden(site) && site.raided).length;
  const room = (state.scenario.goals?.needed ?? Number.POSITIVE_INFINITY) - known - 1;
  const hidden = shuffled(
    state.sites.filter(({ marker }) => marker === 'hidden'),
    random,
  );
  const raided = hidden.filter(() => random.below(2) === 0).slice(0, Math.max(0, room));
  return state.sites.map((site) => (isHidden(site) ? { ...site, raided: raided.includes(site) } : site));
}

/** The directive and its cup, of which even the Allies have not seen the discards (21.4.4). */
export function directivesFor(drawing: Drawing): State['directives'] {
  const { state, pack, seat, random } = drawing;
  const { shown, scored } = state.directives;
  const all = state.scenario.rules.directives
    ? idsOf(pack.objectives.directives).filter((id) => !scored.includes(id))
    : [];
  const mayBeDone = state.agenda.some(({ kind }) => kind === 'directive');
  const live = all.filter((id) => mayBeDone || !isAccomplished(drawing, id));
  const held = seat === 'allied' || shown ? state.directives.held : (shuffled(live, random)[0] ?? null);
  return { cup: held ? all.filter((id) => id !== held) : [], held, shown, scored };
}

/** The faces of so many provisions chits, from a cup that lacks those which are face up (5.12). */
function drawFaces({ state, pack, random }: Drawing, count: number): number {
  const left = (face: boolean, all: number): boolean[] =>
    Array(Math.max(0, all - state.provisions.filter((it) => it.shown && it.maySortie === face).length)).fill(face);
  const { maySortie, mayNot } = pack.chits.provisions;
  return shuffled([...left(true, maySortie), ...left(false, mayNot)], random)
    .slice(0, count)
    .filter(Boolean).length;
}

/** The face-down provisions chits. May Sortie is the likelier on a port, the more ships it holds. */
export function provisionsFor(drawing: Drawing): State['provisions'] {
  const { state, random } = drawing;
  const hidden = state.provisions.filter(({ shown }) => !shown);
  const real = hidden
    .map((chit) => ({ chit, worth: random.fraction() * (2 + (state.harbours[chit.port]?.ships.length ?? 0)) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, drawFaces(drawing, hidden.length));
  return state.provisions.map((chit) =>
    chit.shown ? chit : { ...chit, maySortie: real.some((it) => it.chit === chit) },
  );
}

/** The face-down Admiralty events, from those that have not been seen. One that is being judged is seen (5.10). */
export function ordersFor({ state, pack, random }: Drawing): State['orders'] {
  const isSeen = ({ id, shown }: State['orders'][number]): boolean =>
    shown || state.agenda.some((frame) => 'order' in frame && frame.order === id);
  const seen = idsOf([...state.settled, ...state.orders.filter(isSeen)]);
  const cup = shuffled(
    pack.admiralty.list.filter(({ id }) => !seen.includes(id)),
    random,
  ).sort((a, b) => Number(a.inCup) - Number(b.inCup));
  return state.orders.map((order) => {
    const id = isSeen(order) ? order.id : must(cup.pop(), 'An Admiralty event').id;
    const mayBeMet =
      componentsOf(pack).orders.get(id)?.task.kind === 'crossing' && order.due <= dateOf({ state, pack });
    return { ...order, id, met: mayBeMet && random.below(2) === 0 };
  });
}

/** A frame with the Allied secrets in it drawn afresh, to suit the sample's markers. */
export function withAlliedSecrets(drawing: Drawing, frame: Frame): Frame {
  const { held } = drawing.state.directives;
  if (frame.kind === 'directive') return { ...frame, claimable: held !== null && isAccomplished(drawing, held) };
  if (frame.kind !== 'provisions') return frame;
  const count = frame.maySortie + frame.mayNot;
  const maySortie = Math.max(count - drawing.pack.chits.provisions.mayNot, drawFaces(drawing, count));
  return { ...frame, maySortie, mayNot: count - maySortie };
}

/** The other side's notes: it has counted the ports that it lies off, and may have seen any block that is at sea. */
export function notesFor(drawing: Drawing): Intelligence {
  const { state, pack, seat, owner, random } = drawing;
  const theirs = state.blocks[owner];
  const hasMet = state.intelligence[seat].sightings.some(({ report }) => report.frigateCount !== null);
  const masts = idsOf(pack.ports.list)
    .filter((port) => state.holders[port] === seat && theirs.some((it) => it.kind !== 'fog' && isOff(it.place, port)))
    .map((port) => countInPort(drawing, owner, port));
  const sightings = contactsOf(state.blocks[seat]).flatMap(({ place }) => {
    const isInSight =
      theirs.some((it) => sameWaters(it.place, place)) ||
      (place.kind === 'zone' && state.holders[place.port] === owner);
    if (!isAfloat(place) || !(isInSight || hasMet) || random.below(isInSight ? 4 : 2) === 0) return [];
    return { date: dateOf(drawing), place, report: searchReport(pack, blocksAt(state, seat, place)), trail: [place] };
  });
  return state.agenda.some(({ kind }) => kind === 'turn') && state.turn === 1
    ? { masts: [], sightings: [], spied: null }
    : { masts, sightings, spied: null };
}
