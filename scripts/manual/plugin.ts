import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { INDEX_PAGE, type Manual } from '../../shared/protocol/manual.ts';
import { placeOf, readPage } from './markdown.ts';

const DOCS = fileURLToPath(new URL('../../docs', import.meta.url));
const MODULE = 'virtual:manual';

export function readManual(): Manual {
  const read = readdirSync(DOCS)
    .filter((file) => file.endsWith('.md'))
    .map((file) => readPage(file.slice(0, -3), readFileSync(join(DOCS, file), 'utf8')));
  const index = read.find(({ page }) => page.name === INDEX_PAGE)!;
  const contents = index.page.sections.slice(1).map(({ heading }) => ({
    heading,
    pages: index.links.flatMap(({ href, label, under }) => {
      const place = under === heading && placeOf(href, INDEX_PAGE);
      return place ? { name: place.page, label } : [];
    }),
  }));
  return { pages: read.map(({ page }) => page), contents };
}

/** Gives the editor docs/ as HTML, so that it carries no Markdown parser. */
export const manualPages: Plugin = {
  name: 'manual-pages',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(readManual())};` : null),
};
