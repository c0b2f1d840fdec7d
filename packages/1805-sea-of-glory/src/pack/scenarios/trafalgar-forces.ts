import type { Scenario } from '../../model/scenario.js';
import { words } from '../words.js';
import { force, inPort, off } from './force.js';

/** The starting forces and reinforcements of rule 24.1.1 and rule 24.1.2. */
export const trafalgarForces: Scenario['forces'] = [
  force('calder', 'british', off('ferrol'), {
    block: 'cape',
    admirals: ['calder'],
    ships: words(`
    gb-windsor-castle gb-defiance gb-dragon gb-warrior gb-malta gb-ajax gb-hero gb-repulse gb-glory
    gb-agamemnon gb-prince-of-wales gb-thunderer gb-raisonnable gb-triumph gb-barfleur`),
  }),
  force('collingwood', 'british', off('cadiz'), {
    block: 'gibraltar',
    admirals: ['collingwood'],
    ships: words(`
    gb-dreadnought gb-tonnant gb-bellerophon gb-colossus gb-mars gb-minotaur gb-polyphemus
    gb-royal-sovereign gb-africa gb-achille`),
  }),
  force('strachan', 'british', off('brest'), {
    turn: 23,
    block: 'atlantic',
    admirals: ['strachan'],
    ships: words(`
    gb-britannia gb-neptune gb-prince gb-temeraire gb-courageux gb-defence gb-goliath gb-canopus gb-donegal
    gb-spencer gb-superb gb-swiftsure gb-tigre gb-namur gb-zealous gb-revenge gb-caesar gb-orion`),
  }),
  force('nelson', 'british', inPort('portsmouth'), {
    turn: 26,
    admirals: ['nelson'],
    ships: ['gb-spartiate', 'gb-victory', 'gb-belleisle', 'gb-conqueror', 'gb-leviathan'],
  }),
  force(
    'villeneuve',
    'allied',
    { kind: 'track', track: 'toEurope', box: 4, landfalls: ['cadiz', 'ferrol'] },
    {
      block: 'toulon',
      admirals: ['villeneuve', 'gravina'],
      ships: words(`
    fr-achille fr-algesiras fr-bucentaure fr-formidable fr-indomptable fr-neptune fr-atlas fr-berwick
    fr-intrepide fr-mont-blanc fr-scipion fr-swift-sure fr-pluton fr-aigle es-argonauta es-san-rafael
    es-firme es-terrible es-america es-espana`),
    },
  ),
  force('cadiz', 'allied', inPort('cadiz'), {
    ships: words(`
    es-bahama es-san-justo es-san-leandro es-sma-trinidad es-santa-ana es-rayo`),
  }),
  force('ferrol', 'allied', inPort('ferrol'), {
    ships: words(`
    fr-argonaute fr-duguay-trouin fr-fougueux fr-heros fr-redoutable es-neptuno es-monarca es-san-agustin
    es-p-de-asturias es-montanes es-san-ildefonso es-sf-de-asis es-sj-npmuceno`),
  }),
  force('rochefort', 'allied', inPort('rochefort'), {
    admirals: ['allemand'],
    ships: ['fr-majestueux', 'fr-jemappes', 'fr-lion', 'fr-magnanime', 'fr-suffren', 'fr-regulus'],
  }),
];
