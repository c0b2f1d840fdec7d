import type { Across, SheetLayout } from '../../../spreadsheets/layout.js';

const BANDS = 'A row or column runs from its number up to the next one.';

const netHits: Across = {
  title: 'the net hits',
  field: 'cells',
  heads: ({ columns }: { readonly columns: readonly { readonly from: number }[] }) => columns.map(({ from }) => from),
};

/** The sheets of Captain's Sea. */
export const sheets: SheetLayout = {
  map: { name: 'Map', note: 'The size of the map (1.3), and its start squares, counted from the centre.' },
  'impulseTrack.speeds': {
    name: 'Impulse track',
    note: 'The impulses in which a ship of each speed acts (7.0).',
    down: 'Speed',
    heads: 0,
    labels: { '': 'impulses' },
  },
  'baseMovement.cells': {
    name: 'Base movement',
    note: "Rows are the initiative player's wind position, and columns the other's (7.0). A cell has their movement points in that order, as in 9, 5.",
    down: 'Initiative player',
  },
  'zeroRelativity.speeds': {
    name: 'Zero relativity',
    note: 'Base movement by wind position alone (21.2).',
    down: 'Position',
    labels: { '': 'movement points' },
  },
  'hullBonus.rows': {
    name: 'Hull bonus',
    note: `Extra movement points by modified die and type of hull (7.0). ${BANDS}`,
    labels: { from: 'Die from' },
  },
  'panel.positions': {
    name: 'Control panel',
    note: 'What each maneuver costs in each wind position (9.1). An empty cell forbids it.',
    down: 'Position',
  },
  arc: {
    name: 'Arc of fire',
    note: 'How many squares ahead or astern a broadside bears for each square abeam (11.1).',
  },
  'damageEffects.rows': {
    name: 'Damage effects',
    note: `Rigging, hull and crew hits, as in 0, 2, 1 (11.4.8). ${BANDS} To change the column heads, change "Damage effects columns" too.`,
    across: netHits,
    labels: { from: 'Total from' },
  },
  'damageEffects.columns': {
    name: 'Damage effects columns',
    note: 'The columns of "Damage effects", with the fire dice printed above and below each.',
    labels: { from: 'Net hits from' },
  },
  'moraleEffects.rows': {
    name: 'Morale effects',
    note: `The dice of the morale check (11.4.11). ${BANDS} To change the column heads, change "Morale effects columns" too.`,
    across: netHits,
    labels: { from: 'Odd die from' },
  },
  'moraleEffects.columns': {
    name: 'Morale effects columns',
    note: 'The columns of "Morale effects".',
    labels: { from: 'Net hits from' },
  },
  'smoke.rows': {
    name: 'Smoke',
    note: `The smoke markers that a section lays, by the dice that it rolled (11.6). ${BANDS}`,
    labels: { from: 'Dice from', smoke2: 'Smoke 2', smoke1: 'Smoke 1' },
  },
  ships: {
    name: 'Ships',
    note: "A row for each ship display (3.0). Each section's gunnery boxes count from box 1 upward; leave those that she lacks empty.",
    isSortable: true,
  },
  'bridgeDeck.cards': {
    name: 'Bridge cards',
    note: 'A row for each Bridge card (1.7), with its number of copies. Its effects happen in order: add columns such as "effects 3 op" for more. Leave empty what a card does not use; one with no effects is applied by hand, from its text. To enter your own deck, delete these rows and type yours.',
    isSortable: true,
  },
  scenarios: { name: 'Scenarios', note: 'A row for each duel.', isSortable: true },
};
