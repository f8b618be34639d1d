import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { fileRole } from '../../shared/format/file-names.ts';
import type { SourceFile } from '../../shared/format/source-file.ts';
import type { LoadedWorld } from '../../shared/load/load-world.ts';
import type { ProofOptions, Report, SecondCore } from '../../shared/solver/methods/second-core.ts';
import { installedPath } from '../installation.ts';

export interface ThreadData {
  files: SourceFile[];
  options: ProofOptions;
  port: MessagePort;
  /** Its one number counts the messages that have been sent, so that they can be waited for without an event loop. */
  sent: Int32Array;
}

export type ThreadMessage = Report | { error: unknown };

export function startSecondCore(loaded: LoadedWorld, options: ProofOptions): SecondCore {
  const { port1, port2: port } = new MessageChannel();
  const sent = new Int32Array(new SharedArrayBuffer(4));
  const files = [...loaded.files.values()].filter(
    ({ path }) => !['playtest', 'transcript', 'locale'].includes(fileRole(path)?.role ?? ''),
  );
  const workerData: ThreadData = { files, options, port, sent };
  const thread = new Worker(installedPath('dist/node/solver-thread.js'), { workerData, transferList: [port] });
  // A thread that runs out of memory has proved nothing more, which the verdicts say.
  thread.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  });
  let taken = 0;
  return {
    take(milliseconds) {
      Atomics.wait(sent, 0, taken, milliseconds);
      const message: ThreadMessage | undefined = receiveMessageOnPort(port1)?.message;
      if (message) taken++;
      if (message && 'error' in message) throw message.error;
      return message;
    },
    stop() {
      port1.close();
      void thread.terminate();
    },
  };
}
