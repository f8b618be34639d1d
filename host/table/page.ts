import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { installedPath } from '../installation.ts';

/** The same for everyone and every world: all that is particular comes over the socket, after a link's key. */
const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="table.css">
<title>Worldwright table</title>
</head>
<body>
<div id="root"><noscript>This table needs JavaScript.</noscript></div>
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

/** @param host The request's `Host`, once it has been found to be one of ours. */
export async function servePage(
  { method, url = '' }: IncomingMessage,
  response: ServerResponse,
  host: string,
): Promise<void> {
  const answer = (status: number, type: string, body: string | Buffer): void =>
    void response.writeHead(status, headersFor(type, host)).end(body);
  const [path = ''] = url.split('?');
  const type = FILES.get(path);
  if (method !== 'GET' && method !== 'HEAD') answer(405, 'text/plain', 'Only GET is served.\n');
  else if (path === '/') answer(200, 'text/html', PAGE);
  else if (type) answer(200, type, await readFile(installedPath('dist/table', path)));
  else answer(404, 'text/plain', 'There is nothing here. Open the whole link that the host gave you.\n');
}
