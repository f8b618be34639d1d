import { type EnvironmentOptions, type Plugin, parseSync, transformWithOxc } from 'vite';
import { playerName } from '../../shared/exchange/web-page.ts';
import { PART_NAMES, type PartName } from '../../shared/format/parts.ts';
import { parsePattern } from '../../shared/messages/pattern.ts';
import { at, license, onLog } from './options.ts';
import { withoutSchemas } from './without-schemas.ts';

/** The player that `export` puts inside a web page is built for each set of optional parts, so that no page carries another's. */
const PAGES = new Map(
  PART_NAMES.reduce<PartName[][]>((sets, part) => sets.flatMap((set) => [set, [...set, part]]), [[]]).map((parts) => [
    ['page', ...parts].join('_'),
    parts,
  ]),
);

/** One script and one style sheet. */
function forPage(parts: PartName[]): EnvironmentOptions {
  const name = playerName(parts);
  return {
    consumer: 'client',
    build: {
      outDir: at('dist/page'),
      // The last has every part, and so every licence.
      license: parts.length === PART_NAMES.length && license,
      emptyOutDir: parts.length === 0,
      reportCompressedSize: false,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: at('renderer/player/page/main.tsx'),
        // One script has nothing to preload, which is all that asks for this.
        transform: { define: { 'import.meta': '{}' } },
        onLog,
        output: { format: 'iife', entryFileNames: `${name}.js`, assetFileNames: `${name}[extname]` },
      },
    },
  };
}

const MANIFEST = /\/(\w+)\/manifest\.ts$/;

/** In a page without a part, that part's manifests export empty objects under the same names. */
const withoutOtherParts: Plugin = {
  name: 'without-other-parts',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => PAGES.has(name),
  transform(code, id) {
    const part = PART_NAMES.find((name) => name === MANIFEST.exec(id)?.[1]);
    if (!part || PAGES.get(this.environment.name)!.includes(part)) return null;
    return parseSync(id, code)
      .module.staticExports.flatMap(({ entries }) => entries)
      .map(({ exportName }) => `export const ${exportName.name} = {};`)
      .join('\n');
  },
};

const MAKES_SCHEMAS = /from ["'](?:zod|[./\w]*\/fields\.ts)["']/;

/** A page gets its world checked and never shows a rule, so the format's schemas are dead weight. */
const noSchemasInPage: Plugin = {
  name: 'no-schemas-in-page',
  applyToEnvironment: ({ name }) => PAGES.has(name) || name === 'table',
  transform: (code, id) => (id.includes('/shared/') && MAKES_SCHEMAS.test(code) ? withoutSchemas(code) : null),
};

/** The player that a shared table serves, which has every part's screen and no engine. */
function forTable(): EnvironmentOptions {
  const { build } = forPage(PART_NAMES);
  const rolldownOptions = {
    ...build!.rolldownOptions,
    input: at('renderer/player/remote/main.tsx'),
    output: { format: 'iife', entryFileNames: 'table.js', assetFileNames: 'table[extname]' } as const,
  };
  return { consumer: 'client', build: { ...build, outDir: at('dist/table'), emptyOutDir: true, rolldownOptions } };
}

const PREACT = new Map([
  ['react', 'preact/compat'],
  ['react/jsx-runtime', 'preact/compat/jsx-runtime'],
  ['react/jsx-dev-runtime', 'preact/compat/jsx-dev-runtime'],
  ['react-dom/client', 'preact/compat/client'],
]);

/** An exported page must stay under 400 kB, and react-dom alone is over half of that. */
const preactInPage: Plugin = {
  name: 'preact-in-page',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => PAGES.has(name) || name === 'table',
  resolveId(id, importer) {
    return PREACT.has(id) ? this.resolve(PREACT.get(id)!, importer) : null;
  },
};

const CATALOGUE = /\/shared\/(?:messages\/catalogue\/[\w-]+|\w+\/messages)\.ts$/;
const NEVER_EXPORTED = /\/catalogue\/(?:table|terminal)\.ts$/;

/**
 * Messages reach a page parsed, since the parser is larger than they are.
 * A catalogue is run here, so it imports only types.
 */
const parsedMessages: Plugin = {
  name: 'parsed-messages',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => PAGES.has(name) || name === 'table',
  async transform(code, id) {
    if (id.endsWith('/shared/messages/pattern.ts')) return 'export const patternOf = (pattern) => pattern;';
    if (!CATALOGUE.test(id)) return null;
    const script = encodeURIComponent((await transformWithOxc(code, id)).code);
    const catalogues: Record<string, Record<string, string>> = await import(`data:text/javascript,${script}`);
    const isUnused = PAGES.has(this.environment.name) && NEVER_EXPORTED.test(id);
    return Object.entries(catalogues)
      .map(([name, messages]) => {
        const patterns = Object.entries(isUnused ? {} : messages).map(([key, source]) => [key, parsePattern(source)]);
        return `export const ${name} = ${JSON.stringify(Object.fromEntries(patterns))};`;
      })
      .join('\n');
  },
};

export const playerPlugins: Plugin[] = [preactInPage, withoutOtherParts, noSchemasInPage, parsedMessages];

export const playerEnvironments: Record<string, EnvironmentOptions> = {
  ...Object.fromEntries([...PAGES].map(([name, parts]) => [name, forPage(parts)])),
  table: forTable(),
};
