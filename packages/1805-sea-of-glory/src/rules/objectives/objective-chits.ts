import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { objectiveId } from '../../model/ids.js';
import { countSchema } from '../../model/terms.js';
import { siteOf } from '../../pack/components.js';
import type { Context, Game, State } from '../builders.js';

const parts = defineRule({
  sections: ['21.1', '21.2', '21.3'],
  options: {
    /** An objective chit is turned face up when the Allies take it, so that both sides see its value. */
    openObjectives: { rule: '21.3' },
  },
  events: {
    /** An objective chit went to the Allied box. */
    objectiveTaken: {
      /** The objective area (21.2). */
      area: objectiveId,
      /** Which of its two chits. */
      chit: z.enum(['napoleon', 'pitt']),
      /** Its value; null for a seat that may not look. */
      points: countSchema.nullable(),
    },
  },
  rolls: {
    /** The deal of an objective chit. The pieces are the values. */
    objective: {
      rule: '21.3',
      /** The objective area (21.2). */
      area: objectiveId,
      /** Which of its two chits. */
      chit: z.enum(['napoleon', 'pitt']),
    },
  },
  messages: {
    /** An objective chit in the cup. */
    objectiveChit: {
      /** Its value. */
      points: countSchema,
    },
  },
});

/** The sites of an objective area, as they stand. */
export const sitesIn = ({ state, pack }: Context, area: string): State['sites'] =>
  state.sites.filter(({ id }) => siteOf(pack, id).area === area);

/** Moves an objective chit to the Allied box. Its value stays hidden unless objectives are played open (21.3). */
export function takeObjective(game: Game, area: string, chit: 'napoleon' | 'pitt'): void {
  const index = game.state.objectives.findIndex(({ id }) => id === area);
  const objective = game.state.objectives[index];
  const taken = chit === 'napoleon' ? 'napoleonTaken' : 'pittTaken';
  if (!objective || objective[chit] === null || objective[taken]) return;
  game.edit('objectives', index)[taken] = true;
  const event = { type: 'objectiveTaken', rule: '21.1', area, chit, points: objective[chit] } as const;
  const owner = chit === 'napoleon' ? 'allied' : 'british';
  if (game.state.options.openObjectives) {
    game.readSecret(owner);
    game.emit({ ...event, reveals: true });
  } else game.tell(owner, event, { ...event, points: null });
}

/** The index of a site in the state. */
export const siteIndex = ({ state }: Context, id: string): number => state.sites.findIndex((site) => site.id === id);

/** Deals each side's objective chits face down, one to each of its areas (21.3). */
export function dealObjectives(game: Game): void {
  const { areas, napoleon, pitt } = game.pack.objectives;
  const dealer = (values: readonly number[], chit: 'napoleon' | 'pitt') => {
    const cup = values.map(String);
    return (area: string): number => {
      const drawn = game.draw({ id: 'objective', params: { area, chit } }, cup);
      return Number(must(cup.splice(cup.indexOf(drawn), 1)[0]));
    };
  };
  const [dealNapoleon, dealPitt] = [dealer(napoleon, 'napoleon'), dealer(pitt, 'pitt')];
  game.edit().objectives = areas.map((area) => ({
    id: area.id,
    napoleon: area.napoleon ? dealNapoleon(area.id) : null,
    pitt: area.pitt ? dealPitt(area.id) : null,
    napoleonTaken: false,
    napoleonLost: false,
    pittTaken: false,
  }));
}

/** Each objective area has hidden chits, which the Allies take by raid or invasion. */
export const objectiveChits = parts.with();
