import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron';
import { type Bridge, BUNDLED_DICTIONARY, CHANNELS, type EnginePipe } from '../shared/protocol/bridge.ts';
import { desktopRequests, worldRequests } from '../shared/protocol/host.ts';

/** The DOM's MessagePort, as far as it is used here: this layer is compiled without the DOM's types. */
interface Port {
  onmessage: ((event: { data: string }) => void) | null;
  postMessage(json: string): void;
  close(): void;
}

interface Engine {
  port?: Port;
  waiting: string[];
  onMessage(json: string): void;
  onExit(reason: string): void;
}

const engines = new Map<string, Engine>();

function forget(id: string): Engine | undefined {
  const engine = engines.get(id);
  engines.delete(id);
  engine?.port?.close();
  return engine;
}

ipcRenderer.on(CHANNELS.enginePort, (event, id: string) => {
  const port = event.ports[0] as unknown as Port;
  const engine = engines.get(id);
  if (!engine) return port.close();
  engine.port = port;
  port.onmessage = ({ data }) => engines.get(id)?.onMessage(data);
  for (const json of engine.waiting.splice(0)) port.postMessage(json);
});

ipcRenderer.on(CHANNELS.engineExit, (_event, id: string, reason: string) => forget(id)?.onExit(reason));

function startEngine(onMessage: Engine['onMessage'], onExit: Engine['onExit']): EnginePipe {
  const id = crypto.randomUUID();
  const engine: Engine = { waiting: [], onMessage, onExit };
  engines.set(id, engine);
  ipcRenderer.send(CHANNELS.startEngine, id);
  return {
    send: (json) => void (engine.port ? engine.port.postMessage(json) : engine.waiting.push(json)),
    kill: () => void (forget(id) && ipcRenderer.send(CHANNELS.killEngine, id)),
  };
}

const bridge: Bridge = {
  requests: Object.fromEntries(
    Object.keys({ ...worldRequests, ...desktopRequests }).map((name) => [
      name,
      (input: unknown) => ipcRenderer.invoke(CHANNELS.request, name, input),
    ]),
  ) as Bridge['requests'],
  // Only a File that the author dropped has a path, so the page can't name a folder of its own choice.
  openDropped: async (file) => ipcRenderer.invoke(CHANNELS.openDropped, webUtils.getPathForFile(file as File)),
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_event, hostEvent) => listener(hostEvent)),
  startEngine,
};

if (process.argv.includes(BUNDLED_DICTIONARY)) {
  webFrame.setSpellCheckProvider('en-US', {
    spellCheck: (words, answer) => void ipcRenderer.invoke(CHANNELS.misspelt, words).then(answer, () => answer([])),
  });
}

contextBridge.exposeInMainWorld('worldwrightBridge', bridge);
