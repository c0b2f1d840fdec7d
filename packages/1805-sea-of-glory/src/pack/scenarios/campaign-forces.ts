import type { Scenario } from '../../model/scenario.js';
import { words } from '../words.js';
import { force, inPort, off } from './force.js';

/** The fleets of January 1805 and the ships launched during the year (3.0, 5.4). */
export const campaignForces: Scenario['forces'] = [
  force('channel', 'british', off('brest'), {
    block: 'channel',
    ships: words(`
    gb-ville-de-paris gb-san-josef gb-britannia gb-dreadnought gb-neptune gb-prince gb-prince-george
    gb-temeraire gb-windsor-castle gb-foudroyant gb-tonnant gb-bellerophon gb-colossus gb-courageux
    gb-defiance gb-dragon gb-impetueux gb-mars gb-montagu gb-plantagenet gb-warrior`),
    admirals: ['cornwallis', 'collingwood'],
  }),
  force('cape', 'british', off('ferrol'), {
    block: 'cape',
    ships: words(`
    gb-malta gb-ajax gb-hero gb-illustrious gb-minotaur gb-northumberland gb-repulse gb-spartiate`),
    admirals: ['cochrane'],
  }),
  force('gibraltar', 'british', off('cadiz'), {
    block: 'gibraltar',
    ships: ['gb-glory', 'gb-defence', 'gb-renown', 'gb-agamemnon', 'gb-polyphemus', 'gb-ruby'],
  }),
  force('irish', 'british', off('bantry-bay', 'loose'), {
    block: 'irish',
    ships: words(`
    gb-prince-of-wales gb-princess-royal gb-goliath gb-thunderer gb-raisonnable`),
    admirals: ['calder'],
  }),
  force('madalenas', 'british', inPort('madalenas'), {
    ships: words(`
    gb-victory gb-royal-sovereign gb-canopus gb-belleisle gb-conqueror gb-donegal gb-excellent gb-leviathan
    gb-spencer gb-superb gb-swiftsure gb-tigre`),
    admirals: ['nelson'],
  }),
  force('jamaica', 'british', inPort('jamaica'), { ships: ['gb-centaur', 'gb-hercule', 'gb-theseus', 'gb-vanguard'] }),
  force(
    'north-sea',
    'british',
    { kind: 'northSea' },
    {
      block: 'north-sea',
      ships: words(`
    gb-elephant gb-majestic gb-monarch gb-ardent gb-inflexible gb-monmouth gb-stately gb-utrecht`),
      admirals: ['keith'],
    },
  ),
  force('portsmouth', 'british', inPort('portsmouth'), {
    ships: ['gb-queen', 'gb-atlas', 'gb-eagle', 'gb-triumph'],
    ordinary: words(`
    gb-barfleur gb-london gb-audacious gb-bellona gb-namur gb-ramillies gb-zealous gb-africa`),
    damaged: ['gb-triumph', 'gb-london', 'gb-audacious', 'gb-namur'],
  }),
  force('plymouth', 'british', inPort('plymouth'), {
    ships: ['gb-terrible', 'gb-veteran', 'gb-achille'],
    ordinary: ['gb-formidable', 'gb-caesar', 'gb-captain', 'gb-orion', 'gb-powerful'],
    damaged: ['gb-achille', 'gb-formidable', 'gb-caesar', 'gb-captain'],
    admirals: ['strachan'],
  }),
  force('brest', 'allied', inPort('brest'), {
    ships: words(`
    fr-vengeur fr-republicain fr-invincible fr-alexandre fr-foudroyant fr-alliance fr-aquilon fr-batave
    fr-brave fr-cassard fr-conquerant fr-diomede fr-eole fr-impetueux fr-jean-bart fr-jupiter fr-patriote
    fr-tourville fr-ulysse fr-veteran fr-wattignies`),
    ordinary: ['fr-ocean'],
    damaged: ['fr-ocean'],
    admirals: ['ganteaume'],
  }),
  force('rochefort', 'allied', inPort('rochefort'), {
    ships: ['fr-majestueux', 'fr-jemappes', 'fr-lion', 'fr-magnanime', 'fr-suffren'],
    admirals: ['missiessy'],
  }),
  force('toulon', 'allied', inPort('toulon'), {
    ships: words(`
    fr-bucentaure fr-formidable fr-indomptable fr-neptune fr-annibal fr-atlas fr-berwick fr-intrepide
    fr-mont-blanc fr-scipion fr-swift-sure`),
    admirals: ['villeneuve'],
  }),
  force('ferrol', 'allied', inPort('ferrol'), {
    ships: words(`
    fr-argonaute fr-duguay-trouin fr-fougueux fr-heros fr-redoutable es-neptuno es-monarca es-san-agustin
    es-san-fulgencio`),
    ordinary: words(`
    es-p-de-asturias es-montanes es-san-ildefonso es-sf-de-asis es-sj-npmuceno`),
  }),
  force('cadiz', 'allied', inPort('cadiz'), {
    ships: words(`
    fr-aigle es-argonauta es-san-rafael es-firme es-terrible es-america es-espana`),
    ordinary: words(`
    es-bahama es-glorioso es-san-justo es-san-leandro es-sma-trinidad es-santa-ana es-cde-de-regla es-rayo`),
    damaged: ['es-cde-de-regla'],
    admirals: ['gravina'],
  }),
  force('cartagena', 'allied', inPort('cartagena'), {
    ships: ['es-guerrero', 'es-san-joaquin', 'es-sf-de-paula', 'es-asia'],
    ordinary: ['es-reina-luisa', 'es-san-carlos', 'es-san-pablo', 'es-san-ramon'],
  }),
  force('santo-domingo', 'allied', inPort('santo-domingo'), { ships: ['es-san-lorenzo', 'es-s-juan-bautista'] }),
  force('fr-achille', 'allied', inPort('rochefort'), { turn: 7, ships: ['fr-achille'] }),
  force('fr-pluton', 'allied', inPort('toulon'), { turn: 8, ships: ['fr-pluton'] }),
  force('gb-hibernia', 'british', inPort('plymouth'), { turn: 8, ships: ['gb-hibernia'] }),
  force('fr-algesiras', 'allied', inPort('rochefort'), { turn: 9, ships: ['fr-algesiras'] }),
  force('gb-revenge', 'british', inPort('portsmouth'), { turn: 17, ships: ['gb-revenge'] }),
  force('fr-regulus', 'allied', inPort('rochefort'), { turn: 19, ships: ['fr-regulus'] }),
  force('fr-boree', 'allied', inPort('toulon'), { turn: 24, ships: ['fr-boree'] }),
  force('fr-genois', 'allied', inPort('toulon'), { turn: 31, ships: ['fr-genois'] }),
  force('gb-ocean', 'british', inPort('plymouth'), { turn: 34, ships: ['gb-ocean'] }),
];

/** Spain mans the first group before any ship of the second (5.2.2). */
export const manningOrder: Scenario['manningOrder'] = {
  first: ['es-bahama', 'es-glorioso', 'es-san-justo', 'es-san-leandro'],
  later: words(`
    es-sma-trinidad es-santa-ana es-cde-de-regla es-rayo es-reina-luisa es-san-carlos es-san-pablo
    es-san-ramon`),
};
