import type { Chart, SheetLayout } from '../../../spreadsheets/layout.js';

const list = (name: string, note: string): Chart => ({ name, note, isSortable: true });

/** The sheets of Sovereign of the Seas. */
export const sheets: SheetLayout = {
  'areas.list': list(
    'Sea areas',
    'A row for each sea area, with the victory points for controlling it. Russians keep to European ones (11.O). Longitude and latitude only place it on a screen.',
  ),
  'borders.list': list(
    'Borders',
    'A row for each way between areas. "Wind" is an arrow from the first to the second (6.1).',
  ),
  'ports.list': list(
    'Ports',
    'A row for each port. Its rating is its repair points, squadron limit and strength against capture (6.21, 6.23, 9.2). Its owners are those at the start of wars 1, 2 and 3.',
  ),
  'ships.list': list('Ships', 'A row for each ship counter, with the wars, from 1 to 3, in which she serves.'),
  'leaders.list': list('Leaders', 'A row for each leader counter, with the wars, from 1 to 3, in which he serves.'),
  'squadrons.list': list('Squadrons', 'A row for each squadron marker (3.42).'),
  named: { name: 'Named in the rules', note: 'The ids of the area of 11.I and the leader of 11.J.' },
  wars: list('Wars', "A row for each war (10), with each navy's forces and the war's special rules."),
  scenarios: list('Scenarios', 'A row for each scenario, with its wars in order.'),
};
