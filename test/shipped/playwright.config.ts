import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

/** Tests of what users install. They need `npm run package` first. */
export default defineConfig({ ...base, testDir: '.', outputDir: '../../test-results/shipped' });
