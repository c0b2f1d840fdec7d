import type { Random } from '@age-of-sail/core';
import { bestOf, must, ofType } from '@age-of-sail/core/authoring';
import type { Pack } from '../pack/schema.js';
import type { Order } from '../types.js';
import type { View } from '../view-schema.js';
import { type Mind, shipsInPort } from './appraisal.js';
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

type Habit = (mind: Mind) => Order | undefined;

const HABITS: Readonly<Record<string, Habit>> = {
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
  fog: (mind) => ofType(mind.legal, 'raiseFog').at(-1),
  searchOrder: orderSearches,
  search: chooseSearch,
  escort: shareEscort,
  weatherDamage: sacrifice,
  levy: sacrifice,
  raids: attack,
  directive: (mind) => ofType(mind.legal, 'claimDirective')[0],
  rockets: (mind) => bestOf(ofType(mind.legal, 'bombard'), ({ port }) => shipsInPort(mind, port)),
  spies: (mind) =>
    ofType(mind.legal, 'spyRaid')[0] ??
    mind.random.pick(ofType(mind.legal, 'spy').length > 0 ? ofType(mind.legal, 'spy') : mind.legal),
};

/** The computer admiral's choice, made from the view alone. With no better idea it declines if it can. */
export function suggest(view: View, legal: readonly Order[], pack: Pack, random: Random): Order {
  const first = must(legal[0]);
  const mind: Mind = { state: view, pack, side: first.player, legal, random };
  const kind = view.pending.find(({ player }) => player === first.player)?.kind ?? '';
  const habit = HABITS[kind] ?? (view.battle ? fight : undefined);
  return ofType(mind.legal, 'claim')[0] ?? habit?.(mind) ?? ofType(mind.legal, 'done')[0] ?? first;
}
