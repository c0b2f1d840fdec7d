import type { Nation } from '../model/terms.js';
import type { Pack } from './schema.js';

type Pair = readonly [number, number];

const prefixes = { british: 'gb', french: 'fr', spanish: 'es' } as const;

const rate = (id: string, front: Pair, damaged: Pair, points: Pair): Pack['ships']['classes'][number] => ({
  id,
  sound: { attack: front[0], defence: front[1] },
  damaged: { attack: damaged[0], defence: damaged[1] },
  sunk: points[0],
  prize: points[1],
});

// Several names serve in two navies, so an id starts with the nation.
const named = (nation: Nation, rating: string, guns: number, names: string): Pack['ships']['list'] =>
  names.split(',').map((entry) => {
    const name = entry.trim();
    const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll(' ', '-');
    return { id: `${prefixes[nation]}-${plain}`, name, nation, guns, class: rating };
  });

/** The 170 ships of the line, and the ratings of their classes. */
export const ships: Pack['ships'] = {
  source: {
    kind: 'reconstructed',
    note: 'The names in §24.1 are from the rulebook and the rest follow the fleets of 1805. Every rating is invented.',
  },
  classes: [
    rate('british-100', [6, 4], [3, 3], [3, 5]),
    rate('british-98', [5, 4], [3, 3], [2, 4]),
    rate('british-80', [5, 3], [2, 3], [2, 3]),
    rate('british-74', [4, 3], [2, 2], [1, 2]),
    rate('british-64', [3, 2], [1, 2], [1, 2]),
    rate('french-110', [5, 4], [3, 3], [3, 5]),
    rate('french-80', [4, 3], [2, 3], [2, 3]),
    rate('french-74', [3, 3], [1, 2], [1, 2]),
    rate('spanish-130', [5, 4], [3, 4], [3, 5]),
    rate('spanish-100', [4, 4], [2, 3], [2, 4]),
    rate('spanish-80', [3, 3], [2, 2], [2, 3]),
    rate('spanish-74', [2, 3], [1, 2], [1, 2]),
    rate('spanish-64', [2, 2], [1, 2], [1, 2]),
  ],
  list: [
    ...named('british', 'british-100', 112, 'San Josef'),
    ...named('british', 'british-100', 110, 'Ville de Paris, Hibernia'),
    ...named('british', 'british-100', 100, 'Britannia, Victory, Royal Sovereign'),
    ...named(
      'british',
      'british-98',
      98,
      `
    Dreadnought, Neptune, Prince, Prince George, Téméraire, Windsor Castle, Glory, Prince of Wales,
    Princess Royal, Queen, Barfleur, London, Formidable, Ocean`,
    ),
    ...named('british', 'british-80', 80, 'Foudroyant, Tonnant, Malta, Canopus, Caesar'),
    ...named(
      'british',
      'british-74',
      74,
      `
    Bellerophon, Colossus, Courageux, Defiance, Dragon, Impetueux, Mars, Montagu, Plantagenet, Warrior, Ajax,
    Hero, Illustrious, Minotaur, Northumberland, Repulse, Spartiate, Defence, Renown, Goliath, Thunderer,
    Belleisle, Conqueror, Donegal, Excellent, Leviathan, Spencer, Superb, Swiftsure, Tigre, Centaur, Hercule,
    Theseus, Vanguard, Elephant, Majestic, Monarch, Atlas, Eagle, Triumph, Audacious, Bellona, Namur, Ramillies,
    Zealous, Revenge, Terrible, Achille, Captain, Orion, Powerful`,
    ),
    ...named(
      'british',
      'british-64',
      64,
      `
    Agamemnon, Polyphemus, Ruby, Raisonnable, Ardent, Inflexible, Monmouth, Stately, Utrecht, Africa, Veteran`,
    ),
    ...named('french', 'french-110', 120, 'Vengeur, Océan, Majestueux'),
    ...named('french', 'french-110', 110, 'Républicain, Invincible'),
    ...named(
      'french',
      'french-80',
      80,
      `
    Alexandre, Foudroyant, Bucentaure, Formidable, Indomptable, Neptune`,
    ),
    ...named(
      'french',
      'french-74',
      74,
      `
    Alliance, Aquilon, Batave, Brave, Cassard, Conquérant, Diomède, Éole, Impétueux, Jean Bart, Jupiter,
    Patriote, Tourville, Ulysse, Vétéran, Wattignies, Jemappes, Lion, Magnanime, Suffren, Achille, Algésiras,
    Régulus, Annibal, Atlas, Berwick, Intrépide, Mont Blanc, Scipion, Swift-Sure, Pluton, Borée, Génois,
    Argonaute, Duguay-Trouin, Fougueux, Héros, Redoutable, Aigle`,
    ),
    ...named('spanish', 'spanish-130', 130, 'Sma Trinidad'),
    ...named(
      'spanish',
      'spanish-100',
      112,
      `
    P de Asturias, Santa Ana, Cde de Regla, Reina Luisa, San Carlos`,
    ),
    ...named('spanish', 'spanish-100', 100, 'Rayo'),
    ...named('spanish', 'spanish-80', 80, 'Neptuno, Argonauta, San Rafael'),
    ...named(
      'spanish',
      'spanish-74',
      74,
      `
    Monarca, San Agustin, Montañés, San Ildefonso, SF de Asis, SJ Npmuceno, Firme, Terrible, Bahama, Glorioso,
    San Justo, Guerrero, San Joaquin, SF de Paula, San Pablo, San Lorenzo, S Juan Bautista`,
    ),
    ...named('spanish', 'spanish-64', 64, 'San Fulgencio, América, España, San Leandro, Asia, San Ramon'),
  ],
};
