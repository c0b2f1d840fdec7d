import type { Catalogue } from '@age-of-sail/core';

/** The English for objectives and victory. */
export const objectives: Catalogue = {
  // Objective chits
  'option.openObjectives': 'Show objectives as the Allies win them',
  'event.objectiveTaken':
    'The Allies take the {chit, select, napoleon {Napoleon} other {Pitt}} objective for {area}{hasPoints, select, true {, worth {points}} other {}}.',
  'roll.objective': 'the {chit, select, napoleon {Napoleon} other {Pitt}} objective for {area}',
  'message.objectiveChit': 'the chit worth {points}',

  // Raid markers
  'action.inspect': 'Turn over the Raided? marker at {site}.',
  'event.raidShown': 'The marker at {site} shows {success, select, true {a successful raid} other {no raid}}.',
  'refusal.NO_WITNESS': 'There is no Raided? marker there that you are placed to turn over.',

  // Directives
  'prompt.directive': "Claim the Emperor's Directive, if this attack fulfils it?",
  'action.claimDirective': "Claim the Emperor's Directive.",
  'event.directiveDrawn': 'The Emperor directs an attack on {area}.',
  'event.directiveShown': "The Emperor's Directive for {area} is {scored, select, true {scored} other {betrayed}}.",
  'refusal.NO_DIRECTIVE': "This attack does not fulfil the Emperor's Directive.",
  'roll.directive': "an Emperor's Directive",
  'message.directiveChit': '{area}',

  // Orders
  'event.orderDrawn': '{hasOrder, select, true {{order}} other {An Admiralty event}} falls due in {due}.',
  'event.orderShown': 'The Admiralty event is {order}.',
  'event.orderSettled': '{order} {success, select, true {is fulfilled} other {goes against Britain}}.',
  'event.orderRolled': 'The attempt on {port} {success, select, true {succeeds} other {fails}} (rolled {roll}).',
  'roll.admiraltyEvent': 'an Admiralty event',
  'message.orderChit': '{order}',

  // United states
  'event.tensionRose': 'Relations with the United States are now: {tension}.',

  // Goals
  'event.goalReached': 'The Allies bring their combined fleet to {goal}.',
  'outcome.goals':
    'The Allies achieved {achieved, plural, one {# objective} other {# objectives}}, and needed {needed}.',

  // Victory
  'outcome.points':
    'Britain has {british, plural, one {# victory point} other {# victory points}} and the Allies have {allied}.',
};
