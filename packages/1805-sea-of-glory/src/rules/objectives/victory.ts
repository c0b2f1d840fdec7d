import { type BareModifier, defineRule, must, sumBy } from '@age-of-sail/core/authoring';
import { countSchema, SIDES, type Side, sideOf } from '../../model/terms.js';
import { counterOf, orderOf, siteOf } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';
import type { Context, Ending, Game, State } from '../builders.js';
import { resultByGoals } from './goals.js';
import { showAllRaids } from './raid-markers.js';
import { isAtWar } from './united-states.js';

const parts = defineRule({
  sections: ['23.1'],
  outcomes: {
    /** The victory points are counted. */
    points: {
      /** Britain's points. */
      british: countSchema,
      /** The Allies' points. */
      allied: countSchema,
    },
  },
});

/** What is scored, of a state or of a view, in which a hidden chit or raid is `null`. */
interface Scored extends Pick<State, 'settled' | 'tension' | 'holders' | 'losses'> {
  readonly objectives: State['objectives'];
  readonly sites: readonly { readonly id: string; readonly raided: boolean | null }[];
  readonly directives: Pick<State['directives'], 'scored'>;
}

/** Each thing that scores, with its side. A prize in tow has not reached a major port, and counts as sunk. */
export function scoringsOf(
  state: Scored,
  pack: Pack,
  inTow: readonly string[],
): (BareModifier & { readonly side: Side })[] {
  const scorings: (BareModifier & { readonly side: Side })[] = [];
  const add = (side: Side, value: number | null, name: string, params = {}): unknown =>
    scorings.push({ side, id: `message.${name}`, value: value ?? 0, params });
  for (const { id: area, napoleon, pitt, napoleonTaken, pittTaken } of state.objectives) {
    const raids = state.sites.filter(({ id, raided }) => raided && siteOf(pack, id).area === area).length;
    if (napoleonTaken || raids > 0) add('allied', napoleon, 'objectivePoints', { area, chit: 'napoleon' });
    const isLost = pittTaken || raids >= pack.objectives.raidsForPitt;
    if (isLost || raids === 0) add(isLost ? 'allied' : 'british', pitt, 'objectivePoints', { area, chit: 'pitt' });
  }
  for (const area of state.directives.scored) {
    const { points } = must(pack.objectives.directives.find(({ id }) => id === area));
    add('allied', points, 'objectivePoints', { area, chit: 'directive' });
  }
  for (const { id: order, success } of state.settled)
    if (!success) add('allied', orderOf(pack, order).points, 'orderPoints', { order });
  if (isAtWar({ state, pack })) add('allied', pack.admiralty.warPoints, 'warPoints');
  const { port, points } = pack.objectives.algiers;
  const holder = state.holders[port];
  if (holder) add(holder, points, 'portPoints', { port });
  for (const [as, ids] of [
    ['sunk', [...state.losses.sunk, ...inTow]],
    ['prize', state.losses.prizes],
  ] as const) {
    for (const side of SIDES) {
      const lost = ids.map((id) => counterOf(pack, id)).filter(({ nation }) => sideOf(nation) !== side);
      add(
        side,
        sumBy(lost, (counter) => counter[as]),
        'shipPoints',
        { ships: lost.length, as },
      );
    }
  }
  return scorings;
}

function victoryPoints({ state, pack }: Context): Record<Side, number> {
  const companies = [...SIDES.flatMap((side) => state.blocks[side]), ...Object.values(state.harbours)];
  const points = { british: 0, allied: 0 };
  for (const { side, value } of scoringsOf(
    state,
    pack,
    companies.flatMap(({ prizes }) => prizes),
  ))
    points[side] += value;
  return points;
}

/** The result if the game ended now. */
export function score(context: Context): Ending {
  const { goals } = context.state.scenario;
  if (goals) return resultByGoals(context, goals);
  const scores = victoryPoints(context);
  const { british, allied } = scores;
  const winner = british === allied ? null : british > allied ? 'british' : 'allied';
  return { id: 'points', params: { british, allied }, winner, scores };
}

/** Turns over the last Raided? markers and ends the game. */
export function finishGame(game: Game): void {
  showAllRaids(game);
  game.end(score(game));
}

/** After the last turn, the side with more victory points wins. */
export const victory = parts.with();
