import type { Catalogue } from '@age-of-sail/core';

/** The English for what all chapters share. */
export const basics: Catalogue = {
  // Sequence
  'action.done': 'Done.',
  'refusal.ALREADY_PICKED': 'That has been picked already.',
  'message.nextYear': 'the next year',
  'modifier.winter': 'winter',
  'modifier.spring': 'spring',
  'modifier.summer': 'summer',
  'modifier.autumn': 'autumn',

  // Map
  'refusal.NOT_YOUR_PORT': 'That is not a port that your side holds.',
  'refusal.NOT_ADJACENT': 'That is not a sea hex in play next to the block.',
  'message.place': '{place}',
  'message.port': '{port}',
  'phrase.place':
    '{kind, select, sea {hex {hex}} port {the port of {port}} zone {{port} ({station})} track {box {box} of the {track} track} other {the North Sea}}',

  // Secrecy
  'refusal.UNKNOWN_BLOCK': 'You have no such block in play.',
  'refusal.UNKNOWN_SHIP': 'You have no such ship there.',
  'refusal.UNKNOWN_ADMIRAL': 'You have no such admiral there.',
  'message.namesake': 'the {nation} {name}',
  'message.block': '{kind, select, frigate {} fog {} expedition {} other {the }}{title}',
  'phrase.ship': '{id}{condition, select, damaged { (damaged)} wrecked { (wrecked)} other {}}',

  // Grid
  'modifier.excessFirepower': 'firepower over {top}',
  'phrase.band': '{most, plural, =0 {no ships} other {{least}-{most} ships}}',

  // Active blocks
  'refusal.NOT_ACTIVATED': 'This chit does not activate that block or port.',
  'refusal.ALREADY_MOVED': 'That block has made its move.',
  'refusal.BONUS_LIMIT': 'A bonus move cannot sortie, leave a patrol zone, split a fleet or enter a transit track.',

  // Sightings
  'message.report': '{report}',
  'phrase.report':
    '{frigates, select, true {{shipsMost, plural, =0 {} other {{ships} and }}{hasFrigateCount, select, true {{frigateCount, plural, one {one frigate} other {# frigates}}} other {some frigates}}} other {{ships}}}{transport, select, true { and the Transport} other {}}{expedition, select, true { and an Expedition} other {}}{gold, select, true { and the Spanish Gold} other {}}',

  // Placing
  'event.moved': 'The {side} move {block} from {from} to {to}.',
  'event.blockAdded': 'The {side} place {block} at {place}.',
  'event.blockRemoved': 'The {side} remove {block} from {place}.',
};
