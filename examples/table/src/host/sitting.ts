import { type Engine, importMatch, type Match } from 'age-of-sail/core';
import { type GameId, isGameId } from '../games/catalogue.js';
import { type Battles, battlesFor } from './battles.js';
import type { Kept } from './database.js';
import { packIn, recordWithPack, rulesWith } from './packs.js';
import type { Seating, Snapshot, Summary } from './protocol.js';
import { type HostedGame, speakerOf } from './rules.js';
import { say } from './words.js';

/** A match, and who sits where. */
export interface Sitting {
  readonly id: GameId;
  readonly game: HostedGame;
  readonly match: Match;
  readonly seating: Seating;
  /** `null` unless it is a campaign whose battles are fought in Flying Colors. */
  readonly battles: Battles | null;
}

/** What is on the table: a campaign's battle while it has one, and otherwise the game itself. */
export function onTable({ id, game, match, battles }: Sitting): Pick<Sitting, 'id' | 'game' | 'match'> {
  if (!battles?.campaign.battle) return { id, game, match };
  return { id: 'flying-colors', game: battles.game, match: battles.campaign.current };
}

/** The sitting once the match on the table has moved on or back. */
export function movedTo(sitting: Sitting, match: Match): Sitting {
  return sitting.battles ? withCampaign(sitting, sitting.battles.campaign.with(match)) : { ...sitting, match };
}

/** The sitting with its campaign further on. */
export function withCampaign(sitting: Sitting, campaign: Battles['campaign']): Sitting {
  return { ...sitting, match: campaign.match, battles: sitting.battles && { ...sitting.battles, campaign } };
}

/** The seating that stored data gives for a match. A seat is a person's unless it says otherwise. */
export function seatingOf({ state }: Match, stored: unknown): Seating {
  const given = new Map(Object.entries(stored ?? {}));
  const playerOf = (seat: string) => (['computer', 'search'] as const).find((it) => it === given.get(seat)) ?? 'human';
  return Object.fromEntries(state.players.map((seat) => [seat, playerOf(seat)]));
}

/** The game that stored data names. */
export function gameNamed(game: unknown): GameId {
  if (isGameId(game)) return game;
  throw new Error(say('notASave'));
}

function scenarioOf(engine: Engine, { setup }: Match): string | null {
  const scenario = setup?.scenario;
  const title = (typeof scenario === 'string' ? engine.scenarios.find(({ id }) => id === scenario) : Object(scenario))
    ?.title;
  return typeof title === 'string' ? title : null;
}

/** A sitting as it is stored. */
export function keptOf(
  { id, game, match, seating, battles }: Sitting,
  { key, revision }: Pick<Summary, 'key' | 'revision'>,
): Kept {
  const { turn, outcome } = match.state;
  const scenario = scenarioOf(speakerOf(game), match);
  return {
    summary: { key, revision, game: id, scenario, seating, turn, isOver: outcome !== null, playedAt: Date.now() },
    record: recordWithPack(match, (battles?.campaign ?? match).export()),
  };
}

/** The sitting that was stored. */
export async function sittingOf({ summary, record }: Kept): Promise<Sitting> {
  const game = await rulesWith(summary.game, packIn(record));
  const match = importMatch(game.engine, record);
  return {
    id: summary.game,
    game,
    match,
    seating: seatingOf(match, summary.seating),
    battles: await battlesFor(match, record),
  };
}

/** What a battle's snapshot takes from its campaign. The seats keep the sides that they have there. */
export function campaignBehind({ id, match, battles }: Sitting): Partial<Pick<Snapshot, 'campaign' | 'sides'>> {
  const order = battles?.campaign.battle && match.engine.viewFor(match.state, null).orderOfBattle;
  if (!order) return {};
  return {
    campaign: { game: id, turn: match.state.turn, place: order.place },
    sides: Object.fromEntries(order.fleets.map(({ player, side }) => [player, side])),
  };
}
