import type { EnvironmentOptions, Plugin } from 'vite';
import { at, license } from './options.ts';

/** Node loads one file faster than twenty, so what nearly every program needs at its start goes into one. */
const NEEDED_AT_START = new RegExp(
  [
    'shared/parts.ts',
    'shared/bots/bots.ts',
    'shared/engine/transcribed-game.ts',
    'shared/exchange/import/draft/report.ts',
    'shared/playtest/recording/coverage.ts',
    'shared/protocol/requests.ts',
    'shared/table/limits.ts',
    'host/(worlds|packs|page|files)/',
  ]
    .join('|')
    .replaceAll('/', '[\\\\/]'),
);

/** Dependencies are bundled in, so that the command line starts quickly. */
export function forNode(outDir: string, input: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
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
        output: {
          format,
          comments: { jsdoc: false, annotation: false },
          entryFileNames: `[name].${ending}`,
          chunkFileNames: `[name]-[hash].${ending}`,
          // A sandboxed preload can load no second file.
          codeSplitting: format === 'es' && { groups: [{ name: 'start', test: NEEDED_AT_START }] },
        },
      },
    },
  };
}

/** A program that shares no chunks, and so loads only what it uses. It is built after `dist/node`, into that folder. */
export function besideNode(input: Record<string, string>): EnvironmentOptions {
  const options = forNode('dist/node', input, 'es');
  const rolldownOptions = { ...options.build!.rolldownOptions, output: { entryFileNames: '[name].js' } };
  return { ...options, build: { ...options.build, emptyOutDir: false, license: false, rolldownOptions } };
}

/** yaml's build for Node is CommonJS, which can't be pruned, and it reads `process.env` for every token. */
export const yamlAsModules: Plugin = {
  name: 'yaml-as-modules',
  enforce: 'pre',
  resolveId: (id) => (id === 'yaml' ? at('node_modules/yaml/browser/index.js') : null),
  applyToEnvironment: ({ config }) => config.consumer === 'server',
};
