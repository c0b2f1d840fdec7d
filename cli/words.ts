// What the command says around a game's own sentences.
import type { OrderOfBattle, PlayStyle } from 'age-of-sail/core';
import { countOf } from 'age-of-sail/core/authoring';

/** A win rate's figures, each ready to print. */
export interface RateFigures {
  readonly games: string;
  readonly rate: string;
  readonly error: string;
  readonly low: string;
  readonly high: string;
}

const en = {
  heading: (game: string, scenario: string, seed: string): string => `${game}: ${scenario} (seed "${seed}")`,
  layout: 'a position of your own',
  stored: 'a stored game',
  battle: (game: string, { place, fleets }: OrderOfBattle, turn: number): string =>
    `${game}, ${place}: ${fleets.map(({ name, ships }) => `${name} ${ships.length}`).join(' against ')}${turn > 1 ? `, from turn ${turn}` : ''}.`,
  battleOver: (turn: number, reason: string): string => `After ${countOf(turn, 'turn')}: ${reason}`,
  turn: (turn: number): string => `Turn ${turn}`,
  cited: (sentence: string, rule: string): string => `${sentence} (${rule})`,
  unfinished: (turn: number): string => `The game is unfinished, in turn ${turn}.`,
  result: (turn: number, winner: string | null, reason: string): string =>
    `Result after turn ${turn}: ${winner === null ? 'a draw' : `${winner} win`}. ${reason}`,
  scores: (scores: readonly (readonly [string, number])[]): string =>
    `Scores: ${scores.map(([seat, score]) => `${seat} ${score}`).join(', ')}.`,
  parted: (path: string, cause: string): string => `Today's rules part from this record at ${path}: ${cause}`,
  simulated: (game: string, scenario: string, games: number, turns: string): string =>
    `${game}: ${scenario}, ${countOf(games, 'game')} of ${turns} turns on average`,
  player: (seat: string, style: PlayStyle): string => `${seat} (${style})`,
  drawn: 'drawn',
  rate: (label: string, { games, rate, error, low, high }: RateFigures): string =>
    `${label.padEnd(24)}${games.padStart(7)}  ${rate.padStart(6)} ± ${error.padEnd(6)} (95%: ${low} to ${high})`,
};

/** The command's words in one language. */
export type Words = typeof en;

const ja: Words = {
  heading: (game, scenario, seed) => `${game}：${scenario}（シード「${seed}」）`,
  layout: '自作の局面',
  stored: '保存されたゲーム',
  battle: (game, { place, fleets }, turn) =>
    `${game}、${place}：${fleets.map(({ name, ships }) => `${name}${ships.length}隻`).join('対')}${turn > 1 ? `、第${turn}ターンから` : ''}。`,
  battleOver: (turn, reason) => `${turn}ターンの戦闘の結果：${reason}`,
  turn: (turn) => `第${turn}ターン`,
  cited: (sentence, rule) => `${sentence}（${rule}）`,
  unfinished: (turn) => `ゲームは第${turn}ターンの途中で、まだ終わっていない。`,
  result: (turn, winner, reason) =>
    `第${turn}ターンでの結果：${winner === null ? '引き分け' : `${winner}の勝利`}。${reason}`,
  scores: (scores) => `得点：${scores.map(([seat, score]) => `${seat} ${score}`).join('、')}。`,
  parted: (path, cause) => `現在のルールは ${path} でこの記録と食い違う：${cause}`,
  simulated: (game, scenario, games, turns) => `${game}：${scenario}、${games}ゲーム、平均${turns}ターン`,
  player: (seat, style) =>
    `${seat}（${style === 'random' ? 'ランダム' : style === 'search' ? '探索' : 'コンピュータ'}）`,
  drawn: '引き分け',
  // The label comes last, since wide characters cannot be padded by their count.
  rate: (label, { games, rate, error, low, high }) =>
    `${games.padStart(7)}  ${rate.padStart(6)} ± ${error.padEnd(6)}（95%区間 ${low.padStart(6)}〜${high.padStart(6)}）${label}`,
};

/** The languages that the command and every game have. */
export const WORDS = { en, ja };

/** One of those languages. */
export type Language = keyof typeof WORDS;
