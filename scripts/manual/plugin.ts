import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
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

/** Each picture becomes an asset of the build. Its size is stated, so that a heading stays in view while it loads. */
function moduleOf(manual: Manual): string {
  const imports: string[] = [];
  const json = JSON.stringify(manual).replace(/<img src=\\"(.*?)\\"/g, (_, path: string) => {
    const file = join(DOCS, path);
    const png = readFileSync(file);
    const name = `picture${imports.length}`;
    imports.push(`import ${name} from ${JSON.stringify(normalizePath(file))};`);
    return `<img width='${png.readUInt32BE(16)}' height='${png.readUInt32BE(20)}' src='" + ${name} + "'`;
  });
  return [...imports, `export default ${json};`].join('\n');
}

/** Gives the editor docs/ as HTML, so that it carries no Markdown parser. */
export const manualPages: Plugin = {
  name: 'manual-pages',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? moduleOf(readManual()) : null),
};
