import { named } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The two sides, England first as in most sequences. A seat is named after its usual side. */
export const SIDES = ['england', 'europe'] as const;
/** A side. */
export const sideSchema = named('side', z.enum(SIDES));
/** England or the European Powers. */
export type Side = z.infer<typeof sideSchema>;
/** A seat. */
export const playerSchema = named('seat', z.enum(SIDES));
/** A seat. It plays the side of its name unless sides are bid for (11.E). */
export type Player = Side;

/** The nations that have ports, squadron markers and forces of their own. */
export const POWERS = ['england', 'france', 'spain', 'netherlands'] as const;
/** A nation with ports of its own. */
export const powerSchema = named('nation', z.enum(POWERS));
/** A nation with ports of its own. */
export type Power = z.infer<typeof powerSchema>;

/** Every nation that has counters. The Russians sail only with England (11.O). */
export const NATIONS = [...POWERS, 'russia'] as const;
/** A nation. */
export const nationSchema = named('nation', z.enum(NATIONS));
/** The nation of a counter. */
export type Nation = z.infer<typeof nationSchema>;

/** Who has a port. */
export const ownerSchema = named('nation', z.enum([...POWERS, 'neutral', 'destroyed']));
/** Who has a port. */
export type Owner = z.infer<typeof ownerSchema>;

/** The side that a nation fights for (3.6). */
export const sideOfNation = (nation: Nation): Side =>
  nation === 'england' || nation === 'russia' ? 'england' : 'europe';

/** The other side. */
export const enemyOf = (side: Side): Side => (side === 'england' ? 'europe' : 'england');

/** A record with one value for each side. */
export const bySide = <T>(make: (side: Side) => T): Record<Side, T> => ({
  england: make('england'),
  europe: make('europe'),
});

/** The schema of a record with one value for each side. */
export const bySideSchema = <T extends z.ZodType>(value: T) =>
  z.strictObject({
    /** England's. */
    england: value,
    /** Europe's. */
    europe: value,
  });
