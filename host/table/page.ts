import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { LANGUAGES_ELEMENT, parsedMessages } from '../../shared/exchange/page-languages.ts';
import { escapeHtml, scriptJson } from '../../shared/exchange/web-page.ts';
import type { World } from '../../shared/format/world/world.ts';
import { languageOf, stockMessagesIn } from '../../shared/messages/language.ts';
import { installedPath } from '../installation.ts';
import { answerInWords } from '../web-server.ts';

/** It tells only the language. All that is particular comes over the socket, after a link's key. */
function pageFor({ game }: World): string {
  const language = languageOf(game);
  const messages = parsedMessages({ ...stockMessagesIn(language.tag), ...game.messages }, ['terminal', 'typed']);
  return `<!doctype html>
<html lang="${escapeHtml(language.tag)}" dir="${language.direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="table.css">
<title>${escapeHtml(language.word('table.title'))}</title>
</head>
<body>
<div id="root"><noscript>${escapeHtml(language.word('table.needsScript'))}</noscript></div>
<script type="application/json" id="${LANGUAGES_ELEMENT}">${scriptJson({ language: language.tag, messages })}</script>
<script src="table.js"></script>
</body>
</html>
`;
}

const FILES = new Map([
  ['/table.js', 'text/javascript'],
  ['/table.css', 'text/css'],
]);

function headersFor(type: string, host: string): Record<string, string> {
  const policy = `default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; media-src data:; connect-src ws://${host} wss://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  return {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Security-Policy': policy,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-cache',
  };
}

export async function servePage({ host, pathname }: URL, response: ServerResponse, world: World): Promise<void> {
  const answer = (type: string, body: string | Buffer): void =>
    void response.writeHead(200, headersFor(type, host)).end(body);
  const type = FILES.get(pathname);
  if (pathname === '/') answer('text/html', pageFor(world));
  else if (type) answer(type, await readFile(installedPath('dist/table', pathname)));
  else answerInWords(response, 404, languageOf(world.game).word('table.notFound'));
}
