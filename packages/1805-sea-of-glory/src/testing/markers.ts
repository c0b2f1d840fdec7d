// A layout's markers and chits, as a state holds them.

import { idsOf, must } from '@age-of-sail/core/authoring';
import { isFleet } from '../model/blocks.js';
import type { Position } from '../model/position.js';
import { chitOf, componentsOf, siteOf } from '../pack/components.js';
import { inOrder } from '../rules/supply/provisions.js';
import type { Blow } from '../rules/weather/weather-damage.js';
import type { Forces } from './forces.js';
import type { Layout } from './schema.js';
import { ownerOf, refuse, type Setting } from './setting.js';
import { isFrom, MOMENTS } from './timings.js';

/** The chits that have been drawn, with the one that is being resolved. */
function drawnIn({ layout, pack, scenario, at, chit }: Setting): readonly string[] {
  const { drawn = [], weather = [] } = layout;
  const { phase } = MOMENTS[at];
  if (chit) return drawn.includes(chit.id) ? drawn : [...drawn, chit.id];
  const kind = phase === 'weather' && (at === 'weatherDamage' || weather.length > 0) ? 'weather' : 'initiative';
  const needed = { setUp: 0, administration: 0, betweenChits: 0, activation: 0, weather: 1, initiative: 1, turnEnd: 2 }[
    phase
  ];
  const ofKind = scenario.chits.filter((id) => chitOf(pack, id).kind === kind);
  const missing = needed - ofKind.filter((id) => drawn.includes(id)).length;
  return [...drawn, ...ofKind.filter((id) => !drawn.includes(id)).slice(0, Math.max(0, missing))];
}

/** The weather that has just struck: the layout's last, with any before it of the same die, or else a storm. */
export function blowIn({ layout, pack, chart, place }: Setting): Blow {
  const { weather = [] } = layout;
  const here = must(chart.find('hex' in place ? place.hex : 'port' in place ? place.port : '')).zone;
  const { zone, kind, severity } = weather.at(-1) ?? { zone: here, kind: 'storm', severity: undefined };
  if (kind === 'squalls') refuse('weather', 'must end with a gale or worse: squalls do no damage');
  const diceOf = (id: string): readonly number[] => must(componentsOf(pack).zones.get(id)).dice;
  const alike = weather.filter(
    (it) => it.kind === kind && it.severity === severity && diceOf(it.zone).some((die) => diceOf(zone).includes(die)),
  );
  return {
    zones: alike.length > 0 ? alike.map((it) => it.zone) : [zone],
    weather: kind,
    severity: severity ?? pack.weather[kind],
  };
}

/** The events of the calendar that have come, and what the layout and they make of manpower and the barges (15.1). */
function eventsIn({ layout, pack, scenario, date, at }: Setting): Pick<Position, 'happened' | 'manpower' | 'barges'> {
  const dated = pack.calendar.turns.slice(0, at === 'newTurn' ? date - 1 : date).flatMap(({ events }) => events);
  const past = scenario.rules.randomEvents ? dated : [];
  const { happened = past.filter((it) => it === 'barham' || it === 'dutchNavy' || it === 'seaFencibles') } = layout;
  const { start, spanishDraft } = pack.manpower;
  const gain = (event: 'barham' | 'dutchNavy' | 'seaFencibles'): number =>
    happened.includes(event) ? pack.events.manpower[event] : 0;
  const { level, surge } = layout.manpower ?? {};
  return {
    happened,
    manpower: {
      level: {
        british: level?.british ?? start.british + gain('barham') + gain('seaFencibles'),
        french: level?.french ?? start.french + gain('dutchNavy'),
        spanish: level?.spanish ?? Math.max(start.spanish, past.includes('spanishDraft') ? spanishDraft : 0),
      },
      surge: { british: surge?.british ?? 0, french: surge?.french ?? 0, spanish: surge?.spanish ?? 0 },
    },
    barges:
      layout.barges ?? (scenario.rules.invasions && !dated.includes('napoleonMarches') ? 'boulogne' : 'withdrawn'),
  };
}

function sitesOf({ layout }: Setting, untouched: Position['sites']): Position['sites'] {
  return untouched.map((site) => {
    const laid = layout.sites?.find(({ id }) => id === site.id);
    if (!laid) return site;
    const { invaded = false, raided = laid.marker === 'shown', marker = raided && !invaded ? 'hidden' : 'none' } = laid;
    return { id: site.id, marker, invaded, raided };
  });
}

