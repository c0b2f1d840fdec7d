// What each card can be played for (appendix), and how long the effect lasts.
import * as z from 'zod';

/** Until the next roll, the end of the command's activation, the next choice of cards, or the end of the turn. */
export type Lasting = 'roll' | 'command' | 'round' | 'turn';

const use = (card: number | null, title: string, lasts: Lasting | null = null) => ({ card, title, lasts });

/** Every use of a card other than for initiative. A load is on whichever cards the pack says. */
export const CARD_USES = {
  actingCommodore: use(1, 'To Rule the Wave, for an acting commodore', 'turn'),
  rakeBonus: use(1, 'To Rule the Wave, for a better rake', 'roll'),
  repeaters: use(2, 'Repeaters', 'turn'),
  reload: use(2, 'Repeaters, to reload a broadside'),
  localBreezes: use(3, 'Local Breezes', 'turn'),
  tackInSuccession: use(4, 'Tack in Succession', 'command'),
  miscommunication: use(5, 'Miscommunication'),
  fogOfWar: use(6, 'Fog of War', 'roll'),
  closeRangeFire: use(7, 'Close Range Fire', 'command'),
  criticalHit: use(8, 'Critical Hit', 'roll'),
  fireAsSheBears: use(9, 'Fire As She Bears'),
  transferTheFlag: use(10, 'Transfer the Flag', 'roll'),
  rerollDeath: use(10, "Transfer the Flag, to roll again for a commander's life", 'roll'),
  carpentersMates: use(11, "Carpenter's Mates"),
  riggingRepairs: use(12, 'Rigging Repairs'),
  dontGiveUpTheShip: use(13, "Don't Give Up the Ship", 'roll'),
  followMeWhoCan: use(14, 'Follow Me Who Can', 'roll'),
  repelBoarders: use(15, 'Repel Boarders', 'roll'),
  grapeShot: use(16, 'Grape Shot', 'roll'),
  fireWhenReady: use(17, 'Fire When Ready', 'turn'),
  hardOver: use(18, 'Hard Over', 'roll'),
  ordersFromTheAdmiral: use(19, 'Orders from the Admiral', 'turn'),
  ignoreWear: use(19, "Orders from the Admiral, to ignore the card's wear requirement", 'round'),
  ignoreTack: use(19, "Orders from the Admiral, to ignore the card's tacking modifier", 'round'),
  ignoreSpeed: use(19, "Orders from the Admiral, to ignore the card's speed adjustment", 'round'),
  ignoreFire: use(19, "Orders from the Admiral, to ignore the card's firing modifier", 'round'),
  ignoreCommandCheck: use(19, "Orders from the Admiral, to ignore the card's command modifier", 'round'),
  excellenceAloft: use(20, 'Excellence Aloft', 'roll'),
  expertTopmen: use(21, 'Expert Topmen'),
  masterHelmsman: use(22, 'Master Helmsman', 'turn'),
  masterGunner: use(23, 'Master Gunner', 'turn'),
  fireOnTheRoll: use(24, 'Fire on the Roll', 'roll'),
  gunneryAccident: use(25, 'Gunnery Accident', 'roll'),
  denseSmoke: use(26, 'Dense Smoke', 'roll'),
  blindEye: use(27, 'Blind Eye to Danger', 'roll'),
  seizeInitiative: use(27, 'Blind Eye to Danger, to seize the initiative', 'round'),
  chainShot: use(null, 'chain shot', 'roll'),
  doubleShot: use(null, 'double shot', 'roll'),
} as const;

/** A use of a card. */
export type CardUse = keyof typeof CARD_USES;

/** A use of a card. */
export const cardUseSchema = z.enum(Object.keys(CARD_USES) as CardUse[]);

/** The events that are played on a ship, at a moment that their text leaves open. */
export const SHIP_EVENTS = [
  'carpentersMates',
  'riggingRepairs',
  'fireWhenReady',
  'masterGunner',
  'ordersFromTheAdmiral',
] as const;

/** The ways to set aside one effect of an initiative card, each with the value that the effect then has. */
export const IGNORED = {
  ignoreWear: { wear: 1 },
  ignoreTack: { tack: 0 },
  ignoreSpeed: { speed: 0 },
  ignoreFire: { fire: 0 },
  ignoreCommandCheck: { commandCheck: 0 },
} as const;

/** The uses that set aside one effect of an initiative card. */
export const IGNORING = Object.keys(IGNORED) as (keyof typeof IGNORED)[];

/** The events that may be played at any time, and whose ship is named afterwards. */
export const targetedUseSchema = z.enum(['reload', 'expertTopmen', ...SHIP_EVENTS]);

/** Every event that may be played at any time. */
export const anyTimeUseSchema = z.enum([...targetedUseSchema.options, ...IGNORING]);

/** A card, by its initiative value. */
export const cardSchema = z.int().min(1).max(27);
