// What the stronger opponent compares: where a big fleet goes, whether the Allies sail, and how a battle is fought.

import type { Random } from '@age-of-sail/core';
import { bestOf, type Plan, ofType, type SearchRules, sameJson } from '@age-of-sail/core/authoring';
import { isFleet, isMoving } from '../model/blocks.js';
import type { Block } from '../model/pieces.js';
import { REPEAT_SAME } from '../model/terms.js';
import type { SeaHex } from '../pack/chart.js';
import type { Pack } from '../pack/schema.js';
import { hexAt, hexOf } from '../pack/waters.js';
import type { Action, Types, View } from '../rules/builders.js';
import { ambitionOf, destinationsOf, isMainForce } from './allied-plans.js';
import { prospectsOf, squadronIn } from './allied-prospects.js';
import { alliedProspects } from './appraisal.js';
import { postFor } from './british-tasks.js';
import { enemiesOf } from './enemy.js';
import { situationOf, suggest } from './index.js';
import { objectivesOf } from './objectives.js';
import { targetOf } from './operations.js';
import { own, PACE, type Situation, type Squadron, type Stance, voyage } from './situation.js';

export const S = { fleet: 9, aims: 4, chits: 9, battle: 1, move: 1, sortie: 1, bchits: 0 };

/** The plan of following a stance from now on. */
function planOf({ state, legal, pack, random }: Situation, stance: Stance): Plan<Types> {
  const follow = (view: View, offers: readonly Action[], _pack: Pack, chance: Random): Action => suggest(view, offers, pack, chance, stance);
  return { action: follow(state, legal, pack, random), follow };
}

/** A stance that sends one squadron to a place, or with null keeps it where it is, until the chit after next. */
function sending({ state: start, side }: Situation, { id, place }: Squadron, destination: string | null): Stance {
  const isIt = (it: Squadron): boolean => it.id === id && (id !== '' || sameJson(it.place, place));
  return {
    isBold: true,
    aim(situation, squadron) {
      const { state } = situation;
      const isNow = state.turn === start.turn && state.drawn.length === start.drawn.length;
      if (!isIt(squadron) && !(isNow && place.kind === 'port' && sameJson(squadron.place, place))) return undefined;
      if (destination === null || side === 'british') return isNow ? destination : undefined;
      const isDone = state.holders[destination] !== side && !objectivesOf(situation).some((it) => it.id === destination);
      return isDone || (squadron.place.kind === 'port' && !isNow) ? undefined : destination;
    },
  };
}

/** Whether a fleet matters enough, and has enough of a choice, for its move to be searched. */
function isWeighty(situation: Situation, block: Block): boolean {
  const { state, side } = situation;
  const hex = hexOf(situation, block.place);
  if (!hex || block.kind !== 'fleet' || block.ships.length < S.fleet) return false;
  if (side === 'allied') return !state.scenario.rules.conseil;
  const isAbout = ({ place, hex: there, ships, odds }: ReturnType<typeof enemiesOf>[number]): boolean =>
    ships * odds >= S.fleet && there !== undefined && (state.scenario.goals !== null || (place.kind !== 'port' && voyage(situation, hex, there) <= PACE));
  return enemiesOf(situation).some(isAbout);
}

/** The likeliest few places for a squadron to make for. */
function aimsOf(situation: Situation, squadron: Squadron): string[] {
  const from = hexAt(situation, squadron.place);
  if (situation.side === 'allied') {
    const prospect = prospectsOf(situation, squadron);
    const worths = new Map(destinationsOf(situation, squadron).map((id) => [id, prospect(id)]));
    return [...worths].filter(([, worth]) => worth > 0).sort((a, b) => b[1] - a[1]).slice(0, S.aims).map(([id]) => id);
  }
  const quarry = bestOf(enemiesOf(situation), ({ hex, ships, odds }) => (hex && hex.map === from.map ? ships * odds : 0), 0);
  if (!quarry?.hex) return [];
  const { hex, place } = quarry;
  const near = objectivesOf(situation).filter((it) => it.value > 0).sort((a, b) => voyage(situation, hex, a.hex) - voyage(situation, hex, b.hex));
  return [place.kind === 'sea' ? hex.id : (hex.port ?? hex.id), ...near.slice(0, S.aims - 1).map(({ id }) => id)];
}