function objectivesOf({ layout, pack, scenario }: Setting, sites: Position['sites']): Position['objectives'] {
  const { objectives = [] } = layout;
  const cupOf = (chit: 'napoleon' | 'pitt'): number[] => {
    const cup = [...pack.objectives[chit]];
    for (const { [chit]: value } of objectives)
      if (value !== undefined && cup.includes(value)) cup.splice(cup.indexOf(value), 1);
    return cup;
  };
  const cups = { napoleon: cupOf('napoleon'), pitt: cupOf('pitt') };
  return (scenario.goals ? [] : pack.objectives.areas).map((area) => {
    const laid = objectives.find(({ id }) => id === area.id);
    const dealt = (chit: 'napoleon' | 'pitt'): number | null =>
      area[chit] ? (laid?.[chit] ?? must(cups[chit].shift())) : null;
    const own = sites.filter(({ id }) => siteOf(pack, id).area === area.id);
    const isInvaded = own.some(({ invaded }) => invaded);
    const shown = own.filter(({ marker }) => marker === 'shown').length;
    return {
      id: area.id,
      napoleon: dealt('napoleon'),
      pitt: dealt('pitt'),
      napoleonTaken: laid?.napoleonTaken ?? (area.napoleon && (isInvaded || shown > 0)),
      napoleonLost: laid?.napoleonLost ?? false,
      pittTaken: laid?.pittTaken ?? (area.pitt && (isInvaded || shown >= pack.objectives.raidsForPitt)),
    };
  });
}

function directivesOf({ layout }: Setting, all: readonly string[]): Position['directives'] {
  const { scored = [], shown = false, cup } = layout.directives ?? {};
  const unscored = all.filter((id) => !scored.includes(id));
  const { held = unscored.find((id) => !cup?.includes(id)) ?? null } = layout.directives ?? {};
  return { cup: cup ?? unscored.filter((id) => id !== held), held, shown, scored };
}

function conseilOf({ layout, pack, scenario, chart, date, at }: Setting, { blocks }: Forces): Position['conseil'] {
  const isEmpty = !scenario.rules.conseil || (date === scenario.firstTurn && !isFrom(at, 'drawChit'));
  const markers = idsOf(pack.conseil.markers).filter((id) => chart.find(id));
  const bound = blocks.allied.filter(isFleet).flatMap((block) => markers.find((id) => id === block.bound) ?? []);
  const boxes = scenario.rules.conseil ? [...new Set([...bound, ...(isEmpty ? [] : markers)])] : [];
  return layout.conseil ?? [0, 1, 2, 3].map((box) => boxes[box] ?? null);
}

/** Every marker, where the layout puts it or else where the date and the pieces suggest. */
export function markersOf(setting: Setting, forces: Forces, empty: Position): Partial<Position> {
  const { layout, pack, scenario, date, at, side, port } = setting;
  const { flag, ships = [], admirals = [], blocks = [] } = layout;
  const drawn = drawnIn(setting);
  const winds = { ...scenario.winds };
  for (const id of drawn) {
    const chit = chitOf(pack, id);
    if (chit.kind === 'wind') winds[must(componentsOf(pack).winds.get(chit.wind)).area] = chit.wind;
  }
  const sites = sitesOf(setting, empty.sites);
  const inPlay = idsOf([...forces.blocks.british, ...forces.blocks.allied]);
  const struck = at === 'weatherDamage' ? blowIn(setting) : null;
  const needsChit = at === 'muster' && side === 'allied' && port && setting.chart.find(port)?.map === 'europe';
  const provisions: NonNullable<Layout['provisions']> = layout.provisions ?? (needsChit ? [{ port }] : []);
  const { happened, manpower, barges } = eventsIn(setting);
  return {
    happened,
    manpower,
    barges,
    drawn,
    sites,
    initiative: layout.initiative ?? scenario.initiative,
    winds: {
      atlantic: layout.winds?.atlantic ?? winds.atlantic,
      mediterranean: layout.winds?.mediterranean ?? winds.mediterranean,
      westIndies: layout.winds?.westIndies ?? winds.westIndies,
    },
    weather:
      layout.weather?.map(({ zone, kind }) => ({ zone, kind })) ??
      struck?.zones.map((zone) => ({ zone, kind: struck.weather })) ??
      [],
    holders: setting.holders,
    convoys: layout.convoys ?? scenario.convoys.filter(({ id }) => !inPlay.includes(id)),
    frigatesAway: layout.frigatesAway ?? [],
    fever: layout.fever ?? at === 'fever',
    tension: layout.tension ?? 0,
    flag: {
      reserve: flag?.reserve ?? scenario.reserve.filter((id) => !idsOf(admirals).includes(id)),
      gone: idsOf(admirals.filter(({ lost }) => lost)).sort(),
      victorious: flag?.victorious ?? empty.flag.victorious,
      illnesses: flag?.illnesses ?? Number(Boolean(flag?.recovery)),
      recovery: flag?.recovery ?? null,
    },
    settled: layout.settled ?? [],
    mustered: layout.mustered ?? [],
    firstToMan: scenario.manningOrder.first.filter((id) =>
      ships.some((ship) => ship.id === id && ship.status === 'ordinary'),
    ),
    provisions: inOrder(provisions.map(({ port, maySortie = true, shown = false }) => ({ port, maySortie, shown }))),
    conseil: conseilOf(setting, forces),
    raiders: idsOf(
      blocks.filter(({ id, raided, tried }) => ownerOf(pack, id) === 'allied' && (raided ?? tried?.length)),
    ),
    orders: (layout.orders ?? []).map(
      ({ id, due = date, met = false, shown = due < date || (due === date && isFrom(at, 'provisions')) }) => ({
        id,
        due,
        shown,
        met,
      }),
    ),
    objectives: objectivesOf(setting, sites),
    directives: directivesOf(setting, empty.directives.cup),
  };
}
