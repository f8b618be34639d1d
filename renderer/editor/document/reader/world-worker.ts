import { expose } from 'comlink';
import { WorldReader } from './world-reader.ts';

expose(new WorldReader());
