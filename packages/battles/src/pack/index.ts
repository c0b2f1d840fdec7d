import type { Source } from '@age-of-sail/core';
import type { NationTerms, Pack } from './schema.js';

const reconstructed = (note: string): Source => ({ kind: 'reconstructed', note });

const TUNED = reconstructed(
  "No game publishes a conversion. Tuned by computer play, so that the losses are near those of the campaign's own combat.",
);

const counters = (navy: string, ...rates: number[]): Pack['counters']['list'] =>
  rates.map((guns) => ({ id: `${navy}-${guns}`, navy, guns }));

const nation = (id: string, navy: string, audacity: number, damagedAt: number, foundersAt: number): NationTerms => ({
  id,
  nation: navy,
  navy,
  audacity,
  damagedAt,
  foundersAt,
});

const grades = (poor: number, ordinary: number, able: number, outstanding: number) =>
  Object.entries({ poor, ordinary, able, outstanding }).map(([id, rating]) => ({ id, rating }));

/** The conversion that ships with the library. All of it is reconstructed. */
export const defaultPack: Pack = {
  id: 'battles',
  version: 1,
  formation: {
    source: reconstructed('Two lines on the same tack, at long range, as most fleet actions began.'),
    attitude: 'beating',
    spacing: 3,
    seaRoom: 60,
  },
  weather: {
    source: reconstructed('Flying Colors has nothing worse than a breeze, so a heavier sea spoils the gunnery.'),
    fair: { weather: 'normal', firepower: 0 },
    squalls: { weather: 'breezy', firepower: 0 },
    gale: { weather: 'breezy', firepower: -1 },
    storm: { weather: 'breezy', firepower: -2 },
    hurricane: { weather: 'breezy', firepower: -3 },
  },
  counters: {
    source: reconstructed("The commonest counter of each navy and rate in Flying Colors' default pack."),
    list: [
      ...counters('british', 100, 98, 90, 80, 74, 70, 64, 60, 50),
      ...counters('french', 120, 110, 104, 80, 74, 64, 50),
      ...counters('spanish', 136, 112, 100, 96, 80, 74, 68, 64),
      ...counters('dutch', 74, 68, 64, 60, 56),
    ],
  },
  campaigns: [
    {
      id: 'sovereign-seas',
      source: TUNED,
      gap: 7,
      firepower: 0,
      turns: 12,
      turnsPerRound: 0,
      hullAtMostDamage: 0.7,
      riggingAtMostDamage: 6,
      riggingWear: 0.3,
      retreatWear: 1.25,
      escapesBelow: 0,
      fallen: 'wounded',
      admiralsAtRiskFrom: 0,
      sides: [
        { id: 'England', name: 'English' },
        { id: 'Europe', name: 'European' },
      ],
      nations: [
        nation('england', 'british', 2, 0.14, 0.46),
        nation('france', 'french', 1, 0.38, 0.7),
        nation('spain', 'spanish', 0, 0.38, 0.7),
        nation('netherlands', 'dutch', 1, 0.38, 0.7),
        { ...nation('russia', 'british', 1, 0.14, 0.46), nation: 'russian' },
      ],
      grades: grades(1, 2, 3, 5),
    },
    {
      id: '1805-sea-of-glory',
      source: TUNED,
      gap: 14,
      firepower: -3,
      turns: 3,
      turnsPerRound: 0,
      hullAtMostDamage: 1.04,
      riggingAtMostDamage: 6,
      riggingWear: 0.3,
      retreatWear: 1,
      escapesBelow: 6,
      fallen: 'killed',
      admiralsAtRiskFrom: 0.15,
      sides: [{ id: 'Allies', name: 'Allied' }],
      nations: [
        nation('british', 'british', 1, 0.08, 1.3),
        nation('french', 'french', 1, 0.18, 1.4),
        nation('spanish', 'spanish', 0, 0.18, 1.4),
      ],
      grades: grades(2, 3, 4, 5),
    },
  ],
};
