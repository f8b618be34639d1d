import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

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
  applyToEnvironment: ({ name }) => name === 'page',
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
  plugins: [react(), preactInPage],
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
    // The player that `export` puts inside a web page: one script and one style sheet.
    page: {
      consumer: 'client',
      build: {
        outDir: at('dist/page'),
        license,
        emptyOutDir: true,
        reportCompressedSize: false,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: {
          input: at('renderer/player/page/main.tsx'),
          // One script has nothing to preload, which is all that asks for this.
          transform: { define: { 'import.meta': '{}' } },
          onLog: (level, log, show) => log.code === 'MODULE_LEVEL_DIRECTIVE' || show(level, log),
          output: { format: 'iife', entryFileNames: 'player.js', assetFileNames: 'player[extname]' },
        },
      },
    },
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
        'simulation-thread': 'host/simulation/simulation-thread.ts',
        'electron-main': 'electron/main.ts',
        'engine-utility': 'electron/engine-utility.ts',
      },
      'es',
    ),
    preload: forNode('dist/preload', { preload: 'electron/preload.ts' }, 'cjs'),
  },
});
