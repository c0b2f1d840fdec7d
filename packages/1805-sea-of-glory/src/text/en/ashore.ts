import type { Catalogue } from '@age-of-sail/core';

/** The English for raids and invasions. */
export const ashore: Catalogue = {
  // Forced sortie
  'prompt.escort': 'Pick the ships and admirals that leave with {block}.',
  'prompt.disperse': 'Pick any ships and admirals that leave as a further fleet.',
  'refusal.NO_ESCORT': 'A convoy needs at least one ship as its escort.',

  // Levy
  'prompt.levy': 'Choose a ship to send to India. Ships still owed: {owed}.',
  'event.levyRolled': 'Britain rolls {roll}, and must send that many ships to India.',
  'refusal.NOT_FOR_INDIA': 'Send an undamaged, manned ship that is in European waters and not in the North Sea.',
  'roll.levy': 'the ships sent to India',

  // Conquest
  'event.portTaken': 'The {side} take control of {port}.',

  // Barbary
  'action.negotiate': 'Send {admiral} to treat with Algiers.',
  'refusal.NO_MISSION': 'That needs the Barbary mission, and a force on station off Algiers.',
  'roll.negotiation': "{admiral}'s mission to Algiers",

  // Shore attack
  'modifier.command': 'Command',
  'phrase.attack': 'firepower {firepower} gives {points} against a defence of {defence}',

  // Raids
  'action.raid': 'Raid with {block}.',
  'event.raidRolled':
    'A raid on {site} {hasSuccess, select, true {{success, select, true {succeeds} other {fails}}} other {is made}} (rolled {roll}{hasAttack, select, true {; {attack}} other {}}).',
  'roll.raid': 'the raid on {site}',

  // Invasions
  'action.invade': 'Invade with {block}.',
  'event.invasionRolled':
    'The invasion of {site} by the {side} {success, select, true {succeeds} other {fails}} (rolled {roll}{hasAttack, select, true {; {attack}} other {}}).',
  'refusal.NOT_A_CONVOY': 'Only the Transport or an Expedition can invade.',
  'roll.invasion': 'the invasion of {site}',

  // Channel
  'action.cross': 'Attempt the Channel crossing.',
  'event.crossingRolled':
    'The Channel crossing {success, select, true {succeeds} other {fails}} (rolled {roll}{hasAttack, select, true {; {attack}} other {}}).',
  'event.bargesChanged':
    'The invasion barges {barges, select, channel {put out into the Channel} destroyed {are destroyed} other {are given up}}.',
  'refusal.CANNOT_CROSS': 'The crossing needs an Allied fleet off Boulogne, and the barges still waiting.',
  'roll.crossing': 'the Channel crossing',
  'outcome.landing': 'The Grande Armée has landed in England.',

  // Attempts
  'prompt.raids': 'Make an attempt ashore, or finish.',
  'refusal.NOT_A_SITE': 'That block is not placed to attack a site that is still open to it.',
  'refusal.ALREADY_TRIED': 'Each raid, invasion, mission or crossing is tried once a turn.',
  'refusal.BARRED_NATION': 'The pack bars the ships of one of these navies from attacking that site.',
};
