import './no-eval.ts';
import { createRoot } from 'react-dom/client';
import { ASSET_ATTRIBUTE, RELEASE_ELEMENT, WORLD_ELEMENT } from '../../../shared/exchange/web-page.ts';
import { assetKey, assetUrl } from '../../../shared/format/assets.ts';
import type { World } from '../../../shared/format/world/world.ts';
import './page.css';
import { installForPlay } from '../../../shared/parts.ts';
import { LocalGame } from './local-game.tsx';
import { LocalSession } from './local-session.ts';
import { ReportLog } from './report-log.ts';
import { Shelf } from './shelf.ts';

installForPlay();

const assets = new Map(
  [...document.querySelectorAll(`[${ASSET_ATTRIBUTE}]`)].map((element) => [
    element.getAttribute(ASSET_ATTRIBUTE),
    element,
  ]),
);
const urls = new Map<string, string>();

function urlOf(name: string): string | undefined {
  const base64 = urls.has(name) ? undefined : assets.get(assetKey(name))?.textContent;
  if (typeof base64 === 'string') urls.set(name, assetUrl(name, base64));
  return urls.get(name);
}

const root = createRoot(document.getElementById('root')!);
try {
  const world: World = JSON.parse(document.getElementById(WORLD_ELEMENT)!.textContent!);
  // Not by address, where there is a title: a new upload gets a new one, and its players' games should follow.
  const shelf = new Shelf(
    JSON.stringify([world.game.title || location.pathname, world.game.author]),
    () => localStorage,
  );
  const release = JSON.parse(document.getElementById(RELEASE_ELEMENT)!.textContent!);
  const log = new ReportLog(shelf, release, document.documentElement.lang);
  const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! >>> 1;
  const session = new LocalSession(world, shelf, urlOf, newSeed, log);
  window.addEventListener('focus', () => session.catchUp());
  root.render(<LocalGame session={session} shelf={shelf} />);
} catch (error) {
  root.render(<p role="alert">{(error as Error).message}</p>);
}
