import * as z from 'zod';

/** The id of an optional rule. Each rule declares its own option; this list lets a scenario name them. */
export const optionIdSchema = z.enum([
  'chaseGuns',
  'firstBroadside',
  'excessAsSecondRoll',
  'sinkingShiftsRate',
  'strikeUsesCommanderAboard',
  'endOfTheWorld',
  'anchoringLimits',
  'grounding',
  'towing',
  'fireAtMovingShips',
  'batteries',
  'awashShips',
  'initiativeCards',
  'maneuvers',
  'meetingDuel',
  'chaseDuel',
  'designYourOwn',
  'pointBids',
  'suddenBreakChecks',
  'sealedBids',
  'openBids',
]);

/** The optional rules that are on. */
export type OptionsOn = { readonly [Id in z.infer<typeof optionIdSchema>]?: true };