/** Where a fleet's move may lead. Once it is under way, only where its last step was leading. */
function movePlans(situation: Situation, block: Block, usual: Plan<Types>): Plan<Types>[] {
  const { state, chart, side } = situation;
  const here = hexAt(situation, block.place);
  const step = ofType(state.events, 'moved').findLast((it) => it.block === block.id);
  const from = step && hexOf(situation, step.from);
  const leadsTo = (hex: SeaHex | undefined): boolean => {
    if (!hex || !from) return hex !== undefined;
    const costs = chart.costsTo([hex.id], state.activation?.kind === 'wind' ? state.winds : null);
    return from === here ? hex !== here : (costs[here.index] ?? 0) < (costs[from.index] ?? 0);
  };
  const isUsual = leadsTo(hexOf(situation, targetOf(situation, block)));
  if (isUsual && block.move?.stepped) return [usual];
  const aims = aimsOf(situation, block).filter((id) => leadsTo(side === 'british' ? hexOf(situation, postFor(situation, id)) : chart.find(id)));
  const plans = [...aims, ...(from ? [] : [null])].map((id) => planOf(situation, sending(situation, block, id)));
  return isUsual || plans.length === 0 ? [usual, ...plans] : plans;
}

/** Whether the Allies' main force sails on this chit. */
function sortiePlans(situation: Situation, usual: Plan<Types>): Plan<Types>[] {
  const { side, legal, state } = situation;
  const offer = ofType(side === 'allied' ? legal : [], 'sortie').find(({ port }) => isMainForce(situation, squadronIn(situation, port)));
  if (!offer || !['sortie', 'done'].includes(usual.action.type)) return [usual];
  const squadron = squadronIn(situation, offer.port);
  const aim = ambitionOf(situation, squadron);
  if (!aim || (state.conseil?.[0] && !state.conseil.includes(aim))) return [usual];
  const other = usual.action.type === 'sortie' && usual.action.port === offer.port ? null : aim;
  return [usual, planOf(situation, sending(situation, squadron, other))];
}

/** The answers in a battle that are worth trying. Signals that differ only in sail seldom differ in the end. */
function battlePlans({ legal, state, side }: Situation, usual: Plan<Types>): Plan<Types>[] {
  const { lines } = state.battle ?? {};
  const isSkirmish = !lines || lines.allied.size.most <= 5 || lines[side].ships.length < 3;
  const answers = ofType(legal, 'engage', 'deny', 'signal', 'chooseCombat', 'standOn', 'breakOff', 'flee');
  const others = answers.filter((it) => it.type !== 'signal' || it.tactic !== REPEAT_SAME);
  return isSkirmish ? [usual] : [usual, ...others.map((action) => ({ action }))];
}

function plansFor(situation: Situation, usual: Plan<Types>): Plan<Types>[] {
  const { state, legal } = situation;
  const kind = state.pending.find(({ player }) => player === situation.side)?.kind;
  const mover = state.blocks.find(isMoving);
  if (state.battle && kind !== 'newCourse') return S.battle ? battlePlans(situation, usual) : [usual];
  if (kind === 'move') return S.move && mover && isWeighty(situation, mover) && state.activation?.kind !== 'arrival' ? movePlans(situation, mover, usual) : [usual];
  if (usual.action.type === 'putToSea' && usual.action.destination) {
    const prospect = prospectsOf(situation, squadronIn(situation, state.forming?.port ?? ''));
    const others = ofType(legal, 'putToSea').filter(({ destination }) => destination && prospect(destination) > 0);
    return [usual, ...others.map((action) => ({ action }))];
  }
  if (kind !== 'windMove') return [usual];
  // A big fleet that would stay is picked up all the same, so that its move can be searched.
  const idle = ofType(legal, 'activate').find(({ block: id }) => {
    const block = own(situation, id);
    return block && !block.move && isFleet(block) && isWeighty(situation, block);
  });
  return S.move && usual.action.type === 'done' && idle ? [{ action: idle }] : S.sortie ? sortiePlans(situation, usual) : [usual];
}

/** The search of this game. */
export const search: SearchRules<Types> = {
  playouts: 48,
  caution: 0.5,
  plans(view, legal, pack, random) {
    const plans = plansFor(situationOf(view, legal, pack, random, {}), { action: suggest(view, legal, pack, random) });
    return plans.filter(({ action }, index) => index === 0 || !plans.slice(0, index).some((it) => sameJson(it.action, action)));
  },
  isFarEnough({ state: start }, { state }) {
    if (state.battle) return false;
    const chits = (state.turn - start.turn) * (start.scenario.chits.length * 2 / 3) + state.drawn.length - start.drawn.length;
    return start.battle ? chits >= S.bchits : chits >= (S.chits * start.scenario.chits.length) / 12;
  },
  appraise: (context, player) => (player === 'allied' ? alliedProspects(context) : 1 - alliedProspects(context)),
};
