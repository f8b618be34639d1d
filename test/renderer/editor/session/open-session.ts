import { onTestFinished, vi } from 'vitest';
import { createEnginePipe } from '../../../../host/editor/engine-pipe.ts';
import { WorldReader } from '../../../../renderer/editor/document/reader/world-reader.ts';
import { EditorSession } from '../../../../renderer/editor/session/editor-session.ts';
import { keepPlace } from '../../../../renderer/editor/session/left-off.ts';
import type { PipeListeners, Remembered } from '../../../../shared/protocol/host.ts';
import { type Request, replyOf } from '../../../../shared/protocol/requests.ts';
import { sources } from '../../../support/worlds.ts';

/** The real reader, behind as much of a worker as a link uses. */
function readerWorker(requests: Request[]) {
  const reader = new WorldReader();
  const worker = {
    onmessage(_event: { data: unknown }) {},
    terminate() {},
    postMessage(sent: Request) {
      const { id, name, input } = structuredClone(sent);
      requests.push(sent);
      setTimeout(async () => {
        const reply = structuredClone(await replyOf(() => reader[name](...input)));
        worker.onmessage({ data: { type: 'reply', id, reply } });
      }, 1);
    },
  };
  return worker;
}

/** The real engine service, as a process that a test can end or stop. */
class FakeEngine {
  readonly requests: Request[] = [];
  killed = false;
  private readonly receive = createEnginePipe((json) => this.killed || this.listeners.onMessage(JSON.parse(json)));

  constructor(
    private readonly listeners: PipeListeners,
    public health: 'well' | 'hangs' | 'dies',
  ) {}

  send(request: Request) {
    this.requests.push(request);
    const json = JSON.stringify(request);
    if (this.health !== 'hangs') setTimeout(() => (this.health === 'dies' ? this.die() : this.receive(json)), 1);
  }

  kill() {
    this.killed = true;
  }

  die() {
    this.listeners.onExit('code 1');
  }
}

/** A whole session on a world's texts, with the clock in the test's hands. */
export async function openSession(texts: Record<string, string>, remembered: Remembered = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const readerRequests: Request[] = [];
  const engines: FakeEngine[] = [];
  const machine = { newEngines: 'well' as FakeEngine['health'] };
  const host = {
    desktop: null,
    listen: () => () => {},
    keepDraft: async () => null,
    remember: async (values: Remembered) => void Object.assign(remembered, JSON.parse(JSON.stringify(values))),
    listAssets: async () => [],
    listStrayFiles: async () => [],
    findTable: async () => null,
    startEngine: (listeners: PipeListeners) => engines[engines.push(new FakeEngine(listeners, machine.newEngines)) - 1],
  };
  const session = new EditorSession(host, () => readerWorker(readerRequests));
  session.open({
    folder: '/world',
    files: sources(texts).map((file) => ({ ...file, stamp: 'first' })),
    draft: null,
    remembered,
  });
  keepPlace(session);
  const settle = (milliseconds = 1000) => vi.advanceTimersByTimeAsync(milliseconds);
  const textOf = (path: string) => session.document.state.files.get(path)!.text;
  const type = (path: string, from: string, text: string) => {
    const start = textOf(path).indexOf(from);
    const splices = [{ start, end: start + from.length, text }];
    session.document.changeFiles([{ path, splices }], { label: 'Typing', origin: 'source' });
  };
  await settle();
  return { session, engines, machine, readerRequests, remembered, settle, textOf, type };
}
