import { BrowserWindow, Menu, nativeTheme, session } from 'electron';
import { sha256 } from '../host/digest.ts';
import { SCHEME } from './app-scheme.ts';
import { menuTemplate } from './menu-template.ts';
import { stopDictionaryDownloads } from './spelling.ts';

/** A session apart from the editor's, which keeps the saved games. */
const PARTITION = 'persist:player';
const playing = new Map<string, { page: Uint8Array; window: BrowserWindow }>();

function servePlayers(): void {
  const players = session.fromPartition(PARTITION);
  if (players.protocol.isProtocolHandled(SCHEME)) return;
  stopDictionaryDownloads(players);
  players.setPermissionRequestHandler((_contents, _name, grant) => grant(false));
  players.setPermissionCheckHandler(() => false);
  players.protocol.handle(SCHEME, ({ url }) => {
    const page = playing.get(url)?.page;
    if (!page) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(page), { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  });
}

/** Shows a world's web page in a window that has no editor and no way to the machine. */
export function openPlayerWindow(page: Uint8Array): void {
  const url = `${SCHEME}://player/${sha256(page)}`;
  const open = playing.get(url)?.window;
  if (open) {
    open.show();
    return;
  }
  servePlayers();
  const window = new BrowserWindow({
    width: 1100,
    height: 760,
    minWidth: 360,
    minHeight: 480,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#f7f7f8',
    webPreferences: { partition: PARTITION, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  playing.set(url, { page, window });
  window.on('closed', () => playing.delete(url));
  const mac = process.platform === 'darwin';
  const menu = Menu.buildFromTemplate(menuTemplate([], mac, () => {}));
  if (mac) window.on('focus', () => Menu.setApplicationMenu(menu));
  else window.setMenu(menu);
  // This rejects only when the window is closed while it loads.
  window.loadURL(url).catch(() => {});
}
