import { type Chart, range, type SheetLayout } from '../../../spreadsheets/layout.js';

const hits = (size: 'large' | 'small', aim: 'hull' | 'rigging'): Chart => ({
  name: `Hits on ${size} ships, ${aim}`,
  note: `The results of firing at the ${aim} of a ${size === 'large' ? 'two' : 'one'}-hex ship (3.7.7). H is a hull hit, R rigging and M marines, as in 2HR. A closing * is a chance of fire, and - is a miss.`,
  down: 'Firepower',
  heads: ['below 0', ...range(0, 20), 'above 20'],
  across: { title: 'the modified roll', heads: () => range(0, 12) },
});

const rolled = (name: string, note: string, result = 'result'): Chart => ({
  name,
  note: `${note} The first and last rows also take every roll beyond them.`,
  down: 'Roll',
  heads: 'first',
  labels: { '': result },
});

/** The sheets of Flying Colors. */
export const sheets: SheetLayout = {
  movement: {
    name: 'Movement',
    note: 'Movement points by attitude to the wind (3.6.2).',
    down: 'Attitude',
    labels: { plain: 'plain sail', full: 'full sail' },
  },
  'windChange.rows': rolled('Wind change', 'How far the wind shifts.', 'hexsides clockwise'),
  'tacking.rows': rolled('Tacking', 'The points left after a tack (3.6.6); - is in irons.', 'movement points'),
  tackingModifiers: {
    name: 'Tacking modifiers',
    note: 'What is added to a tacking roll (3.6.6). Ranges are in hexes.',
  },
  'firepower.rows': {
    name: 'Firepower',
    note: 'Firepower by rate and range (3.7.7); - has no effect. "Shaded through" is the longest range that is shaded.',
    down: 'Rate',
    across: { title: 'the range', field: 'byRange', heads: () => range(1, 10) },
    // A spreadsheet reads "(1)" in a CSV file as minus one.
    labels: { '(1)': '(1) in brackets' },
  },
  'carronades.lines': {
    name: 'Carronades',
    note: "What carronades add to firepower (3.7.10), by nation, the shape round a counter's rate, range and year.",
    labels: { early: '1779 to 1786', late: '1787 to 1826' },
  },
  'hitsOnLargeShips.hull': hits('large', 'hull'),
  'hitsOnLargeShips.rigging': hits('large', 'rigging'),
  'hitsOnSmallShips.hull': hits('small', 'hull'),
  'hitsOnSmallShips.rigging': hits('small', 'rigging'),
  evasion: { name: 'Evasion', note: 'The roll to evade (3.6.13, 3.6.14), and its modifier.' },
  collision: { name: 'Collision', note: 'The roll for fouling (3.6.15), and its modifier.' },
  grappling: { name: 'Grappling', note: 'The roll to grapple (3.6.16), and its modifiers.' },
  disengagement: { name: 'Disengagement', note: 'The rolls to get clear of another ship (3.6.18).' },
  'fire.rows': rolled('Fire', 'What a fire aboard does each turn (3.7.11): whether it goes out, and its hits.'),
  fireSpread: { name: 'Fire spread', note: 'The roll for a fire to spread (3.7.11).' },
  grounding: { name: 'Grounding', note: 'The roll in shoal water (4.3), and its modifiers.' },
  counters: {
    name: 'Counters',
    note: 'A row for each class of ship counter (2.2.1), with its front and its Damaged back. If a ship of yours fits none, add a row here, and name it beside her on the sheet "Ships".',
    isSortable: true,
  },
  'register.ships': {
    name: 'Ships',
    note: 'A row for each named ship. Her counter is an id from the sheet "Counters".',
    isSortable: true,
  },
  'commanders.grades': {
    name: 'Commanders',
    note: 'The grades of commander (2.2.2), fit and wounded. Each scenario gives its commanders a grade.',
    isSortable: true,
  },
  battery: { name: 'Battery', note: "A shore battery's values (4.6.1)." },
  maps: { name: 'Maps', note: 'The sizes, in hexes, of a map sheet and of the duel map (2.1).' },
  'duelAreas.rows': rolled('Duel areas', 'Set-up areas of the duel map, clockwise from the star: 1 is area A.', 'area'),
  'deck.cards': { name: 'Initiative cards', note: 'Cards 1 to 27, in order. Both decks are alike.' },
  outOfCommandCard: { name: 'Out of command card', note: 'The card of the Out of Command Option (4.8.2).' },
  scenarios: { name: 'Scenarios', note: 'A row for each battle.', isSortable: true },
};
