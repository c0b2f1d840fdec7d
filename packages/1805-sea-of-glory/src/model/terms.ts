import { idSchema, named, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The two seats. The Allied player commands both the French and the Spanish navy (1.0). */
export const SIDES = ['british', 'allied'] as const;
/** A seat. */
export const sideSchema = named('side', z.enum(SIDES));
/** A seat. */
export type Side = z.infer<typeof sideSchema>;

/** The other seat. */
export const enemyOf = (side: Side): Side => (side === 'british' ? 'allied' : 'british');

/** A navy. */
export const nationSchema = named('nation', z.enum(['british', 'french', 'spanish']));
/** A navy. */
export type Nation = z.infer<typeof nationSchema>;

/** The seat that commands a navy. */
export const sideOf = (nation: Nation): Side => (nation === 'british' ? 'british' : 'allied');

/** A sea area: what one wind chit activates (2.6). */
export const areaSchema = z.enum(['atlantic', 'mediterranean', 'westIndies']);
/** A sea area. */
export type Area = z.infer<typeof areaSchema>;

/** The two charts: Europe and the West Indies inset (2.2). */
export const mapSchema = z.enum(['europe', 'westIndies']);
/** One of the two charts. */
export type MapId = z.infer<typeof mapSchema>;

/** The chart that shows a sea area. */
export const mapOf = (area: Area): MapId => (area === 'westIndies' ? 'westIndies' : 'europe');

/** The six ways out of a flat-topped hex, clockwise. */
export const HEADINGS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;

/** A hex as printed: column and row in Europe (`0204`), letters and row in the West Indies (`AE03`). */
export const hexSchema = z.string().regex(/^(\d\d|[A-Z]{1,2})\d\d$/, 'Expected a hex such as 0204 or AE03');

/** Somewhere to sail for: a port's id, a hex, `canada`, or `closest` for the closest friendly port. */
export const destinationSchema = named('destination', z.union([hexSchema, idSchema]));

/** A position within a patrol zone (13.0). */
export const stationSchema = named('station', z.enum(['inshore', 'loose', 'offStation']));
/** A position within a patrol zone. */
export type Station = z.infer<typeof stationSchema>;

/** An Atlantic transit track (12.0). */
export const trackSchema = named('track', z.enum(['toWestIndies', 'toEurope']));
/** An Atlantic transit track. */
export type TrackId = z.infer<typeof trackSchema>;

/** A season of the turn track. */
export const seasonSchema = z.enum(['winter', 'spring', 'summer', 'autumn']);
/** A season of the turn track. */
export type Season = z.infer<typeof seasonSchema>;

/** How bad the weather is (6.8). */
export const weatherKindSchema = z.enum(['squalls', 'gale', 'storm', 'hurricane']);
/** How bad the weather is. */
export type WeatherKind = z.infer<typeof weatherKindSchema>;

/** What a block stands for (7.0). */
export const blockKindSchema = z.enum(['fleet', 'transport', 'expedition', 'gold', 'frigate', 'fog']);
/** What a block stands for. */
export type BlockKind = z.infer<typeof blockKindSchema>;

/** The five types of combat (17.8). */
export const combatSchema = named(
  'combat',
  z.enum(['runningBattle', 'breakTheLine', 'hotAction', 'witheringFire', 'pellMell']),
);
/** A type of combat. */
export type Combat = z.infer<typeof combatSchema>;

/** How a battle fleet ended its battle (20.1). */
export const statusSchema = z.enum([
  'victorious',
  'draw',
  'withdrew',
  'brokeOff',
  'majorityWrecked',
  'fled',
  'allWrecked',
]);
/** How a battle fleet ended its battle. */
export type Status = z.infer<typeof statusSchema>;

/** The random and calendar events (15.0, 15.1). */
export const happeningSchema = named(
  'happening',
  z.enum([
    'dutchNavy',
    'barham',
    'yellowJack',
    'emperor',
    'spanishSurge',
    'spies',
    'privateers',
    'frenchSurge',
    'illness',
    'stCyr',
    'seaFencibles',
    'napoleonMarches',
    'spanishDraft',
    'rosily',
  ]),
);
/** A random or calendar event. */
export type Happening = z.infer<typeof happeningSchema>;

/** A turn: 1 is Jan I and 36 is Dec III. A return date may lie past the end of the year. */
export const turnSchema = named('date', wholeSchema(1, 200));

/** A number of things, in an event. */
export const countSchema = wholeSchema(0, 100_000);

/** A bounded list of ids. */
export const ids = (max: number) => z.array(idSchema).max(max);

/** The same shape for each side. */
export const bySideSchema = <T extends z.ZodType>(schema: T) =>
  z.strictObject({
    /** For the British. */
    british: schema,
    /** For the Allies. */
    allied: schema,
  });

/** The same shape for each navy. */
export const byNationSchema = <T extends z.ZodType>(schema: T) =>
  z.strictObject({
    /** For the British navy. */
    british: schema,
    /** For the French navy. */
    french: schema,
    /** For the Spanish navy. */
    spanish: schema,
  });

/** The same shape for each sea area. */
export const byAreaSchema = <T extends z.ZodType>(schema: T) =>
  z.strictObject({
    /** For the Atlantic. */
    atlantic: schema,
    /** For the Mediterranean. */
    mediterranean: schema,
    /** For the West Indies. */
    westIndies: schema,
  });

/** The one landfall that is on neither chart (12.3). */
export const CANADA = 'canada';

/** The tactic that every fleet starts with, and the only one open at anchor (17.6, 19.2). */
export const FORM_LINE = 'form-line';

/** The windward tactic that allows breaking off (18.4). */
export const ADMIRALS_WAKE = 'admirals-wake';

/** The leeward tactic of escape (18.4). */
export const GENERAL_WITHDRAWAL = 'general-withdrawal';

/** The marker that keeps the present tactic (17.6). */
export const REPEAT_SAME = 'repeat';
