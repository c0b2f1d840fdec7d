import { type Chart, range, type SheetLayout } from '../../../spreadsheets/layout.js';

const list = (name: string, note: string): Chart => ({ name, note, isSortable: true });
const track = (name: string): Chart => ({
  name,
  note: 'The boxes of an Atlantic transit track (12.0), with the weather zone of each and the roll that lands a block.',
  down: 'Box',
  heads: 1,
});

/** The sheets of 1805: Sea of Glory. */
export const sheets: SheetLayout = {
  chart: { name: 'Map', note: 'The narrows, the strait and the North Sea, and how each chart lies on the globe.' },
  'chart.zones': {
    name: 'Weather zones',
    note: 'The weather zones, with their dice and their sea hexes. 0101-0107 is a run of hexes in one column.',
  },
  'chart.closedSides': {
    name: 'Closed hexsides',
    note: 'Pairs of neighbouring sea hexes that land keeps apart.',
    labels: { '': 'hexes' },
  },
  'winds.list': list('Winds', 'The wind roses (9.4), with the directions that each blows against.'),
  'ports.list': list(
    'Ports',
    'A row for each port, with the hex of its patrol zone (11.2) and the winds for a sortie.',
  ),
  tracks: { name: 'Transit tracks', note: 'Where each Atlantic track is entered and left (12.0).' },
  'tracks.toWestIndies.boxes': track('Track to the West Indies'),
  'tracks.toEurope.boxes': track('Track to Europe'),
  'conseil.markers': {
    name: 'Grand Conseil',
    note: 'A row for each destination marker (10.2). A starred one cannot be reached straight from a track (12.3).',
  },
  'calendar.turns': { name: 'Turn track', note: 'The turns in order, with their seasons and dated events (15.1).' },
  'chits.list': list('Chits', 'A row for each activation chit (6.1). Leave empty what its kind does not use.'),
  'blocks.list': list('Blocks', 'A row for each block of both sides (7.0).'),
  'ships.classes': list('Ship classes', 'The ratings on both faces of a counter, and its points if sunk or taken.'),
  'ships.list': list('Ships', 'A row for each ship counter. Her class is an id from the sheet "Ship classes".'),
  admirals: {
    name: 'Special admirals',
    note: "What the admirals' abilities need (8.0). The rivals are the two whom Rosily may relieve.",
  },
  'admirals.list': list('Admirals', 'A row for each admiral counter (8.0).'),
  'admirals.generic': { name: 'Generic admirals', note: 'The ratings of an unnamed admiral (8.0).', down: 'Nation' },
  manpower: { name: 'Manpower', note: 'The manpower levels, and the costs of convoys (5.2).' },
  'grid.rows': {
    name: 'Results grid',
    note: 'The one grid for weather, gunfire, fate, raids and invasions (6.9, 18.2). The width of its columns is "grid band" on the sheet "Other values".',
    down: 'Roll',
    heads: 1,
    across: {
      title: 'the strength',
      heads: ({ band }: { readonly band: number }) =>
        range(0, 59).map((at) => `${at * band + 1} to ${(at + 1) * band}`),
    },
  },
  weather: {
    name: 'Weather',
    note: 'The least severity of each kind of weather, and what the hurricane season adds (6.7).',
  },
  'weather.seasons': { name: 'Weather by season', note: 'What is added to a severity roll (6.7).', down: 'Area' },
  'search.weather': {
    name: 'Search by weather',
    note: 'What bad weather adds to a search roll (14.0).',
    down: 'Weather',
    labels: { '': 'modifier' },
  },
  'search.seasons': list('Search by season', 'What is added to a search roll in each weather zone (14.0).'),
  'day.seasons': {
    name: 'Day by season',
    note: 'What is added to the roll for the length of a battle (17.5).',
    down: 'Season',
    labels: { '': 'modifier' },
  },
  'day.upTo': {
    name: 'Day of battle',
    note: 'The highest total that gives a battle of so many rounds (17.5).',
    down: 'Rounds',
    heads: 1,
    labels: { '': 'highest total' },
  },
  'tactics.windward': list('Windward tactics', 'The tactics markers of the fleet to windward (17.6).'),
  'tactics.leeward': list('Leeward tactics', 'The tactics markers of the fleet to leeward (17.6).'),
  'tactics.matrix': {
    name: 'Tactics matrix',
    note: "The windward fleet's tactic against the leeward fleet's (17.8): under equal sail, and when one fleet alone is under full sail. The heads are the ids on the two sheets of tactics.",
    down: 'Windward',
    matrix: { down: 'windward', across: 'leeward', layers: 'Sail' },
  },
  'fate.dice': { name: 'Fate of ships', note: "The dice for a ship's fate after a battle (20.1).", down: 'Her fleet' },
  'fate.admirals': { name: 'Fate of admirals', note: "The roll for an admiral's fate, and its modifiers (20.4)." },
  objectives: {
    name: 'Objectives',
    note: "The points on Napoleon's and Pitt's chits, and the other objectives (21.0).",
  },
  'objectives.areas': list('Objective areas', "The objective areas, and whether each is Napoleon's or Pitt's (21.0)."),
  'objectives.directives': list('Directives', 'The raids that each directive asks for, and its points (21.0).'),
  'sites.list': list('Raid and invasion sites', 'A row for each place that can be raided or invaded (22.1).'),
  events: { name: 'Event values', note: 'What the random events give, and whom they befall (15.0).' },
  'events.random': list('Random events', 'The roll that brings each random event (15.0).'),
  'admiralty.list': list(
    'Admiralty events',
    'A row for each Admiralty event (5.10). Leave empty what its task does not use.',
  ),
  scenarios: list('Scenarios', 'A row for each scenario.'),
};
