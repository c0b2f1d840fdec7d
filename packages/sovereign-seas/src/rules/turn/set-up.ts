import { defineRule, idsOf, must, named, type Rules } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { isSetUp } from '../../model/look-ups.js';
import { nationSchema, type Owner, POWERS } from '../../model/nations.js';
import { NO_FORCES } from '../../model/pieces.js';
import { nationsAtWar, type War } from '../../model/war.js';
import { openingOwner, warsIn } from '../../pack/scenarios/look-ups.js';
import type { Pack, Port } from '../../pack/schema.js';
import { countersOf } from '../basics/counters.js';
import { isAtStep } from '../basics/steps.js';
import { eventExtras, invariant, procedure, type State, type Types } from '../builders.js';
import { drawFrom } from '../forces/pools.js';
import { isSpainEarly } from './spanish-entry.js';

const parts = defineRule({
  sections: ['10.0', '10.1', '10.2', '10.2.3', '10.3', '10.3.5', '10.4', '10.5'],
  frames: { beginWar: {} },
  events: {
    /** A war is set up. */
    warBegan: {
      /** The war's id. */
      war: named('war'),
      /** Its name, as the pack or the scenario gives it. */
      title: z.string(),
      extra: {
        /** Whether it is one of the pack's wars, and not a scenario's own. */
        isPrinted: z.boolean(),
      },
    },
  },
  rolls: {
    /** The draw of a leader of the war before, for this war's pool. */
    veteran: { nation: nationSchema },
  },
});

/** A port that is razed, English for good or neutral for good stays so through a campaign (6.22, 6.231, 6.232). */
function outlastsWar(port: Port, owner: Owner | undefined): owner is Owner {
  if (port.kind !== 'changeable') return false;
  return (
    owner === 'neutral' ||
    (owner === 'destroyed' && port.razedOnCapture === true) ||
    (owner === 'england' && port.englishForGood === true)
  );
}

/** The position as a war begins: fresh pools, forces, ports and markers (3.7, 10.4, 10.5). */
export function openingOf(pack: Pack, war: War, spainEarly: boolean, before: State['ports']) {
  const ownerOf = (port: Port): Owner => {
    const owner = before[port.id];
    return outlastsWar(port, owner) ? owner : openingOwner(war, port);
  };
  return {
    war,
    year: war.firstYear,
    active: nationsAtWar(war, war.firstYear, spainEarly),
    ports: Object.fromEntries(pack.ports.list.map((port) => [port.id, ownerOf(port)])),
    control: war.control,
    frigates: { england: [], europe: [] },
    battles: [],
    abandoned: [],
    absent: [],
    losses: [],
    lost: [],
    prizes: [],
    peaceYear: null,
    allianceYear: null,
    forces: { england: NO_FORCES, europe: NO_FORCES },
    sightings: { england: [], europe: [] },
    veterans: [],
    purged: [],
    besieged: [],
    move: null,
    battle: null,
  } satisfies Partial<State>;
}

/** The game's own fields at the start of a scenario, and its first frame. */
export const setUp: Rules<Types>['setUp'] = (scenario, options, pack) => {
  const all = warsIn(scenario, pack);
  const spainEarly = isSpainEarly(options, pack, all);
  return {
    scenario: { id: scenario.id, title: scenario.title },
    phase: options.bidding ? 'bidding' : 'forces',
    seats: { england: 'england', europe: 'europe' },
    vp: { england: 0, europe: 0 },
    dead: [],
    russiansGone: false,
    laterWars: all.slice(1),
    spainEarly,
    ...openingOf(pack, must(all[0]), spainEarly, {}),
    agenda: [{ kind: options.bidding ? 'bidding' : 'beginGame' }],
  };
};

/** A war starts afresh, but for some leaders of the war before, who join each nation's pool (10.2, 10.3). */
export const firstPosition = parts.with(
  procedure('beginWar', {
    place: { phases: ['forces'], next: [] },
    run(game) {
      const { war, dead } = game.state;
      game.emit({ type: 'warBegan', rule: '10.0', war: war.id, title: war.title });
      for (const nation of POWERS) {
        const retired = countersOf(game.pack).leaders[nation].filter(
          ({ id, wars }) => wars.includes(war.number - 1) && !wars.includes(war.number) && !dead.includes(id),
        );
        const drawn = drawFrom(
          game,
          { id: 'veteran', params: { nation } },
          idsOf(retired),
          war.navies[nation].veterans,
        );
        game.edit('veterans').push(...drawn);
      }
      game.next({ kind: 'beginYear' });
    },
  }),
  eventExtras('warBegan', ({ war, title }, _view, pack) => ({
    isPrinted: pack.wars.some((it) => it.id === war && it.title === title),
  })),
  invariant(({ state }, report) => {
    if (!isAtStep(state, 'bidding', 'chooseSide', 'beginGame', 'beginWar')) return;
    if (!isSetUp(state)) report(['year'], "must be the war's first until the war has begun");
    if (state.veterans.length > 0) report(['veterans'], 'must be empty before they are drawn');
  }),
);
