import type { EnvironmentOptions } from 'vite';
import { at, license } from './options.ts';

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
          // Every program begins by installing the parts, and Node loads one file faster than twenty.
          codeSplitting: { groups: [{ name: 'parts', test: /shared[\\/]parts\.ts$/ }] },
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
