import { defineConfig } from 'vitest/config';

const SHARED = 'test/shared/**/*.test.ts';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    setupFiles: 'test/support/install-parts.ts',
    testTimeout: 60_000,
    projects: [
      // These touch no globals and mock no modules, so one process can load the engine once for many files.
      { extends: true, test: { name: 'shared', include: [SHARED], isolate: false, restoreMocks: true } },
      { extends: true, test: { name: 'isolated', include: ['test/**/*.test.ts'], exclude: [SHARED] } },
    ],
  },
});
