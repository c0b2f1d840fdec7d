import type { Nation } from '../model/nations.js';
import { counterId, warsOf } from './counter-id.js';
import type { Pack } from './schema.js';

/** Ships of one rating that serve in the same wars. */
type Row = [guns: number, wars: string, names: string];

const navies: [Nation, Row[]][] = [
  [
    'england',
    [
      [110, '3', 'Ville de Paris'],
      [100, '1/2', 'Royal George'],
      [100, '1', 'Royal Anne'],
      [100, '2/3', 'Britannia, Victory'],
      [100, '3', 'Royal Sovereign, Queen Charlotte'],
      [98, '2/3', 'Barfleur, Formidable, Prince George, London, Queen'],
      [98, '3', 'Temeraire, Dreadnought'],
      [90, '1/2/3', 'Namur'],
      [90, '1/2', 'Union, Sandwich'],
      [90, '1', 'Duke, Neptune, Ramillies'],
      [80, '1', 'Newark, Cambridge'],
      [80, '1/2', 'Foudroyant'],
      [80, '2/3', 'Gibraltar'],
      [80, '3', 'Caesar, Tonnant'],
      [74, '1/3', 'Mars'],
      [74, '1/2/3', 'Culloden, Bellona, Valiant, Thunderer, Terrible, Centaur, Arrogant'],
      [74, '1', 'Warspite, Magnanime, Dragon'],
      [74, '1/2', 'Hercules, Torbay, Resolution, Hero, Shrewsbury'],
      [74, '2', 'Royal Oak'],
      [74, '2/3', 'Alfred, Bedford, Canada, Monarch, Marlborough, Russell, Ajax, Invincible, Montagu, Conqueror'],
      [74, '2/3', 'Defence, Edgar, Goliath, Alexander'],
      [74, '3', 'Bellerophon, Orion, Vanguard, Captain, Minotaur, Theseus, Zealous, Audacious, Majestic'],
      [74, '3', 'Swiftsure, Leviathan, Brunswick, Venerable, Excellent, Colossus'],
      [70, '1/2', 'Burford'],
      [70, '1', 'Dorsetshire, Chichester, Temple'],
      [66, '1', 'Lancaster'],
      [64, '1', 'Revenge, Essex'],
      [64, '1/2/3', 'Monmouth'],
      [64, '2', 'Intrepid, Exeter, Worcester'],
      [64, '2/3', 'Agamemnon, Ardent, Lion, Africa, Belliqueux'],
      [64, '3', 'Polyphemus'],
      [60, '1', 'St. Albans, Kingston, Dunkirk, Defiance'],
      [60, '1/2', 'Medway'],
      [50, '1', 'Norwich'],
      [50, '1/2', 'Chatham, Preston'],
      [50, '2/3', 'Isis, Leander'],
    ],
  ],
  [
    'france',
    [
      [120, '3', 'Océan, Orient, Commerce de Marseille'],
      [110, '2', 'Bretagne'],
      [110, '2/3', 'Majestueux, Invincible, Terrible'],
      [110, '3', 'Républicain'],
      [104, '2', 'Ville de Paris'],
      [80, '1', 'Soleil Royal'],
      [80, '1/2', 'Duc de Bourgogne'],
      [80, '1/2/3', 'Tonnant'],
      [80, '1/3', 'Formidable, Foudroyant'],
      [80, '2', 'Triomphant'],
      [80, '2/3', 'Languedoc, Couronne, Saint-Esprit, Auguste'],
      [80, '3', 'Bucentaure, Guillaume Tell, Franklin, Indomptable, Neptune'],
      [74, '1', 'Thésée, Centaure, Courageux'],
      [74, '1/2', 'Zodiaque, Glorieux, Robuste, Magnifique, Hector, Diadème, Palmier'],
      [74, '1/2/3', 'Souverain, Intrépide, Héros, Guerrier, Sceptre, Conquérant'],
      [74, '1/3', 'Téméraire, Redoutable'],
      [74, '2', 'César, Annibal'],
      [74, '2/3', 'Pluton, Scipion'],
      [74, '3', 'Fougueux, Achille, Aigle, Algésiras, Spartiate, Généreux, Timoléon, Aquilon, Mont-Blanc'],
      [74, '3', "Duguay-Trouin, Vengeur du Peuple, Droits de l'Homme, Tourville, Jean Bart, Patriote, Heureux"],
      [74, '3', 'Mercure, Argonaute'],
      [70, '1', 'Superbe, Juste'],
      [70, '1/2', 'Dauphin Royal'],
      [64, '1', 'Inflexible, Dragon, Modeste, Lion'],
      [64, '1/2', 'Bizarre, Solitaire, Éveillé, Brillant, Sphinx, Triton, Fantasque'],
      [64, '2', 'Artésien'],
      [50, '1', 'Fier, Hippopotame'],
      [50, '2', 'Sagittaire'],
    ],
  ],
  [
    'spain',
    [
      [136, '2/3', 'Santísima Trinidad'],
      [112, '2/3', 'Purísima Concepción'],
      [112, '3', 'San José, Santa Ana, Príncipe de Asturias, Salvador del Mundo, Mexicano, Real Carlos'],
      [80, '1/2', 'Real Fénix'],
      [80, '1/2/3', 'Rayo'],
      [80, '2', 'San Fernando, San Luis'],
      [80, '2/3', 'San Nicolás, San Vicente, San Rafael'],
      [80, '3', 'Neptuno, Argonauta'],
      [74, '2', 'San Miguel, San Lorenzo, Santo Domingo'],
      [74, '2/3', 'San Juan Nepomuceno, San Agustín, San Justo, San Francisco de Asís, San Isidro, San Dámaso'],
      [74, '2/3', 'San Pablo, San Joaquín, San Genaro'],
      [74, '3', 'Bahama, Montañés, San Ildefonso, Monarca, San Antonio'],
      [70, '1', 'Tigre, Reina, Infante, Soberano, Aquilón'],
      [70, '1/2', 'Princesa, Galicia, Diligente, Serio, Triunfante, Arrogante'],
      [70, '1/2/3', 'África, Oriente, Guerrero, Vencedor, Glorioso, Terrible, Atlante'],
      [64, '2', 'San Isidoro'],
      [64, '2/3', 'San Leandro'],
      [60, '1', 'América, Conquistador'],
    ],
  ],
  [
    'netherlands',
    [
      [74, '2/3', 'Admiraal Generaal'],
      [74, '3', 'Vrijheid, Jupiter, Brutus, Staten Generaal'],
      [68, '2', 'Holland'],
      [68, '2/3', 'Admiraal de Ruyter'],
      [68, '3', 'Gelijkheid, Admiraal de Vries, Cerberus, Leyden'],
      [64, '2', 'Prins Frederik, Unie, Zuid-Beveland, Kortenaer'],
      [64, '3', 'Hercules, Wassenaar'],
      [54, '2', 'Erfprins, Admiraal Piet Hein, Prinses Louisa, Glinthorst'],
      [54, '2/3', 'Batavier'],
      [54, '3', 'Delft'],
      [50, '2', 'Rotterdam'],
    ],
  ],
  [
    'russia',
    [
      [100, '3', 'Rostislav, Saratov, Sviatoi Nikolai'],
      [84, '3', 'Sviatoi Pavel'],
      [74, '3', 'Pamiat Evstafiia, Sviatoi Petr, Gleb, Elena, Vsevolod, Mstislav, Aleksandr Nevskii'],
      [74, '3', 'Zakharii i Elizaveta'],
      [66, '3', 'Retvizan, Evropa, Iona, Filipp, Pimen, Parmen'],
    ],
  ],
];

