import { at, flag, line, RECONSTRUCTED } from './notation.js';
import type { Scenario } from './schema.js';

const minorca: Scenario = {
  id: 'minorca',
  title: 'Minorca, 20 May 1756',
  source: RECONSTRUCTED,
  year: 1756,
  turns: 15,
  windTowards: 2,
  map: { columns: 68, rows: 104 },
  sides: [
    {
      id: 'british',
      name: 'British',
      audacity: { british: 1 },
      lines: [
        line(at(-10, 6), 1, 'defiance-2 portland lancaster-2 buckingham captain-2 intrepid'),
        line(at(-12, 24), 1, 'revenge-2 princess-louisa trident ramillies culloden deptford kingston'),
      ],
      commanders: [flag('Byng', 3, 'ramillies', 'poor'), flag('West', 2, 'buckingham')],
    },
    {
      id: 'french',
      name: 'French',
      audacity: { french: 0 },
      lines: [
        line(
          at(0, 4),
          1,
          `orphee hippopotame redoutable sage guerrier fier foudroyant temeraire-fr content lion
          couronne triton`,
        ),
      ],
      commanders: [
        flag('La Galissonière', 3, 'foudroyant'),
        flag('Glandevès', 2, 'redoutable'),
        flag('La Clue', 2, 'couronne'),
      ],
    },
  ],
};

const capeHenry: Scenario = {
  id: 'cape-henry',
  title: 'Cape Henry, 16 March 1781',
  source: RECONSTRUCTED,
  year: 1781,
  turns: 12,
  windTowards: 3,
  map: { columns: 68, rows: 104 },
  special: { firepowerToWindward: -2 },
  sides: [
    {
      id: 'british',
      name: 'British',
      audacity: { british: 0 },
      lines: [line(at(4, 4), 1, 'robust europe prudent royal-oak london america-gb adamant bedford')],
      commanders: [flag('Arbuthnot', 3, 'royal-oak', 'poor'), flag('Graves', 2, 'london')],
    },
    {
      id: 'french',
      name: 'French',
      audacity: { french: 1 },
      lines: [line(at(-3, -8), 4, 'conquerant jason ardent-fr duc-de-bourgogne neptune-fr2 romulus eveille provence')],
      commanders: [flag('Des Touches', 3, 'duc-de-bourgogne')],
    },
  ],
};

const virginiaCapes: Scenario = {
  id: 'virginia-capes',
  title: 'The Virginia Capes, 5 September 1781',
  source: RECONSTRUCTED,
  year: 1781,
  turns: 20,
  windTowards: 2,
  map: { columns: 68, rows: 156 },
  sides: [
    {
      id: 'british',
      name: 'British',
      audacity: { british: 0 },
      // The lines converge, so that the vans meet while the rears are still far apart.
      lines: [
        line(at(-7, 0), 1, 'shrewsbury intrepid alcide princessa ajax-2 terrible-gb'),
        line(at(-9, 18), 1, 'europe montagu royal-oak london bedford resolution america-gb'),
        line(at(-12, 38), 1, 'centaur monarch barfleur invincible belliqueux alfred'),
      ],
      commanders: [
        flag('Graves', 3, 'london', 'poor'),
        flag('Hood', 2, 'barfleur', 'able'),
        flag('Drake', 2, 'princessa'),
      ],
    },
    {
      id: 'french',
      name: 'French',
      audacity: { french: 2 },
      lines: [
        line(at(0, -2), 1, 'pluton marseillais bourgogne diademe reflechi auguste saint-esprit caton'),
        line(at(1, 22), 1, 'cesar destin ville-de-paris victoire sceptre northumberland palmier solitaire citoyen'),
        line(at(3, 48), 1, 'scipion magnanime hercule languedoc zele hector souverain'),
      ],
      commanders: [
        flag('De Grasse', 3, 'ville-de-paris', 'able'),
        flag('Bougainville', 2, 'auguste'),
        flag('Monteil', 2, 'languedoc'),
      ],
    },
  ],
};

const frigateBay: Scenario = {
  id: 'frigate-bay',
  title: 'Frigate Bay, 26 January 1782',
  source: RECONSTRUCTED,
  year: 1782,
  turns: 20,
  windTowards: 2,
  map: {
    columns: 68,
    rows: 170,
    areas: [
      { kind: 'land', from: { q: 14, r: -45 }, to: { q: 33, r: 0 } },
      { kind: 'shallows', from: { q: 12, r: -45 }, to: { q: 13, r: 0 } },
    ],
  },
  special: { anchoring: true },
  options: ['grounding'],
  sides: [
    {
      id: 'british',
      name: 'British',
      audacity: { british: 2 },
      lines: [
        line(
          at(6, -45),
          1,
          `bedford russell montagu st-albans alcide america-gb intrepid torbay princessa prince-george
          ajax-2 prince-william shrewsbury invincible barfleur monarch centaur belliqueux resolution prudent canada
          alfred`,
          { anchored: 'bow' },
        ),
      ],
      commanders: [flag('Hood', 3, 'barfleur', 'able'), flag('Drake', 2, 'princessa'), flag('Affleck', 1, 'bedford')],
    },
    {
      id: 'french',
      name: 'French',
      audacity: { french: 0 },
      lines: [
        line(
          at(-4, 4),
          1,
          `pluton bourgogne auguste neptune-fr2 ardent-fr scipion citoyen glorieux diademe
          northumberland cesar languedoc ville-de-paris sceptre saint-esprit eveille zele magnanime jason marseillais
          duc-de-bourgogne palmier sagittaire hercule souverain`,
        ),
      ],
      commanders: [
        flag('De Grasse', 3, 'ville-de-paris', 'able'),
        flag('Bougainville', 2, 'auguste'),
        flag('Barras', 2, 'duc-de-bourgogne'),
      ],
    },
  ],
};

/** The battles of the Seven Years War and the American war. */
export const earlyWars = [minorca, capeHenry, virginiaCapes, frigateBay];
