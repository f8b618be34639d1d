import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { manualPages } from './scripts/manual/plugin.ts';
import { playerName } from './shared/exchange/web-page.ts';
import { PART_NAMES, type PartName } from './shared/format/parts.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The notices that the bundled packages' licences ask for. */
const license = { fileName: 'licenses.md' };

/** Dependencies are bundled in, so that the command line starts quickly. */
function forNode(outDir: string, input: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const ending = format === 'es' ? 'js' : 'cjs';
  return {
    consumer: 'server',
    keepProcessEnv: true,
    resolve: { noExternal: true },
    build: {
      outDir: at(outDir),
      emptyOutDir: true,
      target: 'node20',
      license,
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(input).map(([name, path]) => [name, at(path)])),
        // The dictionary reads files beside itself, and libsql is native. ws uses the last two only where they are installed.
        external: ['electron', 'dictionary-en', 'libsql', 'bufferutil', 'utf-8-validate'],
        // Chunks stay beside the entries: host/installation.ts counts on their depth.
        output: { format, entryFileNames: `[name].${ending}`, chunkFileNames: `[name]-[hash].${ending}` },
      },
    },
  };
}

/** The player that `export` puts inside a web page is built for each set of optional parts, so that no page carries another's. */
const PAGES = new Map(
  PART_NAMES.reduce<PartName[][]>((sets, part) => sets.flatMap((set) => [set, [...set, part]]), [[]]).map((parts) => [
    ['page', ...parts].join('_'),
    parts,
  ]),
);

/** Not `z` as a whole: the names hold for every module, and a minified library has a `z` of its own. */
const SCHEMA_MAKERS = [
  ...'array boolean discriminatedUnion enum int lazy literal null number object record strictObject string union unknown url'
    .split(' ')
    .map((maker) => `z.${maker}`),
  'mapping',
  'optional',
  'required',
  'ref',
];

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
        // A page gets its world checked, so the schemas of entries are dead weight.
        treeshake: { manualPureFunctions: SCHEMA_MAKERS },
        onLog: (level, log, show) => log.code === 'MODULE_LEVEL_DIRECTIVE' || show(level, log),
        output: { format: 'iife', entryFileNames: `${name}.js`, assetFileNames: `${name}[extname]` },
      },
    },
  };
}

/** The four modules by which a part plugs in. In a page without that part, each exports empty lists under the same names. */
const PLUG = /\/(?:shared\/(\w+)\/(?:part|conditions|effects)|renderer\/player\/(\w+)\/screen)\.tsx?$/;

const withoutOtherParts: Plugin = {
  name: 'without-other-parts',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => PAGES.has(name),
  transform(code, id) {
    const [, inEngine, onScreen] = PLUG.exec(id) ?? [];
    const part = PART_NAMES.find((name) => name === (inEngine ?? onScreen));
    if (!part || PAGES.get(this.environment.name)!.includes(part)) return null;
    return [...code.matchAll(/^export (?:const|function) (\w+)/gm)]
      .map(([, name]) => `export const ${name} = [];`)
      .join('\n');
  },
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

export default defineConfig({
  root: at('renderer'),
  base: './',
  publicDir: false,
  cacheDir: at('dist/.vite'),
  logLevel: 'warn',
  plugins: [react(), manualPages, preactInPage, withoutOtherParts],
  worker: { format: 'es' },
  builder: {
    async buildApp(builder) {
      const started = new Date().toISOString();
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
      await writeFile(at('dist/built'), started);
    },
  },
  environments: {
    client: {
      build: {
        outDir: at('dist/renderer'),
        license,
        emptyOutDir: true,
        reportCompressedSize: false,
        // Nothing comes over a network, and Monaco alone is several megabytes.
        chunkSizeWarningLimit: 10_000,
        // Libraries' directives for React's server and compiler mean nothing here.
        rolldownOptions: { onLog: (level, log, show) => log.code === 'MODULE_LEVEL_DIRECTIVE' || show(level, log) },
      },
    },
    ...Object.fromEntries([...PAGES].map(([name, parts]) => [name, forPage(parts)])),
    table: forTable(),
    // Built as for a browser, so that its main entry takes no package's Node-only variant.
    library: {
      consumer: 'client',
      build: {
        outDir: at('dist/library'),
        emptyOutDir: true,
        license,
        minify: false,
        modulePreload: false,
        reportCompressedSize: false,
        chunkSizeWarningLimit: 10_000,
        rolldownOptions: {
          input: { index: at('library/index.ts'), node: at('library/node.ts') },
          external: [/^node:/],
          preserveEntrySignatures: 'strict',
          output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
    node: forNode(
      'dist/node',
      {
        worldwright: 'host/cli/main.ts',
        'engine-child': 'host/edit/engine-child.ts',
        'table-child': 'host/edit/table-child.ts',
        'simulation-thread': 'host/simulation/simulation-thread.ts',
        'electron-main': 'electron/main.ts',
        'engine-utility': 'electron/engine-utility.ts',
        'table-utility': 'electron/table-utility.ts',
      },
      'es',
    ),
    preload: forNode('dist/preload', { preload: 'electron/preload.ts' }, 'cjs'),
  },
});
