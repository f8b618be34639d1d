import { host } from '../window/host.ts';
import { EditorSession } from './editor-session.ts';

/** The page's one session, which the panes draw. Another world gets a fresh page. */
export const session = new EditorSession(
  host,
  () => new Worker(new URL('../document/reader/world-worker.ts', import.meta.url), { type: 'module', name: 'world' }),
);
