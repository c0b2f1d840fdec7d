import { expose } from 'comlink';
import { TableHost } from './table-host.js';

expose(new TableHost());
