import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { objectiveId } from '../../model/ids.js';
import { done, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, type Game, type RollLabel } from '../builders.js';
import { sitesIn } from './objective-chits.js';
import { showRaid } from './raid-markers.js';

const parts = defineRule({
  sections: ['21.4', '21.4.1', '21.4.2', '21.4.3', '21.4.4', '21.4.5'],
  frames: {
    /**
     * The Allies may show the directive and its raids at once, and score it. Later it takes a fresh success (21.4.2,
     * 22.2).
     */
    directive: {
      /** Whether the attack fulfilled the directive that is held. */
      claimable: z.boolean(),
    },
  },
  decisions: {
    /** Whether the Allies claim the Emperor's Directive after an attack. */
    directive: { rule: '21.4.2' },
  },
  actions: {
    /** Shows and scores the Emperor's Directive. */
    claimDirective: { rule: '21.4.2' },
  },
  events: {
    /** The Allies drew an Emperor's Directive. */
    directiveDrawn: {
      /** The objective area (21.2). */
      area: objectiveId,
    },
    /** The Emperor's Directive was shown. */
    directiveShown: {
      /** The objective area (21.2). */
      area: objectiveId,
      /** Whether it was claimed, and not given away by an event. */
      scored: z.boolean(),
    },
  },
  refusals: {
    /** This attack does not fulfil the Emperor's Directive. */
    NO_DIRECTIVE: { rule: '21.4.2' },
  },
  rolls: {
    /** The draw of an Emperor's Directive. */
    directive: {},
  },
  messages: {
    /** An Emperor's Directive in the cup. */
    directiveChit: {
      /** The objective area (21.2). */
      area: objectiveId,
    },
  },
});

/** Whether what a directive asks has been done: an invasion, or one raid, or in the West Indies a second (21.4.3). */
export function isAccomplished(context: Context, area: string): boolean {
  const sites = sitesIn(context, area);
  const { raids } = must(context.pack.objectives.directives.find(({ id }) => id === area));
  return sites.some(({ invaded }) => invaded) || sites.filter(({ raided }) => raided).length >= raids;
}

const DIRECTIVE: RollLabel = { id: 'directive' };

/** The most draws that a new directive can take, by what both sides know: one, and one for each that may be void. */
function mostDraws(context: Context): number {
  const { scenario, directives } = context.state;
  const unscored = context.pack.objectives.directives.filter(({ id }) => !directives.scored.includes(id));
  const touched = unscored.filter(({ id }) => sitesIn(context, id).some((it) => it.marker !== 'none' || it.invaded));
  return scenario.rules.directives ? Math.min(unscored.length, touched.length + 1) : 0;
}

/** Draws until a directive comes that is still to be done. Any other is discarded, unseen and unscored (21.4.4). */
function drawLive(game: Game): string | null {
  let live: string | null = null;
  let draws = 0;
  for (; live === null && game.state.directives.cup.length > 0; draws++) {
    const area = game.draw(DIRECTIVE, game.state.directives.cup);
    game.edit('directives').cup = game.state.directives.cup.filter((id) => id !== area);
    if (!isAccomplished(game, area)) live = area;
  }
  game.drawBlanks(DIRECTIVE, mostDraws(game) - draws);
  if (live) game.tell('allied', { type: 'directiveDrawn', rule: '21.4', area: live });
  return live;
}

/** Draws a directive in place of the one held, if any (21.4.1, 21.4.2). */
export function drawDirective(game: Game): void {
  const held = drawLive(game);
  Object.assign(game.edit('directives'), { held, shown: false });
}

/** New Orders from the Emperor: a new directive is drawn, and only then does the old go back (21.4.5). */
export function newOrders(game: Game): void {
  const old = game.state.directives.held;
  // With none held the cup is empty, but the draw is still seen to be made.
  const held = drawLive(game);
  if (held)
    Object.assign(game.edit('directives'), {
      held,
      shown: false,
      cup: game.state.directives.cup.concat(old ?? []),
    });
}

/** Bonaparte Intrigues: the directive is shown until it is replaced (21.4.5). */
export function showDirective(game: Game): void {
  const area = game.state.directives.held;
  if (!area) return;
  game.edit('directives').shown = true;
  game.emit({ type: 'directiveShown', rule: '21.4.5', area, scored: false, reveals: true });
}

/** Follows an attack with the chance to claim. It comes whatever the result, or the pause would show it. */
export function offerDirective(game: Game, area: string | null): void {
  const { held } = game.state.directives;
  if (!game.state.scenario.rules.directives) return;
  game.next({
    kind: 'directive',
    claimable: held !== null && held === area && isAccomplished(game, held),
  });
}

/** The Emperor's Directives. */
export const directives = parts.with(
  decision('directive', {
    asks: ['directive'],
    takes: ['claimDirective', 'done'],
    place: OUTSIDE_ACTIVATION,
    ask: () => ({
      player: 'allied',
      kind: 'directive',
    }),
    offers: ({ state }, { claimable }, player) =>
      claimable && state.directives.held ? [{ type: 'claimDirective', player }, done(player)] : [done(player)],
    refuse: () => 'NO_DIRECTIVE',
    answer(game, _frame, { type }) {
      if (type === 'done') return;
      const area = must(game.state.directives.held);
      for (const { id, raided, marker } of sitesIn(game, area))
        if (raided && marker === 'hidden') showRaid(game, id, '21.4.2');
      game.edit('directives', 'scored').push(area);
      game.emit({ type: 'directiveShown', rule: '21.4.2', area, scored: true, reveals: true });
      drawDirective(game);
    },
  }),
);
