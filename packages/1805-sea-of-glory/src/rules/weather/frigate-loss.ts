import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import { blockId, zoneId } from '../../model/ids.js';
import type { Block } from '../../model/pieces.js';
import { turnSchema } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { zoneOf } from '../../pack/waters.js';
import { removeBlock } from '../basics/placing.js';
import { done, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, type Frame } from '../builders.js';

const parts = defineRule({
  sections: ['7.7', '6.8'],
  frames: {
    /** The British give up one frigate (6.8, 7.7). They are asked if they have any block that might be one. */
    frigateLoss: {
      /** The weather zone, if weather is the cause. */
      zone: zoneId.nullable(),
      /** The turns that she is away; null if for good. */
      delay: wholeSchema(1, 36).nullable(),
    },
  },
  decisions: {
    /** Which frigate the British give up. */
    frigateLoss: {},
  },
  actions: {
    /** Gives up a frigate. */
    loseFrigate: {
      /** The frigate. */
      block: blockId,
    },
  },
  events: {
    /** A frigate left play; `returns` is null if for good. */
    frigateLost: {
      /** The turn in which she comes back; null if never. */
      returns: turnSchema.nullable(),
    },
  },
  refusals: {
    /** Give up one of the frigates that this event reaches. */
    WRONG_FRIGATE: {},
  },
});

/** The British blocks within reach: in a zone, or for privateers anywhere out of port, or for a war anywhere. */
function atRisk(context: Context, { zone, delay }: Frame<'frigateLoss'>): readonly Block[] {
  const blocks = context.state.blocks.british.filter(({ place }) => place.kind !== 'northSea');
  if (delay === null) return blocks;
  return blocks.filter(({ place }) => place.kind !== 'port' && (zone === null || zoneOf(context, place) === zone));
}

/** Storms, privateers and the United States cost Britain frigates. */
export const frigateLoss = parts.with(
  decision('frigateLoss', {
    asks: ['frigateLoss'],
    takes: ['loseFrigate', 'done'],
    place: OUTSIDE_ACTIVATION,
    ask: (context, frame) =>
      frame.delay === null || atRisk(context, frame).length > 0
        ? {
            player: 'british',
            kind: 'frigateLoss',
            rule: frame.zone ? '6.8' : '7.7',
          }
        : null,
    offers(context, frame, player) {
      const away = frame.delay === null ? context.state.frigatesAway.filter(({ returns }) => returns !== null) : [];
      const frigates = [...atRisk(context, frame).filter(({ kind }) => kind === 'frigate'), ...away];
      return frigates.length > 0
        ? frigates.map(({ id }) => ({ type: 'loseFrigate', player, block: id }))
        : [done(player)];
    },
    refuse: () => 'WRONG_FRIGATE',
    answer(game, { zone, delay }, action) {
      if (action.type === 'done') return;
      const { block: id, player: side } = action;
      const rule = zone ? '6.8' : '7.7';
      const returns = delay === null ? null : dateOf(game) + delay;
      const others = game.state.frigatesAway.filter((it) => it.id !== id);
      if (others.length === game.state.frigatesAway.length) removeBlock(game, { side, id }, rule);
      game.edit().frigatesAway = [...others, { id, returns }];
      game.emit({ type: 'frigateLost', rule, returns, reveals: true });
    },
  }),
);
