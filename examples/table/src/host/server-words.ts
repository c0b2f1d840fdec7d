// A server speaks English. Its refusals and notes have ids or codes, by which they are said again in the player's language.
import { type Message, nameOf } from 'age-of-sail/core';
import { hostCatalogue } from 'age-of-sail/core/text/ja';
import { IntlMessageFormat } from 'intl-messageformat';
import { faultsInWords } from '../words/faults.js';
import { language } from '../words/language.js';
import type { Sight } from './rules.js';

/** The body of a server's failure. */
export interface Failure extends Partial<Message> {
  readonly code: string;
  readonly path: string;
  readonly message: string;
}

const PROBLEMS = new Map([
  ['UNREADABLE', 'リクエストが途中で切れたか、壊れています。'],
  ['BAD_LINK', 'このサーバーのゲームへのリンクではありません。'],
  ['NOT_FOUND', 'サーバーにその宛先はありません。'],
  ['TOO_LARGE', '送る内容が大きすぎます。'],
  ['NOT_JSON', 'リクエストがJSONとして届きませんでした。'],
  ['NO_PERSON', 'どちらかの席は人がプレイしなければなりません。'],
  ['TOO_FAST', '一度に送られた量が多すぎます。少し待ってから、もう一度試してください。'],
  ['TOO_MANY_STREAMS', 'このリンクを開いているタブが多すぎます。どれかを閉じてください。'],
  ['TOO_MANY_GAMES', 'このサーバーでは、進行中のゲームが上限に達しています。'],
  ['HEADERS_TOO_LARGE', 'アドレスとヘッダーが大きすぎます。'],
  ['SERVER_ERROR', 'サーバーがゲームの読み込みまたは保存に失敗しました。もう一度試してください。'],
]);

/** A message that came from a server, with its English. The host's own are not among a game's. */
export function saidAgain({ engine, view }: Sight, message: Message, english: string): string {
  if (!message.id.startsWith('host.')) return engine.describeMessage(view, message);
  const japanese = language() === 'ja' && hostCatalogue[message.id];
  if (!japanese) return english;
  const { seat, answer } = message.params as { readonly seat?: string; readonly answer?: Message };
  const parts = {
    ...message.params,
    seat: seat && nameOf(engine, view, 'seat', seat),
    answer: answer && engine.describeMessage(view, answer),
  };
  return String(new IntlMessageFormat(japanese, 'ja').format(parts));
}

/** Why a server would not do something. A refusal by the rules needs the game in sight. */
export function failureInWords({ code, path, message, id, params = {} }: Failure, sight?: Sight): string {
  if (language() === 'en') return message;
  if (id && sight) return saidAgain(sight, { id, params }, message);
  if (code === 'INVALID_DATA')
    return faultsInWords([{ path, message: message.slice(path.length + 2).split('; ')[0] ?? '' }], message);
  return PROBLEMS.get(code) ?? message;
}
