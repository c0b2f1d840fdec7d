// From a layout to the state between two steps.
import { must } from '@age-of-sail/core/authoring';
import { type Arranging, isRefereeMoment } from '@age-of-sail/core/testing';
import type { SovereignSeas } from '../game.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { State } from '../rules/builders.js';
import type { Options } from '../rules/index.js';
import { inYear } from './calendar.js';
import { battleOf, battlesOf, moveOf } from './encounters.js';
import { checkPlaces, piecesOf } from './forces.js';
import { agendaAt, timingOf } from './moments.js';
import { placesOf } from './places.js';
import type { Layout } from './schema.js';
import { checkCounters, checkIds } from './validate.js';

/** The optional rules without which something in the layout could not be. */
function optionsNeeded(layout: Layout, components: Components): (keyof Options)[] {
  const { at, ships = [], squadrons = [], leaders = [] } = layout;
  const isRussian = (kind: 'ship' | 'leader', id = '') => components.find(kind, id)?.nation === 'russia';
  const isStationed = squadrons.some(({ onStation }) => onStation);
  const needs: Partial<Record<keyof Options, unknown>> = {
    bidding: timingOf(layout).phase === 'bidding' || layout.sidesSwapped,
    battlesElsewhere: isRefereeMoment(at),
    onStation: at === 'station' || isStationed,
    longVoyages: squadrons.some(({ voyages }) => voyages) || ((at === 'wear' || at === 'combine') && !isStationed),
    revolution: leaders.some(({ status }) => status === 'purged'),
    delayedRepair: ships.some(({ sailed }) => sailed),
    northernAlliances: layout.allianceYear,
    nelsonsYearOff: layout.battle?.nelsonNeeds !== undefined,
    boarding: ships.some(({ status, captor, standsForPrize }) => status === 'captured' || captor || standsForPrize),
    permanentSinking: ships.some(({ status }) => status === 'lost'),
    russians:
      ships.some(({ id, leader }) => isRussian('ship', id) || isRussian('leader', leader)) ||
      leaders.some(({ id }) => isRussian('leader', id)),
  };
  return (Object.keys(needs) as (keyof Options)[]).filter((id) => needs[id]);
}

/** The state that a layout describes, before any step is run. */
export function arrange(layout: Layout, { pack, report, start }: Arranging<SovereignSeas>): State {
  const components = componentsOf(pack);
  const needed = optionsNeeded(layout, components);
  for (const id of needed)
    if (layout.options?.[id] === false)
      report(['options', id], 'is off, but the layout has what only that rule brings');
  const scenario = layout.scenario ?? must(pack.scenarios[0]).id;
  const opening = start(scenario, Object.fromEntries(needed.map((id) => [id, true]))) as State;
  const empty = inYear(layout, opening, pack, report);
  if (!checkIds(layout, components, report)) return empty;
  checkCounters(layout, empty, components, report);
  const places = placesOf(layout, empty, components, report);
  checkPlaces(layout, places, empty, components, report);
  const { frigates, score } = layout;
  const state: State = {
    ...empty,
    ...piecesOf(layout, places, empty, components),
    seats: layout.sidesSwapped ? { england: 'europe', europe: 'england' } : empty.seats,
    vp: { england: score?.england ?? 0, europe: score?.europe ?? 0 },
    frigates: { england: frigates?.england ?? [], europe: frigates?.europe ?? [] },
    battles: battlesOf(layout, places, empty, report),
    abandoned: layout.abandoned ?? [],
    besieged: layout.besieged ?? [],
    agenda: agendaAt(layout, empty),
  };
  const context = { state, pack };
  return { ...state, move: moveOf(layout, places, context, report), battle: battleOf(layout, places, context) };
}
