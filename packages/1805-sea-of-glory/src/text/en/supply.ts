import type { Catalogue } from '@age-of-sail/core';

/** The English for manpower, repairs and provisions. */
export const supply: Catalogue = {
  // Manpower
  'event.manpowerChanged': '{nation} manpower is now {level}.',

  // Dockyards
  'refusal.NO_MANPOWER': 'Too little manpower is left this turn.',
  'refusal.MANNING_ORDER': 'Spain must first man the rest of her first group of ships at Cadiz.',
  'refusal.NOT_DAMAGED': 'Only a damaged ship in one of your ports can be repaired, and never a wreck.',
  'refusal.NO_DOCK': 'That port can repair no more ships this turn.',
  'refusal.NO_ADMINISTRATOR':
    'Cornwallis repairs one damaged ship of the Channel Fleet a turn, and only in home waters.',
  'refusal.NOT_PREPARING': 'That is not one of your convoys on the Expedition and Transport track.',

  // Outfit
  'prompt.outfit': 'Assign manpower and repairs.',
  'action.man': 'Man {ship}.',
  'action.repair': 'Repair {ship}{administrator, select, true { within the fleet} other {}}.',
  'action.prepare': '{hasPort, select, true {Make {block} ready at {port}} other {Advance {block} one space}}.',
  'event.outfitted':
    'The dockyards man {mannedCount, plural, =0 {no ships} other {{manned}}} and repair {repairedCount, plural, =0 {no ships} other {{repaired}}}.',
  'event.convoyPrepared':
    'The fitting out of {block} {ready, select, true {is finished} other {advances to space {step}}}.',
  'refusal.NOT_IN_ORDINARY': 'Only one of your ships In Ordinary can be manned.',
  'refusal.WRONG_ASSEMBLY_PORT': 'Name a permitted port for the step that makes a convoy ready, and for no other.',

  // Provisions
  'prompt.provisions': 'Place a provisions chit.',
  'action.provision': 'Place May {maySortie, select, true {} other {Not }}Sortie on {port}.',
  'event.provisionsDrawn': 'The Allies draw {maySortie} May Sortie and {mayNot} May Not Sortie.',
  'event.provisionsPlaced': 'Provisions chits go to {portsCount, plural, =0 {no port} other {{ports}}}.',
  'event.provisionsShown': 'The chit at {port} is May {maySortie, select, true {} other {Not }}Sortie.',
  'refusal.NO_SUCH_CHIT': 'You hold no more provisions chits of that kind.',
  'refusal.BAD_PROVISIONS_PORT': 'A provisions chit goes on an Allied European port.',
  'roll.provisions': 'a provisions chit',
  'roll.spiedProvisions': 'the provisions chit that is spied on',
  'message.provisionsChit': 'May {maySortie, select, true {} other {Not }}Sortie',

  // Fever
  'event.feverRolled': 'The fever {ended, select, true {ends} other {goes on}} (rolled {roll}).',
  'refusal.FEVER': 'While the fever lasts, no ship in the West Indies may sortie, be manned or be repaired.',
  'roll.fever': 'the end of the fever',
};
