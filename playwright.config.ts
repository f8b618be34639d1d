import { defineConfig } from '@playwright/test';
import './test/support/install-parts.ts';

export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'app', testMatch: '**/*.spec.ts' },
    // The system's own Firefox, driven through WebDriver BiDi, for the tests of what browsers may do differently.
    {
      name: 'firefox',
      testMatch: 'web-page.spec.ts',
      grep: /@firefox/,
      use: { browserName: 'firefox', channel: 'moz-firefox' },
    },
  ],
  // Windows on one display would take the keyboard focus from each other. Under `npm test`'s Xvfb each worker makes its own.
  workers: process.env.WORLDWRIGHT_XVFB ? 3 : 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
});
