import type { Nation } from '../model/nations.js';
import { counterId, warsOf } from './counter-id.js';
import type { Pack } from './schema.js';

/** Leaders of one nation and rating who serve in the same wars. */
type Row = [nation: Nation, wars: string, rating: number, names: string];

const rows: Row[] = [
  ['england', '1', 4, 'Hawke, Boscawen'],
  ['england', '1', 3, 'Anson, Saunders'],
  ['england', '1', 2, 'Pocock, Osborn, Holmes, Watson'],
  ['england', '1', 1, 'Holburne, Cornish, Byng'],
  ['england', '1/2', 4, 'Rodney'],
  ['england', '1/2', 2, 'Keppel, Hardy'],
  ['england', '2', 3, 'Kempenfelt, Barrington'],
  ['england', '2', 2, 'Hughes, Darby, Parker'],
  ['england', '2', 1, 'Byron, Graves, Arbuthnot'],
  ['england', '2/3', 4, 'Howe'],
  ['england', '2/3', 3, 'Hood'],
  ['england', '3', 5, 'Nelson'],
  ['england', '3', 4, 'Jervis, Duncan'],
  ['england', '3', 3, 'Collingwood, Cornwallis, Saumarez'],
  ['england', '3', 2, 'Keith, Bridport, Warren, Duckworth'],
  ['england', '3', 1, 'Calder, Hotham'],
  ['france', '1', 3, 'La Galissonière, Dubois de La Motte'],
  ['france', '1', 2, "La Clue, d'Aché, Bompar, Kersaint"],
  ['france', '1', 1, 'Conflans, Duquesne, Bauffremont'],
  ['france', '1/2', 2, 'Ternay'],
  ['france', '2', 4, 'Suffren'],
  ['france', '2', 3, 'de Grasse, Guichen, La Motte-Picquet'],
  ['france', '2', 2, "d'Orvilliers, d'Estaing, Vaudreuil, de Barras"],
  ['france', '2', 1, 'Des Touches'],
  ['france', '3', 3, 'Latouche-Tréville, Bruix, Allemand'],
  ['france', '3', 2, 'Villaret-Joyeuse, Ganteaume, Villeneuve, Linois, Missiessy, Richery, Decrès'],
  ['france', '3', 1, 'Brueys, Martin, Morard de Galles, Dumanoir'],
  ['spain', '1', 2, 'Navarro, Reggio'],
  ['spain', '1', 1, 'Hevia'],
  ['spain', '1/2', 2, 'Luis de Córdova'],
  ['spain', '2', 3, 'Solano, Barceló'],
  ['spain', '2', 1, 'Gastón, Bonet, Ulloa'],
  ['spain', '2/3', 2, 'Lángara'],
  ['spain', '3', 3, 'Mazarredo, Gravina'],
  ['spain', '3', 2, 'Álava, Cisneros'],
  ['spain', '3', 1, 'José de Córdoba, Moreno, Grandallana'],
  ['netherlands', '2', 2, 'Zoutman'],
  ['netherlands', '2', 1, 'Bylandt, Hartsinck'],
  ['netherlands', '2/3', 3, 'Kinsbergen'],
  ['netherlands', '3', 2, 'De Winter, Ver Huell'],
  ['netherlands', '3', 1, 'Story, Lucas'],
  ['russia', '3', 4, 'Ushakov'],
  ['russia', '3', 3, 'Seniavin'],
  ['russia', '3', 2, 'Khanykov, Makarov'],
  ['russia', '3', 1, 'Tate'],
];

/** The leaders (3.45). */
export const leaders: Pack['leaders'] = {
  source: {
    kind: 'reconstructed',
    note: 'Historical admirals; the rulebook names only Nelson. He alone is rated 5; 4 won a great action or campaign, 3 is able, 2 ordinary and 1 ineffective.',
  },
  list: rows.flatMap(([nation, wars, rating, names]) =>
    names.split(', ').map((name) => ({ id: counterId(nation, name), name, nation, wars: warsOf(wars), rating })),
  ),
};
