import type { Catalogue } from '../message.js';

/** The messages of the host and of the boardgame.io adapter in Japanese. They are model-translated and unreviewed. */
export const hostCatalogue: Catalogue = {
  'host.refusal.MALFORMED_ACTION': '1回に送れるのは、1～{picks}個のアクションの配列で、合計{kilobytes} kBまでです。',
  'host.refusal.NOT_YOUR_SEAT': 'あなたの席は{seat}です。他の席の代わりに行動することはできません。',
  'host.refusal.SPECTATOR': '観戦者は見ることしかできません。',
  'host.refusal.ONE_MOVE_AT_A_TIME':
    'まとめて送れるのは一連の秘密の選択だけです。それ以外のアクションは1つずつ送ってください。',
  'host.refusal.STALE_MOVE': 'その手を選んだ後にゲームが進みました。選び直してください。',
  'host.refusal.REQUEST_REUSED':
    'そのリクエストIDは別の内容ですでに使われています。リクエストごとに別のIDを付けてください。',
  'host.refusal.CANNOT_UNDO':
    '取り消せるのは自分の直前のアクションだけで、手番が移った後や、それによって何かを知った後は取り消せません。',
  'host.refusal.TOO_MANY_CHANGES':
    '取り消しと常備命令の変更は、1ターンに{most}回までです。次のターンまで進めてください。',
  'host.refusal.STILL_SECRET': 'ゲームの全容は、終了後にそのプレイヤーだけが見られます。',
  'host.refusal.UNPROTECTED_SERVER':
    'このサーバーでは他の席になりすますことができてしまいます。ホストは server.run の前に protectServer(server, games) を呼んでください。',
  'host.refusal.NOT_STARTED': 'ゲームはまだ始まっていません。先に start を送ってください。',
  'host.refusal.WRONG_CREDENTIALS': 'その席の認証情報ではありません。',
  'host.refusal.UNFINISHED_RUN': '数を知られないよう、一連の秘密の選択は最後までまとめて送ってください。',
  'host.refusal.MOVE_LOST': '別の手が同時に別のサーバーに届き、あなたの手と入れ替わりました。選び直してください。',
  'host.refusal.TOO_FAST': '一度に送られた量が多すぎます。応答を待ってから送り直してください。',
  'host.refusal.SERVER_ERROR': 'サーバーが対戦の読み込みまたは保存に失敗しました。もう一度試してください。',
  'host.note.orderAnswered': '常備命令が代わりに答えました：{answer}',
  'host.note.computerAnswered': '命令どおり、コンピューターが代わりに答えました：{answer}',
  'host.note.answerNotOffered': '常備命令の答えが選択肢になかったため、コンピューターが選びました：{answer}',
  'host.note.queueMoved': '予約していた手：{answer}',
  'host.note.queueBlocked': '次の手が選択肢にないため、予約を止めました。',
  'host.note.queueStopped': '状況が変わったため、予約を止めました。',
  'host.note.orderEnded': '常備命令の1つが期限を迎えました。',
  'host.note.moveUndone': '{seat}プレイヤーが手を取り消しました。',
};
