import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { installedPath } from '../host/installation.ts';
import { findChromium } from './find-programs.ts';

// electron-builder makes each system's icon from the PNG. Run this after changing the SVG.
const browser = await chromium.launch({ executablePath: findChromium() ?? undefined });
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 0">${readFileSync(installedPath('packaging/icon.svg'), 'utf8')}`);
await page.screenshot({ path: installedPath('packaging/icon.png'), omitBackground: true });
await browser.close();
