import { createEnginePipe } from '../host/engine-pipe.ts';

process.parentPort.once('message', ({ ports: [port] }) => {
  const receive = createEnginePipe((json) => port?.postMessage(json));
  port?.on('message', ({ data }) => receive(data));
  port?.start();
});
