import { writeFile } from 'node:fs/promises';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { besideNode, forNode, yamlAsModules } from './scripts/bundles/node.ts';
import { editorNotices, noteWorkerPackages } from './scripts/bundles/notices.ts';
import { at, license, onLog } from './scripts/bundles/options.ts';
import { playerEnvironments, playerPlugins } from './scripts/bundles/players.ts';
import { manualPages } from './scripts/manual/plugin.ts';

export default defineConfig({
  root: at('renderer'),
  base: './',
  publicDir: false,
  cacheDir: at('dist/.vite'),
  logLevel: 'warn',
  plugins: [react(), manualPages, playerPlugins, editorNotices, yamlAsModules],
  worker: { format: 'es', plugins: () => [noteWorkerPackages] },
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
        emptyOutDir: true,
        reportCompressedSize: false,
        // Nothing comes over a network, and Monaco alone is several megabytes.
        chunkSizeWarningLimit: 10_000,
        rolldownOptions: { onLog },
      },
    },
    ...playerEnvironments,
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
        'engine-child': 'host/browser-editor/engine-child.ts',
        'table-child': 'host/browser-editor/table-child.ts',
        'electron-main': 'electron/main.ts',
        'engine-utility': 'electron/engine-utility.ts',
        'table-utility': 'electron/table-utility.ts',
      },
      'es',
    ),
    thread: besideNode({ 'simulation-thread': 'host/simulation/simulation-thread.ts' }),
    solverThread: besideNode({ 'solver-thread': 'host/solver/solver-thread.ts' }),
    preload: forNode('dist/preload', { preload: 'electron/preload.ts' }, 'cjs'),
  },
});
