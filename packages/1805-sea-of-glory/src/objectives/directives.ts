// The Emperor's Directives (§21.4).
import { must } from '@age-of-sail/core';
import { refusal } from '../refusals.js';
import { type Context, decision, done, type Game } from '../types.js';
import { sitesIn } from './objectives.js';
import { showRaid } from './raids.js';

/** Whether what a directive asks has been done: an invasion, or one raid, or in the West Indies a second (§21.4.3). */
function isAccomplished(context: Context, area: string): boolean {
  const sites = sitesIn(context, area);
  const { raids } = must(context.pack.objectives.directives.find(({ id }) => id === area));
  return sites.some(({ invaded }) => invaded) || sites.filter(({ raided }) => raided).length >= raids;
}

/** Draws until a directive comes that is still to be done. Any other is discarded, unseen and unscored (§21.4.4). */
function drawLive(game: Game): string | null {
  while (game.state.directives.cup.length > 0) {
    const area = game.draw({ label: "an Emperor's Directive", rule: '21.4' }, game.state.directives.cup);
    game.edit('directives').cup = game.state.directives.cup.filter((id) => id !== area);
    if (isAccomplished(game, area)) continue;
    game.tell('allied', { type: 'directiveDrawn', rule: '21.4', area });
    return area;
  }
  return null;
}

/** Draws a directive in place of the one held, if any (§21.4.1, §21.4.2). */
export function drawDirective(game: Game): void {
  const held = drawLive(game);
  Object.assign(game.edit('directives'), { held, shown: false, passedOver: false });
}

/** New Orders from the Emperor: a new directive is drawn, and only then does the old go back (§21.4.5). */
export function newOrders(game: Game): void {
  const old = game.state.directives.held;
  const held = old && drawLive(game);
  if (old && held)
    Object.assign(game.edit('directives'), {
      held,
      shown: false,
      passedOver: false,
      cup: [...game.state.directives.cup, old],
    });
}

/** Bonaparte Intrigues: the directive is shown until it is replaced (§21.4.5). */
export function showDirective(game: Game): void {
  const area = game.state.directives.held;
  if (!area) return;
  game.edit('directives').shown = true;
  game.emit({ type: 'directiveShown', rule: '21.4.5', area, scored: false, reveals: true });
}

/** Follows an attack with the chance to claim. It comes whatever the result, or the pause would show it. */
export function offerDirective(game: Game, area: string | null): void {
  const { held, passedOver } = game.state.directives;
  if (!game.state.scenario.rules.directives) return;
  game.next({
    kind: 'directive',
    claimable: held !== null && held === area && !passedOver && isAccomplished(game, held),
  });
}

/** The Allies may show the directive and its raids at once, and score it. Later will not do (§21.4.2, §22.2). */
export const directive = decision('directive', {
  takes: ['claimDirective', 'done'],
  ask: () => ({
    player: 'allied',
    kind: 'directive',
    rule: '21.4.2',
    prompt: "Claim the Emperor's Directive, if this attack fulfils it?",
  }),
  offers: ({ state }, { claimable }, player) =>
    claimable && state.directives.held ? [{ type: 'claimDirective', player }, done(player)] : [done(player)],
  refuse: () => refusal('NO_DIRECTIVE'),
  answer(game, { claimable }, { type }) {
    if (type === 'done') {
      if (claimable) game.edit('directives').passedOver = true;
      return;
    }
    const area = must(game.state.directives.held);
    for (const { id, raided, marker } of sitesIn(game, area))
      if (raided && marker === 'hidden') showRaid(game, id, '21.4.2');
    game.edit('directives', 'scored').push(area);
    game.emit({ type: 'directiveShown', rule: '21.4.2', area, scored: true, reveals: true });
    drawDirective(game);
  },
});
