import { must, type Random } from '@age-of-sail/core';
import type { Order } from '../game.js';
import type { Pack } from '../pack/schema.js';
import type { View } from '../view-schema.js';
import { best, type Mind, offered, shipsInPort } from './appraisal.js';
import { attack, holdConseil, outfitFleet, postFrigate, provision, sacrifice } from './ashore.js';
import { chooseSearch, fight } from './battle.js';
import {
  chooseLandfall,
  direct,
  mergeFleets,
  musterFleet,
  navigate,
  pickCripple,
  reviewCourse,
  sendCripples,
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
  fog: (mind) => offered(mind, 'raiseFog').at(-1),
  search: chooseSearch,
  weatherDamage: sacrifice,
  levy: sacrifice,
  raids: attack,
  directive: (mind) => offered(mind, 'claimDirective')[0],
  rockets: (mind) => best(offered(mind, 'bombard'), ({ port }) => shipsInPort(mind, port)),
  spies: (mind) =>
    offered(mind, 'spyRaid')[0] ??
    mind.random.pick(offered(mind, 'spy').length > 0 ? offered(mind, 'spy') : mind.legal),
};

/** The computer admiral's choice, made from the view alone. With no better idea it declines if it can. */
export function suggest(view: View, legal: readonly Order[], pack: Pack, random: Random): Order {
  const first = must(legal[0]);
  const mind: Mind = { state: view, pack, side: first.player, legal, random };
  const kind = view.pending.find(({ player }) => player === first.player)?.kind ?? '';
  const habit = HABITS[kind] ?? (view.battle ? fight : undefined);
  return offered(mind, 'claim')[0] ?? habit?.(mind) ?? offered(mind, 'done')[0] ?? first;
}
