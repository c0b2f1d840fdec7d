import type { Random } from '@age-of-sail/core';
import { bestOf, must, ofType } from '@age-of-sail/core/authoring';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';
import { type Situation, shipsInPort } from './appraisal.js';
import { attack, holdConseil, outfitFleet, postFrigate, provision, sacrifice } from './ashore.js';
import { chooseSearch, fight, orderSearches } from './battle.js';
import {
  chooseLandfall,
  direct,
  mergeFleets,
  musterFleet,
  navigate,
  pickCripple,
  reviewCourse,
  sendCripples,
  shareEscort,
} from './operations.js';

type Chooser = (situation: Situation) => Action | undefined;

const CHOOSERS: Readonly<Record<string, Chooser>> = {
  frigateWaters: postFrigate,
  frigatePost: postFrigate,
  outfit: outfitFleet,
  provisions: provision,
  conseil: holdConseil,
  windMove: direct,
  bonusMove: direct,
  move: navigate,
  muster: musterFleet,
  landfall: chooseLandfall,
  newCourse: reviewCourse,
  rendezvous: mergeFleets,
  homeward: sendCripples,
  sendHome: pickCripple,
  fog: (situation) => ofType(situation.legal, 'raiseFog').at(-1),
  searchOrder: orderSearches,
  search: chooseSearch,
  escort: shareEscort,
  weatherDamage: sacrifice,
  levy: sacrifice,
  raids: attack,
  directive: (situation) => ofType(situation.legal, 'claimDirective')[0],
  rockets: (situation) => bestOf(ofType(situation.legal, 'bombard'), ({ port }) => shipsInPort(situation, port)),
  spies: (situation) =>
    ofType(situation.legal, 'spyRaid')[0] ??
    situation.random.pick(ofType(situation.legal, 'spy').length > 0 ? ofType(situation.legal, 'spy') : situation.legal),
};

/** The computer admiral's choice, made from the view alone. With no better idea it declines if it can. */
export function suggest(view: View, legal: readonly Action[], pack: Pack, random: Random): Action {
  const first = must(legal[0]);
  const situation: Situation = { state: view, pack, side: first.player, legal, random };
  const kind = view.pending.find(({ player }) => player === first.player)?.kind ?? '';
  const chooser = CHOOSERS[kind] ?? (view.battle ? fight : undefined);
  return ofType(situation.legal, 'claim')[0] ?? chooser?.(situation) ?? ofType(situation.legal, 'done')[0] ?? first;
}
