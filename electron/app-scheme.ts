import { app, protocol, session } from 'electron';
import { readBundleFile } from '../host/editor/built-editor.ts';

export const SCHEME = 'worldwright';
export const EDITOR_URL = `${SCHEME}://editor/`;

/** Monaco's Cut and Copy commands write to the clipboard, and its Paste command reads it. */
const PERMISSIONS = new Set(['clipboard-sanitized-write', 'clipboard-read']);

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      // `location.reload()` counts as a navigation.
      if (event.url !== EDITOR_URL) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

export function serveEditor(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = url.startsWith(EDITOR_URL) ? await readBundleFile(new URL(url).pathname) : null;
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });
  session.defaultSession.setPermissionRequestHandler((_contents, name, grant) => grant(PERMISSIONS.has(name)));
  session.defaultSession.setPermissionCheckHandler((_contents, name) => PERMISSIONS.has(name));
}
