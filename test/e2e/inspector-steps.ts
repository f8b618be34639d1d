import type { Locator, Page } from '@playwright/test';
import { type App, expect } from './support/app.ts';

export const inspector = (page: Page): Locator => page.locator('[data-pane=inspector]');
export const field = (within: Locator, name: string): Locator =>
  within.getByRole('group', { name, exact: true }).first();
export const box = (within: Locator, name: string): Locator =>
  within.getByRole('textbox', { name, exact: true }).first();
export const button = (within: Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true }).last();

export async function openInspector(page: Page): Promise<Locator> {
  await page.getByRole('tab', { name: 'Inspector' }).click();
  return inspector(page);
}

/** Types into the picker that is open, and takes its first match. */
export async function pick(page: Page, search: string, label: string | RegExp): Promise<void> {
  await expect(page.getByRole('combobox', { name: label })).toBeFocused();
  await page.keyboard.type(search);
  await page.keyboard.press('Enter');
}

/** Adds a condition or an effect of a kind, and picks the ids that it then asks for. */
export async function addRule(within: Locator, family: string, kind: string, ...ids: string[]): Promise<void> {
  await button(within, `Add ${family}`).click();
  await pick(within.page(), kind, `Find a kind of ${family}`);
  for (const id of ids) await pick(within.page(), id, /^Find or create/);
}

export async function expectSaved(app: App, path: string, text: string): Promise<void> {
  await app.page.keyboard.press('ControlOrMeta+s');
  await expect(() => expect(app.read(path)).toBe(text)).toPass({ timeout: 10_000 });
}
