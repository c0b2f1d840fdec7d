import { defineRule, memo } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { isPeace, isSetUp, sideOf } from '../../model/look-ups.js';
import { type Player, SIDES } from '../../model/nations.js';
import type { Forces, ReserveShip, Squadron } from '../../model/pieces.js';
import { standing } from '../../model/politics.js';
import { unknownPlace } from '../basics/map.js';
import { type Context, type Frame, type Game, type State, sealed } from '../builders.js';
import { berthOf, type Formed, type Muster, type MusterPick, musterOf } from './muster.js';
import { nextPicks, pickFault } from './muster-picks.js';

const parts = defineRule({
  sections: ['5.3', '6.6', '6.61'],
  frames: {
    reorganize: {
      /** Present if it was under way in a save of format 1: the limits that came later do not bind it. */
      lenient: z.literal(true).optional(),
    },
  },
  decisions: {
    /**
     * The next pick of a side's reorganization. Sealed. A squadron that is neither formed nor kept is off the map for
     * the year. Ships that are left out stay in their port's reserve, and a new one needs `berthShip`.
     */
    reorganize: {
      /** Whether a squadron is to be opened, given its port, or filled. */
      step: z.enum(['open', 'place', 'fill']),
    },
  },
  events: {
    /** Both sides have formed their squadrons. */
    reorganized: {},
  },
});

/** What the last step of a side's reorganization worked out, so that the next need not begin again. */
interface Kept {
  picks: readonly MusterPick[];
  muster: Muster | undefined;
}

const keptFor = memo((_forces: Forces): Kept => ({ picks: [], muster: undefined }));

function musterFor(
  { state, pack }: Context,
  frame: Frame<'reorganize'>,
  player: Player,
  picks: readonly MusterPick[],
): Muster {
  const side = sideOf(state, player);
  const forces = state.forces[side];
  const { lenient = false } = frame;
  const kept = keptFor(forces);
  const goesOn = kept.muster?.lenient === lenient && kept.picks.every((pick, place) => pick === picks[place]);
  kept.muster = goesOn
    ? musterOf(pack, state, side, forces, picks.slice(kept.picks.length), lenient, kept.muster)
    : musterOf(pack, state, side, forces, picks, lenient);
  kept.picks = picks.slice();
  return kept.muster;
}

function carryOut(game: Game, muster: Muster): void {
  const { components, side } = muster;
  const rank = ({ port }: Formed) => components.pack.ports.list.findIndex(({ id }) => id === port);
  // Markers are numbered by port, so that a number says nothing that the map does not.
  const squadrons = muster.formed
    .toSorted((a, b) => rank(a) - rank(b))
    .map(
      ({ id, port, ships }, index): Squadron => ({
        id,
        token: port === null ? 0 : index + 1,
        port,
        area: null,
        ships,
        moved: false,
        onStation: false,
        voyages: 0,
      }),
    );
  const reserve = [...muster.ships, ...muster.berthed]
    .filter(({ port }) => port !== null)
    .map(({ id, damage, port }): ReserveShip => ({ id, damage, leader: null, port }));
  const berths: Pick<ReserveShip, 'id' | 'port'>[] = [...reserve];
  for (const { ships, port } of squadrons) for (const { id } of ships) berths.push({ id, port });
  const shifted =
    muster.peace && game.state.options.delayedRepair
      ? berths.filter(({ id, port }) => (berthOf(muster, id) ?? port) !== port)
      : [];
  game.edit('forces')[side] = {
    squadrons,
    reserve,
    ashore: muster.leaders,
    // In the year of peace this is where they end the year, not where they begin it.
    beganNeutral: berths
      .filter(({ port }) => port !== null && !muster.peace && standing(game.state, port, side) === 'neutral')
      .map(({ id }) => id),
    sailed: shifted.map(({ id }) => id),
    extras: muster.forces.extras,
  };
}

/** Ends the Forces Phase. In the year of peace nothing sails, and repairs follow at once (10.3.2). */
export function beginOperations(game: Game): void {
  const peace = isPeace(game.state);
  game.edit().phase = peace ? 'repairs' : 'frigates';
  game.next(peace ? { kind: 'repair' } : { kind: 'frigates', side: 'england', alone: false });
}

function stepAfter(state: State, last: MusterPick['type'] | undefined): 'open' | 'place' | 'fill' {
  if (last === 'formSquadron' && !isSetUp(state)) return 'place';
  return last === undefined || last === 'closeSquadron' || last === 'berthShip' ? 'open' : 'fill';
}

/** Both sides form their squadrons and decoys in secret. */
export const reorganize = parts.with(
  sealed('reorganize', {
    asks: ['reorganize'],
    takes: [
      'formSquadron',
      'placeSquadron',
      'keepSquadron',
      'addShip',
      'assignLeader',
      'closeSquadron',
      'berthShip',
      'done',
    ],
    place: { phases: ['forces'], next: [] },
    ask({ state }, _frame, _player, picks) {
      const last = picks.at(-1)?.type;
      return last === 'done' ? null : { kind: 'reorganize', params: { step: stepAfter(state, last) } };
    },
    offers: (context, frame, player, picks) => nextPicks(musterFor(context, frame, player, picks), player),
    refuse: (context, frame, action, picks) =>
      unknownPlace(context, action) ?? pickFault(musterFor(context, frame, action.player, picks), action),
    resolve(game, frame, picksOf) {
      for (const side of SIDES) {
        const player = game.state.seats[side];
        carryOut(game, musterFor(game, frame, player, picksOf(player)));
      }
      game.emit({ type: 'reorganized', rule: '5.3' });
      if (isSetUp(game.state)) game.next({ kind: 'placeSquadron', side: 'europe' });
      else beginOperations(game);
    },
  }),
);
