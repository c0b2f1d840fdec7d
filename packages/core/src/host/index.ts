/**
 * Hosting: games for people who are not online together, over any store and any transport.
 * @module core/host
 */
export { checkStore } from './check-store.js';
export { createHost } from './host.js';
export { lookToJson } from './look.js';
export { ordersSchema } from './order-schema.js';
export { guardSchema } from './requests.js';
export { memoryStore, type Store, type StoredGame, type StoreWrite } from './store.js';
export type * from './types.js';
