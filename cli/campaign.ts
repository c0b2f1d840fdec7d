// A campaign with the option `battlesElsewhere`, whose battles the command has fought in Flying Colors.
import { autoplayCampaign, type Campaign, campaignOf, createConverter, importCampaign } from 'age-of-sail/battles';
import type { AutoplayOptions, Match } from 'age-of-sail/core';
import type { Progress } from './game.js';
import { gameNamed } from './games.js';
import { voiceFor } from './language.js';
import { entriesOf, type Story, tellAll, type Voice } from './narrate.js';
import type { Job } from './setup.js';

export { autoplayCampaign, campaignOf, importCampaign };

/** How a campaign is played and told. */
interface Telling extends AutoplayOptions {
  readonly story: Story;
  readonly voice: Voice;
  readonly all: boolean;
}

/** Tells what one step has brought: of a battle its opening and its end, and with `all` every event between. */
function tell(before: Campaign | null, { match, battle }: Campaign, { story, voice, all }: Telling): void {
  const view = () => voice.engine.viewFor(match.state, null);
  // A report is many actions, but only the last of them has events.
  if (before && match !== before.match) story.tell(match.state);
  if (!battle) return;
  const { engine, state } = battle;
  const lines: string[] = [];
  const order = before?.battle ? undefined : view().orderOfBattle;
  if (order) lines.push(voice.words.battle(engine.title, order, state.turn));
  if (all && before) {
    const seen = engine.viewFor(state, null);
    const entries = entriesOf(engine, seen).filter(({ event }) => event.type !== 'gameEnded');
    lines.push(...tellAll(entries, seen, voice).map((line) => `  ${line}`));
  }
  if (state.outcome) lines.push(voice.words.battleOver(state.turn, engine.outcome(state)?.reason ?? ''));
  if (lines.length > 0) story.aside(lines, view());
}

/** Plays a campaign on, in mid-battle if its record was stopped there, and gives it at the start and after each step. */
export async function* playCampaign(match: Match, { start }: Job, telling: Telling): AsyncGenerator<Progress> {
  const game = await gameNamed('flying-colors').load();
  const { engine } = await voiceFor(game, game.engine, { language: telling.voice.language });
  const converter = createConverter(undefined, engine as never);
  const isInBattle = typeof start !== 'string' && 'battle' in start && 'record' in start;
  let campaign = isInBattle
    ? importCampaign(match.engine, JSON.stringify(start), converter)
    : campaignOf(match, converter);
  tell(null, campaign, telling);
  yield { state: campaign.match.state, export: campaign.export };
  for (const next of autoplayCampaign(campaign, { players: telling.players, seed: telling.seed })) {
    tell(campaign, next, telling);
    campaign = next;
    yield { state: campaign.match.state, export: campaign.export };
  }
}
