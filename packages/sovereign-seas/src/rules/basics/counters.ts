import { defineRule, memo, textSchema } from '@age-of-sail/core/authoring';
import { leaderId, shipId } from '../../model/ids.js';
import { NATIONS, type Nation, nationSchema } from '../../model/nations.js';
import { countSchema } from '../../model/pieces.js';
import type { War } from '../../model/war.js';
import type { Pack } from '../../pack/schema.js';

const parts = defineRule({
  sections: ['3.41', '3.45', '3.48'],
  refusals: {
    /** The side has no such ship to choose here. */
    UNKNOWN_SHIP: { ship: shipId },
    /** The side has no such leader to choose here. */
    UNKNOWN_LEADER: { rule: '3.45', leader: leaderId },
  },
  messages: {
    /** The name of a ship that shares it with one of another navy. */
    namesake: { name: textSchema, nation: nationSchema },
    /** A ship's name with her guns. */
    ratedShip: { name: textSchema, guns: countSchema },
    /** A leader's name with his rating. */
    ratedLeader: { name: textSchema, rating: countSchema },
  },
});

/** The number of the war in which France flies the tricolour (3.48). */
export const REVOLUTIONARY_WAR = 3;

const byNation = <T extends { readonly nation: Nation }>(list: readonly T[]) =>
  Object.fromEntries(NATIONS.map((nation) => [nation, list.filter((it) => it.nation === nation)])) as Record<
    Nation,
    T[]
  >;

/** A pack's counters, by nation. */
export const countersOf = memo((pack: Pack) => ({
  ships: byNation(pack.ships.list),
  leaders: byNation(pack.leaders.list),
}));

/** The flag on the backs of a nation's counters (3.48). */
export function flagOf(war: War, nation: Nation): Exclude<Nation, 'france'> | 'royal-france' | 'revolutionary-france' {
  if (nation !== 'france') return nation;
  return war.number === REVOLUTIONARY_WAR ? 'revolutionary-france' : 'royal-france';
}

/** Ships and leaders. Their printed values are in the pack. */
export const counters = parts.with();
