import { must } from '@age-of-sail/core/authoring';
import type { Owner, Power } from '../../model/nations.js';
import type { War } from '../../model/war.js';
import type { Pack, Port } from '../schema.js';
import type { Scenario } from './schema.js';

/** A scenario's wars, in order. */
export const warsIn = (scenario: Scenario, pack: Pack): War[] =>
  scenario.wars.map((war) =>
    typeof war === 'string'
      ? must(
          pack.wars.find(({ id }) => id === war),
          'The war',
        )
      : war,
  );

/** A port's owner at the start of a war (6.2). */
export const openingOwner = (war: War, port: Port): Owner =>
  war.owners?.[port.id] ?? port.owners[war.number - 1] ?? 'destroyed';

/** Whether a nation has a port that it cannot lose, so that its ships always have somewhere to go. */
export const hasSafePort = (pack: Pack, war: War, nation: Power): boolean =>
  pack.ports.list.some((port) => port.kind !== 'changeable' && openingOwner(war, port) === nation);
