import type { Catalogue } from '@age-of-sail/core';
import { printedNames } from '@age-of-sail/core/authoring';
import { trackSchema } from '../../model/terms.js';
import { defaultPack } from '../../pack/index.js';

const { scenarios, admirals, ports, blocks, winds, chart, admiralty, objectives, tactics, tracks, calendar } =
  defaultPack;

/** The English names of sides, navies and states, and those that the default pack prints. */
export const names: Catalogue = {
  'name.seat.british': 'British',
  'name.seat.allied': 'Allied',
  'name.side.british': 'British',
  'name.side.allied': 'Allies',
  'name.nation.british': 'British',
  'name.nation.french': 'French',
  'name.nation.spanish': 'Spanish',
  'name.station.inshore': 'Inshore',
  'name.station.loose': 'Loose Blockade',
  'name.station.offStation': 'Off Station',
  'name.sail.easy': 'under Easy Sail',
  'name.sail.full': 'under Full Sail',
  'name.sail.anchor': 'at anchor',
  'name.sail.weigh': 'weighing anchor',
  'name.combat.runningBattle': 'Running Battle',
  'name.combat.breakTheLine': 'Break the Line',
  'name.combat.hotAction': 'Hot Action',
  'name.combat.witheringFire': 'Withering Fire',
  'name.combat.pellMell': 'Pell Mell Battle',
  'name.happening.dutchNavy': 'Napoleon Strips the Dutch Navy',
  'name.happening.barham': 'Lord Barham',
  'name.happening.yellowJack': 'Yellow Jack',
  'name.happening.emperor': "The Emperor's Directive",
  'name.happening.spanishSurge': 'Spanish Manpower Surge',
  'name.happening.spies': 'Spy Networks',
  'name.happening.privateers': 'French Privateers',
  'name.happening.frenchSurge': 'French Manpower Surge',
  'name.happening.illness': 'Admiral Falls Ill',
  'name.happening.stCyr': 'St Cyr Threatens the Two Sicilies',
  'name.happening.seaFencibles': 'The Sea Fencibles',
  'name.happening.napoleonMarches': 'Napoleon Marches',
  'name.happening.spanishDraft': 'Spanish Manpower Draft',
  'name.happening.rosily': 'Rosily-Mesros',
  'name.destination.closest': 'the closest friendly port',
  'name.destination.canada': 'Canada',
  'name.tactic.repeat': 'Repeat Same',
  'name.blockTitle.north-sea': 'North Sea Fleet',
  'unnamed.block': 'a block',
  ...printedNames('scenario', scenarios),
  ...printedNames('admiral', admirals.list),
  ...printedNames('port', ports.list),
  ...printedNames('blockTitle', blocks.list),
  ...printedNames('wind', winds.list),
  ...printedNames('zone', chart.zones),
  ...printedNames('order', admiralty.list),
  ...printedNames('objective', objectives.areas),
  ...printedNames('tactic', [...tactics.windward, ...tactics.leeward]),
  ...printedNames(
    'track',
    trackSchema.options.map((id) => ({ id, title: tracks[id].title })),
  ),
  ...printedNames(
    'tension',
    admiralty.tension.map((title, id) => ({ id, title })),
  ),
  ...printedNames(
    'date',
    calendar.turns.map(({ title }, index) => ({ id: index + 1, title })),
  ),
};
