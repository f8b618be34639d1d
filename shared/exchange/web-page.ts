import { strToU8, zlibSync } from 'fflate';
import type { PartName } from '../format/parts.ts';
import type { World } from '../format/world/world.ts';
import type { Language } from '../messages/language.ts';
import { LANGUAGES_ELEMENT, type PageLanguages, parsedMessages } from './page-languages.ts';

export const PAGE_ENDING = '.html';

/** The ids of the elements that hold the page's data. */
export const WORLD_ELEMENT = 'world';
export const RELEASE_ELEMENT = 'release';
export const ASSET_ATTRIBUTE = 'data-asset';

/** The name of the built player's files, for a world with these optional parts. */
export function playerName(parts: readonly PartName[]): string {
  return ['player', ...parts].join('-');
}

/** The built player, the same for every world with the same parts. */
export interface PlayerBundle {
  script: string;
  style: string;
  /** The licences of the code in it, which ask to go with every copy. */
  notices: string;
}

/** Which world a page plays, as its reports say, whatever language it is played in. */
export interface Release {
  title: string;
  version: string;
  digest: string;
}

export interface PageContent {
  title: string;
  world: World;
  release: Release;
  /** That of the page before its script runs. */
  language: Language;
  languages: PageLanguages;
  /** Base64, by `assetKey`. */
  assets: ReadonlyMap<string, string>;
}

function withoutNotes<T extends object>(entry: T): T {
  const kept = Object.entries(entry).filter(([key]) => key !== 'notes' && !key.startsWith('x-'));
  return Object.fromEntries(
    kept.map(([key, value]) => [key, key === 'choices' ? value.map(withoutNotes) : value]),
  ) as T;
}

/** The world without what only its author should read: notes, and the narrator's instructions. */
export function worldForPlayers({ game, ...lists }: World): World {
  const { endGame: _endGame, death, flags, counters, ...settings } = withoutNotes(game);
  return {
    game: {
      ...settings,
      ...(game.messages && { messages: parsedMessages(game.messages) }),
      ...(death?.ending !== undefined && { death: { ending: death.ending } }),
      flags: flags?.map(withoutNotes),
      counters: counters?.map(withoutNotes),
    },
    ...Object.fromEntries(Object.entries(lists).map(([name, entries]) => [name, entries.map(withoutNotes)])),
  } as World;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"\p{Cc}]/gu, (char) => `&#${char.codePointAt(0)};`);
}

export function scriptJson(data: object): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** The player is stored compressed, which halves the page. This runs it. */
const UNPACK = `const packed = Uint8Array.from(atob(document.getElementById('player').text), (char) => char.charCodeAt(0));
new Response(new Response(packed).body.pipeThrough(new DecompressionStream('deflate')))
  .text()
  .then((text) => document.body.append(Object.assign(document.createElement('script'), { text })));`;

export interface Encoders {
  /** The SHA-256 of a text, in base64. */
  digest(text: string): string;
  base64(bytes: Uint8Array): string;
}

export function writeWebPage(bundle: PlayerBundle, content: PageContent, { digest, base64 }: Encoders): string {
  const style = bundle.style.replace(/\r\n?/g, '\n');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(UNPACK)}' 'sha256-${digest(bundle.script)}'`,
    `style-src 'sha256-${digest(style)}'`,
    'img-src data:',
    'media-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const assets = [...content.assets].map(
    ([name, data]) => `<script type="text/plain" ${ASSET_ATTRIBUTE}="${escapeHtml(name)}">${data}</script>\n`,
  );
  return `<!doctype html>
<html lang="${escapeHtml(content.language.tag)}" dir="${content.language.direction}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="Worldwright">
<link rel="icon" href="data:,">
<title>${escapeHtml(content.title)}</title>
<style>${style}</style>
</head>
<body>
<div id="root"><noscript>${escapeHtml(content.language.word('page.needsScript'))}</noscript></div>
<script type="application/json" id="${WORLD_ELEMENT}">${scriptJson(worldForPlayers(content.world))}</script>
<script type="application/json" id="${LANGUAGES_ELEMENT}">${scriptJson(content.languages)}</script>
<script type="application/json" id="${RELEASE_ELEMENT}">${scriptJson(content.release)}</script>
${assets.join('')}<script type="text/plain" id="player">${base64(zlibSync(strToU8(bundle.script)))}</script>
<script>${UNPACK}</script>
<!--
${bundle.notices.replace(/--+/g, '-')}
-->
</body>
</html>
`;
}
