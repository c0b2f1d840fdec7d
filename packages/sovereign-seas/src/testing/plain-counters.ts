// For rule tests: the default map, with plain counters whose values do not depend on the tuning.
import { engine as standard } from '../game.js';
import type { Nation } from '../model/nations.js';
import { defaultPack } from '../pack/index.js';

const flags: Record<string, Nation> = { e: 'england', f: 'france', s: 'spain', r: 'russia' };
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

// e1, f1, s1, r1 and so on are 74s with attack 1 and defense 4. eBig has attack 3; eSmall has 64 guns.
const ships = Object.entries(flags).flatMap(([letter, nation]) =>
  [...upTo(40).map((n) => `${n + 1}`), 'Big', 'Small'].map((suffix) => ({
    id: letter + suffix,
    name: letter + suffix,
    nation,
    guns: suffix === 'Small' ? 64 : 74,
    wars: [],
    attack: suffix === 'Big' ? 3 : 1,
    defense: 4,
  })),
);
// E0 to E5 are English leaders of those ratings, and E2b is a second one rated 2.
const leaders = Object.entries(flags).flatMap(([letter, nation]) =>
  upTo(6).flatMap((rating) =>
    ['', 'b']
      .map((twin) => `${letter.toUpperCase()}${rating}${twin}`)
      .map((id) => ({ id, name: id, nation, wars: [], rating })),
  ),
);

/** The default pack, with counters for tests that are in no pool. */
export const pack = {
  ...defaultPack,
  id: 'tests',
  ships: { ...defaultPack.ships, list: [...defaultPack.ships.list, ...ships] },
  leaders: { ...defaultPack.leaders, list: [...defaultPack.leaders.list, ...leaders] },
};
/** The engine over that pack. */
export const game = standard.createEngine(pack);
