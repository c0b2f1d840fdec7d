/**
 * Online play: any engine as a game for a boardgame.io server. boardgame.io is an optional peer dependency.
 * @module core/online
 */
export { type BoardgameClient, previewMove } from './client.js';
export {
  type ClientState,
  type HostOptions,
  type HostState,
  type OnlineGame,
  type OnlineSetup,
  toBoardgame,
} from './game.js';
export type { Preview } from './moves.js';
export { type BoardgameServer, protectServer } from './server.js';
