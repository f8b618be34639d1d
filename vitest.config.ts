import { defineConfig } from 'vitest/config';

/** These mock modules, stub globals, add rules or keep state in the editor's modules, so each needs a process of its own. */
const ISOLATED = [
  'test/*.test.ts',
  'test/library/*.test.ts',
  'test/renderer/**/{arrangements,clock,disk-sync,engine-sync,left-off,link,local-session,outbox,question,remote-assets}.test.ts',
  'test/host/{browser-editor,narrator}/*.test.ts',
  'test/host/**/{command-line,game-master,progress-bar,sqlite,world-session}.test.ts',
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    // The property tests make many short-lived worlds.
    execArgv: ['--max-semi-space-size=64'],
    setupFiles: 'test/support/install-parts.ts',
    testTimeout: 60_000,
    projects: [
      // One process loads the engine once for many files.
      {
        extends: true,
        test: {
          name: 'together',
          include: ['test/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
          restoreMocks: true,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
