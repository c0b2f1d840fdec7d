import { phrasebook } from './language.js';

/** The name of a seat, a nation or an option's setting, where no game's rules have been loaded to give it. */
export const termOf = phrasebook({
  british: ['British', 'イギリス'],
  french: ['French', 'フランス'],
  spanish: ['Spanish', 'スペイン'],
  dutch: ['Dutch', 'オランダ'],
  danish: ['Danish', 'デンマーク'],
  american: ['American', 'アメリカ'],
  allied: ['Allied', '連合'],
  england: ['England', '英国'],
  europe: ['Europe', '欧州勢力'],
  chance: ['Dice', 'ダイス'],
  referee: ['Referee', '審判'],
  spectator: ['Spectator', '観戦者'],
  method: ['Method', '方式'],
  sealed: ['Sealed', '秘密入札'],
  open: ['Open', '公開入札'],
  player: ['Player', 'プレイヤー'],
  points: ['Points', '得点'],
  follows: ['Follows', '得点の行き先'],
  seat: ['Seat', '席'],
  side: ['Side', '陣営'],
}).term;
