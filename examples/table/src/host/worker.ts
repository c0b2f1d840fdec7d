import { expose } from 'comlink';
import { TableHost } from './table-host.js';
import { THINKER, think } from './thinker.js';

expose(self.name === THINKER ? think : new TableHost());
