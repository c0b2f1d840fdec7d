import { phrasebook } from '../words/language.js';

/** What every board says. */
export const say = phrasebook({
  zoomIn: ['Zoom in', '拡大'],
  zoomOut: ['Zoom out', '縮小'],
  chartKeys: ['{label}. The arrow keys move it.', '{label}。矢印キーで動かせます。'],
  displays: ['Displays', '表示'],
  cards: ['Cards', 'カード'],
  noCards: ['No cards to show', '表示するカードはありません'],
  boxes: ['{left} of {of}', '{of}のうち{left}'],
});
