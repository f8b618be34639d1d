import './no-eval.ts';
import { createRoot } from 'react-dom/client';
import { ASSET_ATTRIBUTE, RELEASE_ELEMENT, WORLD_ELEMENT } from '../../../shared/exchange/web-page.ts';
import { assetKey, assetUrl } from '../../../shared/format/assets.ts';
import type { World } from '../../../shared/format/world/world.ts';
import './page.css';
import {
  installPageLanguages,
  LANGUAGES_ELEMENT,
  type PageLanguages,
} from '../../../shared/exchange/page-languages.ts';
import { languageOf } from '../../../shared/messages/language.ts';
import { installForPlay } from '../../../shared/parts.ts';
import { dataIn, setDocumentLanguage } from './document-language.ts';
import { pageWorldIn, startingLanguage, tagsOf } from './languages.ts';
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
  const [world, languages] = [dataIn<World>(WORLD_ELEMENT), dataIn<PageLanguages>(LANGUAGES_ELEMENT)];
  installPageLanguages(languages);
  // Not by address, where there is a title: a new upload gets a new one, and its players' games should follow.
  const shelf = new Shelf(
    JSON.stringify([world.game.title || location.pathname, world.game.author]),
    () => localStorage,
  );
  const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! >>> 1;
  const tags = tagsOf(world, languages);
  let session: LocalSession | undefined;
  // A game is kept by ids, so it goes on in another language from where it was.
  const playIn = (current: string): void => {
    const played = pageWorldIn(world, languages, current);
    setDocumentLanguage(languageOf(played.game));
    document.title = played.game.title || document.title;
    session = new LocalSession(played, shelf, urlOf, newSeed, new ReportLog(shelf, dataIn(RELEASE_ELEMENT), current));
    const choose = (tag: string): void => {
      shelf.put('language', tag);
      playIn(tag);
    };
    root.render(<LocalGame key={current} session={session} shelf={shelf} languages={{ tags, current, choose }} />);
  };
  playIn(startingLanguage(tags, [shelf.get('language'), languages.first, ...navigator.languages]));
  window.addEventListener('focus', () => session!.catchUp());
} catch (error) {
  root.render(<p role="alert">{(error as Error).message}</p>);
}
