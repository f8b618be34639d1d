import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { word } from '../../shared/messages/word.ts';
import { installedPath } from '../installation.ts';
import { answerInWords } from '../web-server.ts';

/** The same for everyone and every world: all that is particular comes over the socket, after a link's key. */
const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="table.css">
<title>${word('table.title')}</title>
</head>
<body>
<div id="root"><noscript>${word('table.needsScript')}</noscript></div>
<script src="table.js"></script>
</body>
</html>
`;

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

export async function servePage({ host, pathname }: URL, response: ServerResponse): Promise<void> {
  const answer = (type: string, body: string | Buffer): void =>
    void response.writeHead(200, headersFor(type, host)).end(body);
  const type = FILES.get(pathname);
  if (pathname === '/') answer('text/html', PAGE);
  else if (type) answer(type, await readFile(installedPath('dist/table', pathname)));
  else answerInWords(response, 404, word('table.notFound'));
}
