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
        output: { format, entryFileNames: `[name].${ending}`, chunkFileNames: `[name]-[hash].${ending}` },
      },
    },
  };
}