/** Attack and defense by the least number of guns that earns them. */
const classes = [
  { guns: 121, attack: 7, defense: 7 },
  { guns: 112, attack: 7, defense: 6 },
  { guns: 100, attack: 6, defense: 5 },
  { guns: 90, attack: 5, defense: 5 },
  { guns: 80, attack: 5, defense: 4 },
  { guns: 74, attack: 4, defense: 3 },
  { guns: 70, attack: 3, defense: 3 },
  { guns: 60, attack: 3, defense: 2 },
];

/** England's crews are the better, and the gap widens with the ships that first serve after the Revolution. */
function edgeOf(nation: Nation, wars: string): number {
  const isLate = wars === '3' && nation !== 'russia';
  if (nation === 'england') return isLate ? 2 : 1;
  return isLate ? -1 : 0;
}

function valuesOf(guns: number, edge: number): { attack: number; defense: number } {
  const { attack, defense } = classes.find((rate) => guns >= rate.guns) ?? { attack: 2, defense: 1 };
  return { attack: Math.max(2, attack + edge), defense: Math.max(1, defense + edge) };
}

/** The ships of the line (3.41). */
export const ships: Pack['ships'] = {
  source: {
    kind: 'reconstructed',
    note: 'Historical ships, among them the fourteen in the figure of 7.3. Attack and defense follow from the number of guns, tuned by computer play; an English ship has one more of each. One that serves only in the third war has another one more if English, and one less if French, Spanish or Dutch.',
  },
  list: navies.flatMap(([nation, rows]) =>
    rows.flatMap(([guns, wars, names]) =>
      names.split(', ').map((name) => ({
        id: counterId(nation, name),
        name,
        nation,
        guns,
        wars: warsOf(wars),
        ...valuesOf(guns, edgeOf(nation, wars)),
      })),
    ),
  ),
};
