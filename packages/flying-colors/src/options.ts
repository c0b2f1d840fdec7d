import * as z from 'zod';

const ONE_AUCTION = 'the sides are bid for only once';
const DUEL_RULES = ['initiativeCards', 'maneuvers', 'fireAtMovingShips'] as const;

/** The optional rules, by id. */
export const options = {
  chaseGuns: { title: 'Chase guns', rule: '3.7.5.2' },
  firstBroadside: { title: 'First-broadside bonus', rule: '3.7.7' },
  excessAsSecondRoll: { title: 'Excess damage is a roll on the other table', rule: '3.7.8', byDefault: true },
  sinkingShiftsRate: { title: 'A colour changes the sinking number, not the die', rule: '3.7.11', byDefault: true },
  strikeUsesCommanderAboard: { title: 'Only a commander aboard steadies a ship', rule: '3.7.11', byDefault: true },
  endOfTheWorld: { title: 'End of the world', rule: '4.1' },
  anchoringLimits: { title: 'Anchoring limits', rule: '4.2' },
  grounding: { title: 'Grounding', rule: '4.3' },
  towing: { title: 'Towing', rule: '4.4' },
  fireAtMovingShips: { title: 'Defensive fire at moving ships', rule: '4.5' },
  batteries: { title: 'Shore and floating batteries', rule: '4.6' },
  awashShips: { title: 'Awash ships', rule: '4.7' },
  initiativeCards: { title: 'Initiative cards', rule: '4.8' },
  maneuvers: { title: 'Card manoeuvres', rule: '4.8.2', requires: ['initiativeCards'] },
  meetingDuel: {
    title: 'Duel: meeting engagement',
    rule: '5.2.1',
    requires: DUEL_RULES,
    excludes: ['chaseDuel'],
    because: 'a duel is either a meeting or a chase',
  },
  chaseDuel: { title: 'Duel: chase', rule: '5.2.2', requires: [...DUEL_RULES, 'endOfTheWorld'] },
  designYourOwn: { title: 'Design-your-own set-up', rule: '6.1' },
  pointBids: {
    title: 'Tournament: bid victory points for sides',
    rule: '6.2.1',
    excludes: ['sealedBids', 'openBids'],
    because: ONE_AUCTION,
  },
  suddenBreakChecks: { title: 'Tournament: a break check at every loss', rule: '6.2.2' },
  sealedBids: {
    title: 'Tournament: sealed bids for sides',
    rule: '6.2.2',
    excludes: ['openBids'],
    because: ONE_AUCTION,
  },
  openBids: { title: 'Tournament: open bids for sides', rule: '6.2.2' },
} as const;

/** The id of an optional rule. */
export type OptionId = keyof typeof options;

/** The id of an optional rule. */
export const optionIdSchema = z.enum(Object.keys(options) as OptionId[]);
