import { createEnginePipe } from '../host/editor/engine-pipe.ts';
import { installForTools } from '../shared/parts.ts';

installForTools();

process.parentPort.once('message', ({ ports: [port] }) => {
  const receive = createEnginePipe((json) => port?.postMessage(json));
  port?.on('message', ({ data }) => receive(data));
  port?.start();
});
