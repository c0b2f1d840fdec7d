import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for command and initiative. */
export const command: Catalogue = {
  // Out of command
  'refusal.FAILED_COMMAND_CHECK': '{ship}は指揮範囲外のため、砲撃できません。',
  'roll.command': '{ship}の指揮判定',

  // Reach
  'refusal.CANNOT_JOIN': '{ship}はその戦隊の範囲外にいるか、向きが違うか、すでに別の戦隊に属しています。',

  // Declaring
  'prompt.formCommand': '戦隊を宣言するか、終えてください。',
  'prompt.addToCommand': '{ship}が率いる戦隊に艦船を加えてください。',
  'action.formCommand': '{ship}が率いる{kind, select, group {グループ} other {フォーメーション}}戦隊を作る。',
  'action.addToCommand': '{ship}を戦隊に加える。',
  'action.addAllToCommand': '加われる艦船をすべて戦隊に加える。',
  'event.commandFormed':
    '{command}が{shipsCount}隻の{kind, select, group {グループ} other {フォーメーション}}戦隊を率いる。',
  'refusal.NO_COMMANDER': '{ship}には、新たに戦隊を率いることのできる指揮官がいません。',

  // Strays
  'prompt.joinCommand': '{ship}はどの戦隊に加わりますか？',
  'action.joinCommand': '{ship}を、{command}が率いる戦隊に入れる。',
  'event.joinedCommand': '{ship}は、{command}が率いる戦隊に加わった。',

  // Initiative
  'event.initiativeTaken': '{side}がイニシアチブを得た。',
  'roll.initiative': '{side}のイニシアチブ決定',

  // Activating
  'prompt.activate': '戦隊か独航艦を活性化してください。',
  'prompt.nextShip': '戦隊の艦船を1隻活性化してください。',
  'action.activateCommand': '{command}が率いる戦隊を活性化する。',
  'action.activateShip': '{ship}を活性化する。',
  'event.passed': '{side}はパスした。',
  'event.commandActivated': '{side}は、{command}が率いる戦隊を活性化した。',
  'refusal.ALREADY_ACTIVATED': '{ship}はこのターンすでに活性化しています。',
  'refusal.WRONG_COMMAND': '{ship}はその方法では活性化できません。指揮下の艦船は自分の戦隊とともに行動します。',
  'refusal.CANNOT_PASS':
    'パスできるのは、イニシアチブを持つ側の最初の手番か、指揮範囲外の艦船が活性化した直後だけです。',
  'refusal.COMMAND_UNFINISHED': '戦隊の艦船はすべて活性化しなければなりません。',
};
