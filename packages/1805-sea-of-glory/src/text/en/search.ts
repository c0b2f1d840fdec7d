import type { Catalogue } from '@age-of-sail/core';

/** The English for searches. */
export const search: Catalogue = {
  // Modifiers
  'modifier.inshore': 'Inshore',
  'modifier.looseBlockade': 'Loose Blockade',
  'modifier.offStation': 'Off Station',
  'modifier.narrows': 'narrows',
  'modifier.haste': 'haste',
  'modifier.barges': 'invasion barges',
  'modifier.squalls': 'squalls',
  'modifier.gale': 'gale',
  'modifier.storm': 'storm',
  'modifier.hurricane': 'hurricane',

  // Search
  'prompt.search': 'Search with a fleet, or stop.',
  'action.search': 'Search with {block}.',
  'event.searched':
    'The {side} search from {place} with {block} (rolled {roll}): {success, select, true {spotted} other {no contact}}.',
  'event.fogLifted':
    'The search clears {count, plural, one {# Fog of War block} other {# Fog of War blocks}} from {place}.',
  'event.sighted': 'The {side} have {report} at {place}.',
  'refusal.CANNOT_SEARCH': 'That block is not a fleet that may roll for this search.',
  'roll.search': 'a search',

  // Sweep
  'prompt.searchOrder': 'Choose where to search next{mayStop, select, true {, or search no more} other {}}.',
  'action.searchNext': 'Search {placeKind, select, zone {the patrol zone from } other {}}{place} next.',
  'refusal.NOTHING_TO_SEARCH': 'You have no search left to make there.',
  'refusal.MUST_SEARCH': 'British blocks must make every search that they can.',

  // North sea
  'action.patrol': 'Search hex {hex} with the North Sea Fleet.',
  'refusal.CANNOT_PATROL': 'The North Sea Fleet searches one hex of its waters that holds an Allied block.',
};
