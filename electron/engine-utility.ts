import { createEnginePipe } from '../host/engine-pipe.ts';

process.parentPort.once('message', ({ ports: [port] }) => {
  const answer = createEnginePipe();
  port?.on('message', ({ data }) => port.postMessage(answer(data)));
  port?.start();
});
