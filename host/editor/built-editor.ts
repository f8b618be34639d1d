import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { installedPath } from '../installation.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
  '.ttf': 'font/ttf',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // Monaco and React Flow set styles from script.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface BundleFile {
  body: Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

/** A file of the built editor by its URL's path, or null. Nothing else on the machine can be named. */
export async function readBundleFile(pathname: string): Promise<BundleFile | null> {
  const name = pathname === '/' ? '/index.html' : pathname;
  const type = TYPES[extname(name)];
  if (!type || !/^(\/[\w-][\w.-]*)+$/.test(name)) return null;
  const body = await readFile(installedPath('dist/renderer', name)).catch(() => null);
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    // These are named by their content. A tab that has lost its server can then still start its workers.
    'Cache-Control': name.startsWith('/assets/') ? 'private, max-age=604800, immutable' : 'no-cache',
  };
  return body && { body: new Uint8Array(body), headers };
}
