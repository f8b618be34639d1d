import { workerData } from 'node:worker_threads';
import { loadWorld } from '../../shared/load/load-world.ts';
import { installForTools } from '../../shared/parts.ts';
import { proveWorld } from '../../shared/solver/methods/second-core.ts';
import type { ThreadData, ThreadMessage } from './second-core.ts';

installForTools();

const { files, options, port, sent } = workerData as ThreadData;

function send(message: ThreadMessage): void {
  port.postMessage(message);
  Atomics.add(sent, 0, 1);
  Atomics.notify(sent, 0);
}

try {
  proveWorld(loadWorld(files), options, send);
} catch (error) {
  send({ error });
}
