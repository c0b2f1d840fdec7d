import { capitalised } from '@age-of-sail/core/authoring';
import { countersOf, drawFrom } from '../forces/pools.js';
import { NO_FORCES } from '../forces/schema.js';
import { type Owner, POWERS, type Power } from '../nations.js';
import type { Pack, Port } from '../pack/schema.js';
import type { War } from '../scenarios/schema.js';
import { procedure, type State } from '../types.js';

/** A port's owner at the start of a war (6.2). */
export const openingOwner = (war: War, port: Port): Owner =>
  war.owners?.[port.id] ?? port.owners[war.number - 1] ?? 'destroyed';

/** The nations at war in a year (10.1.1, 10.2.1, 10.3.1, 11.K). */
export const nationsAtWar = (war: War, year: number, spainEarly: boolean): Power[] =>
  POWERS.filter(
    (nation) => (war.navies[nation].enters ?? Number.POSITIVE_INFINITY) <= year || (nation === 'spain' && spainEarly),
  );

/** A port that is razed, English for good or neutral for good stays so through a campaign (6.22, 6.231, 6.232). */
function outlastsWar(port: Port, owner: Owner | undefined): owner is Owner {
  if (port.kind !== 'changeable') return false;
  return (
    owner === 'neutral' ||
    (owner === 'destroyed' && port.razedOnCapture === true) ||
    (owner === 'england' && port.englishForGood === true)
  );
}

/** The table as a war begins: fresh pools, forces, ports and markers (3.7, 10.4, 10.5). */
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
    veterans: [],
    purged: [],
    besieged: [],
    move: null,
    battle: null,
  } satisfies Partial<State>;
}

/** Adds some leaders of the war before to each nation's pool (10.2, 10.3). */
export const beginWar = procedure('beginWar', (game) => {
  const { war, dead } = game.state;
  game.emit({ type: 'warBegan', rule: '10.0', war: war.id, title: war.title });
  for (const nation of POWERS) {
    const retired = countersOf(game.pack).leaders[nation].filter(
      ({ id, wars }) => wars.includes(war.number - 1) && !wars.includes(war.number) && !dead.includes(id),
    );
    const label = `a veteran for the pool of ${capitalised(nation)}`;
    const drawn = drawFrom(
      game,
      retired.map(({ id }) => id),
      war.navies[nation].veterans,
      '10.0',
      label,
    );
    game.edit('veterans').push(...drawn);
  }
  game.next({ kind: 'beginYear' });
});
