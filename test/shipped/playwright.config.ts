import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

/** Tests of what users install. They need `npm run package` first. Only one of the files opens windows, so two can run at once. */
export default defineConfig({ ...base, testDir: '.', workers: 2, outputDir: '../../test-results/shipped' });
