import type { BlockKind, Happening, Season, Side } from '../model/terms.js';
import type { Pack } from './schema.js';
import { words } from './words.js';

const wind = (id: string, rose = id) => ({ id, kind: 'wind', wind: rose, points: 9 }) as const;
const bonus = (side: Side, hexes: number) => ({ id: `${side}-${hexes}`, kind: 'bonus', side, hexes }) as const;

/** The activation and provisions cups. */
export const chits: Pack['chits'] = {
  source: { kind: 'rulebook', note: '§5.12 and §6.2 to §6.6' },
  list: [
    ...words('noreaster westerlies sowester mistral scirocco levanter').map((id) => wind(id)),
    ...[1, 2, 3].map((copy) => wind(`trades-${copy}`, 'trades')),
    bonus('british', 2),
    bonus('british', 3),
    bonus('allied', 3),
    bonus('allied', 4),
    { id: 'initiative-1', kind: 'initiative' },
    { id: 'initiative-2', kind: 'initiative' },
    { id: 'weather-1', kind: 'weather', die: null, hurricanesOnly: false },
    { id: 'weather-2', kind: 'weather', die: null, hurricanesOnly: false },
    { id: 'weather-zone-1', kind: 'weather', die: 1, hurricanesOnly: false },
    { id: 'weather-zone-6', kind: 'weather', die: 6, hurricanesOnly: true },
  ],
  provisions: { maySortie: 2, mayNot: 3 },
};

const fixtures: Readonly<Record<number, Happening>> = {
  12: 'barham',
  24: 'napoleonMarches',
  27: 'spanishDraft',
  31: 'rosily',
};

function seasonOf(turn: number): Season {
  if (turn <= 8 || turn >= 34) return 'winter';
  if (turn <= 15) return 'spring';
  return turn <= 25 ? 'summer' : 'autumn';
}

/** The turn track. */
export const calendar: Pack['calendar'] = {
  source: {
    kind: 'reconstructed',
    note: 'The dated events are from §15.1. The seasons and the number of provisions chits are invented.',
  },
  turns: words('Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec')
    .flatMap((month) => ['I', 'II', 'III'].map((third) => `${month} ${third}`))
    .map((title, index) => {
      const turn = index + 1;
      const fixture = fixtures[turn];
      return {
        id: title.toLowerCase().replace(' ', '-'),
        title,
        season: seasonOf(turn),
        hurricanes: turn >= 21 && turn <= 30,
        provisions: turn >= 7 && turn <= 27 ? 3 : 2,
        admiralty: turn % 4 === 0 && turn <= 28,
        events: fixture ? [fixture] : [],
      };
    }),
};

const block = (side: Side, kind: BlockKind, name: string, title = name) => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  title,
  side,
  kind,
});
const fleets = (side: Side, names: string) =>
  names.split(', ').map((name) => block(side, 'fleet', name, `${name} Fleet`));
const numbered = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The 44 wooden blocks. */
export const blocks: Pack['blocks'] = {
  source: { kind: 'rulebook', note: '§3.0 and §7.1 to §7.8' },
  list: [
    ...fleets('british', 'Channel, Mediterranean, Irish, Cape, Gibraltar, West Indies'),
    ...fleets('british', 'Biscay, Downs, Atlantic, African, Levant, Minorca'),
    block('british', 'expedition', 'Craig', "Craig's Expedition"),
    block('british', 'expedition', 'Moore', "Moore's Expedition"),
    ...numbered(9).map((number) => block('british', 'frigate', `Frigate ${number}`)),
    ...fleets('allied', 'Brest, Rochefort, Toulon, Cadiz, Ferrol, Cartagena'),
    ...fleets('allied', 'Alava, Finisterre, Magon, Dumanoir, Gourdon'),
    block('allied', 'gold', 'Gold', 'Spanish Gold'),
    block('allied', 'transport', 'Transport', 'French Transport'),
    ...numbered(8).map((number) => block('allied', 'fog', `Fog ${number}`, `Fog of War ${number}`)),
  ],
  gold: { port: 'havana', escort: 6, destinations: ['ferrol', 'cadiz', 'cartagena'], objective: 'havana' },
};
