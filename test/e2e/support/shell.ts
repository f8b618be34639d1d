import { expect, type Locator, type Page } from '@playwright/test';

export const saveState = (page: Page): Locator => page.getByRole('status', { name: 'Save state' });
export const outlineRow = (page: Page, name: string | RegExp): Locator => page.getByRole('treeitem', { name });
export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export async function opened(page: Page): Promise<void> {
  await expect(outlineRow(page, 'World settings')).toBeVisible();
}

/** An edit that needs no pane but the shell's own. It ends with the outline in view. */
export async function replaceEverywhere(page: Page, text: string, replacement: string): Promise<void> {
  await opened(page);
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill(text);
  await page.getByRole('textbox', { name: 'Replace with' }).fill(replacement);
  await button(page, 'Replace All').click();
  await expect(saveState(page)).toContainText('Unsaved');
  await page.getByRole('tab', { name: 'Outline' }).click();
}

export async function runFromPalette(page: Page, label: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+Shift+P');
  await page.getByRole('dialog', { name: 'Palette' }).getByRole('combobox').fill(`>${label}`);
  await page.getByRole('option', { name: label }).click();
}
