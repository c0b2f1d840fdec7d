// A player who follows a few fixed orders, and leaves the rest to the computer.
import { createRandom } from '@age-of-sail/core';
import { bestOf, must, ofType } from '@age-of-sail/core/authoring';
import type { Chooser } from '../../../../bench/computer/games.js';
import type { Doctrine } from '../../src/computer/doctrine.js';
import { reorganize } from '../../src/computer/reorganize.js';
import { type Situation, situationOf } from '../../src/computer/situation.js';
import { engine, type SovereignSeas } from '../../src/game.js';
import { type Action, reachableAreas, type Squadron, type View } from '../../src/index.js';
import { ownOf, questionOf } from '../../src/view/queries/scope.js';

/** What a plan fixes. */
export interface Script {
  /** Whether it keeps every ship in port this year. */
  hides?(view: View): boolean;
  /** How it divides its navies. */
  readonly doctrine?: Doctrine;
  /** Where its next frigate goes. */
  frigate?(view: View): string | undefined;
  /** Where a squadron goes: the first of these areas that it can reach. It picks Fight there, and Avoid elsewhere. */
  goals?(view: View, squadron: Squadron): readonly string[];
  /** The order in which its markers sail, the lowest first. Decoys sail first unless it says. */
  lateness?(squadron: Squadron): number;
  /** Whether it picks Fight when it is found at sea. */
  readonly stands?: boolean;
}

function courseOf(script: Script, view: View, squadron: Squadron): readonly string[] | undefined {
  const reach = reachableAreas(view, squadron.id);
  const goals = script.goals?.(view, squadron).filter((area) => !view.move?.met.includes(area)) ?? [];
  return goals.map((goal) => reach.find(({ area }) => area === goal)).find(Boolean)?.route;
}

function follow(script: Script, view: View, legal: readonly Action[]): Action | undefined {
  const { side, forces } = ownOf(view);
  const question = questionOf(view);
  const squadronOf = (id: string | null | undefined) => must(forces.squadrons.find((it) => it.id === id));
  if (question === 'reorganize' && script.doctrine)
    return reorganize(
      situationOf(view, legal as Situation['legal'], engine.pack, createRandom('plan')),
      script.doctrine,
    );
  if (question === 'frigates') return ofType(legal, 'placeFrigate').find(({ area }) => area === script.frigate?.(view));
  if (question === 'orders' && script.hides?.(view)) return ofType(legal, 'pass')[0];
  if (!script.goals) return undefined;
  if (question === 'orders') {
    const lateness = script.lateness ?? (({ ships }) => ships.length);
    const sails = ofType(legal, 'sail').filter(({ squadron: id }) => {
      const squadron = squadronOf(id);
      return squadron.ships.length === 0 || courseOf(script, view, squadron);
    });
    return bestOf(sails, ({ squadron }) => -lateness(squadronOf(squadron))) ?? ofType(legal, 'pass')[0];
  }
  if (question !== 'move' && question !== 'search') return undefined;
  const mover = view.move?.side === side ? squadronOf(view.move.squadron) : null;
  const route = mover?.ships.length ? courseOf(script, view, mover) : undefined;
  const fights = mover ? route?.length === 1 : script.stands === true;
  if (question === 'search') return ofType(legal, 'search').find(({ choice }) => (choice === 'fight') === fights);
  if (!route) return ofType(legal, 'enterPort').find(({ port }) => view.ports[port] !== 'neutral');
  return ofType(legal, 'move').find(({ area }) => area === route[1]) ?? ofType(legal, 'stop', 'joinBattle')[0];
}

/** The player of a script. */
export const playerOf =
  (script: Script): Chooser<SovereignSeas> =>
  (view, legal, seed) =>
    follow(script, view, legal) ?? engine.suggestAction(view, legal, seed);
