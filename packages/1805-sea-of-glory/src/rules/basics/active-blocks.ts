import { defineRule, idsOf, memo, must, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import type { Block } from '../../model/pieces.js';
import { isAfloat } from '../../model/places.js';
import type { Activation } from '../../model/position.js';
import { componentsOf } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';
import { reportUnknown } from '../../pack/unknown-ids.js';
import { hexOf } from '../../pack/waters.js';
import { type Context, type Game, invariant } from '../builders.js';
import { countFrames } from './steps.js';

const parts = defineRule({
  sections: ['9.0'],
  refusals: {
    /** This chit does not activate that block or port. */
    NOT_ACTIVATED: {},
    /** That block has made its move. */
    ALREADY_MOVED: { rule: '9.1' },
    /** A bonus move cannot sortie, leave a patrol zone, split a fleet or enter a transit track. */
    BONUS_LIMIT: { rule: '9.6' },
  },
});

/** The activation in progress. */
export const activationOf = ({ state }: Context): Activation => must(state.activation, 'The activation');

/** Starts a side's activation. */
export function beginActivation(game: Game, open: Pick<Activation, 'side' | 'kind' | 'area' | 'allowance'>): void {
  const { side, kind, area, allowance } = open;
  game.edit().activation = {
    side,
    kind,
    area,
    allowance,
    chosen: [],
    ashore: [],
    sailed: [],
    split: [],
    searched: [],
    watched: [],
    patrol: null,
  };
}

/** Whether a block of the active side is active: on a wind chit every one in its area is, moved or not (14.0). */
export function isActive(context: Context, block: Block): boolean {
  const { area, chosen } = activationOf(context);
  if (!isAfloat(block.place)) return false;
  return block.move !== null || (area ? hexOf(context, block.place)?.area === area : chosen.includes(block.id));
}

/** Whether a bonus move has yet to be given to a block (9.6). */
export function isBonusFree(context: Context): boolean {
  const { kind, chosen } = activationOf(context);
  return kind === 'bonus' && chosen.length === 0;
}

/** Whether the chit activates the block, or still could. */
export const isWithinReach = (context: Context, block: Block): boolean =>
  isAfloat(block.place) && (isBonusFree(context) || isActive(context, block));

const piecesOf = memo(
  ({ ships, admirals, blocks }: Pack) => new Set(idsOf([...ships.list, ...admirals.list, ...blocks.list])),
);

/** Reports an activation that no chit could have begun, or whose lists could outgrow their limits. */
function checkActivation({ pack }: Context, activation: Activation, report: Report): void {
  const { kind, area, ashore, sailed, watched } = activation;
  if ((kind === 'wind') !== (area !== null)) report(['area'], 'must be given for a wind chit, and for nothing else');
  reportUnknown(report, ['ashore'], ashore, piecesOf(pack), 'a piece');
  reportUnknown(report, ['sailed'], sailed, componentsOf(pack).ports, 'a port');
  reportRepeats(sailed, within(report, 'sailed'));
  const pairs = watched.map(({ mover, watcher }) => JSON.stringify([mover, watcher]));
  reportRepeats(pairs, within(report, 'watched'), 'search');
}

/** Which blocks a chit activates. */
export const activeBlocks = parts.with(
  invariant((context, report) => {
    const { state } = context;
    if (state.outcome) return;
    if (countFrames(state, 'standDown') !== Number(state.activation !== null))
      report(['activation'], 'must have one frame to end it');
    if (state.activation) checkActivation(context, state.activation, within(report, 'activation'));
  }),
);
