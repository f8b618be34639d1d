import { expect, type Locator, type Page } from '@playwright/test';

export const commandBox = (page: Page): Locator => page.getByRole('textbox', { name: 'Command', exact: true });
export const transcript = (page: Page): Locator => page.getByRole('log');
export const playtestPane = (page: Page): Locator => page.getByRole('region', { name: 'Playtest', exact: true });
export const debuggerPane = (page: Page): Locator => page.getByRole('region', { name: 'Condition debugger' });

/** Types each line into the playtest, and waits until all have been played. */
export async function play(page: Page, ...lines: string[]): Promise<void> {
  await commandBox(page).click();
  for (const line of lines) {
    await page.keyboard.type(line);
    await page.keyboard.press('Enter');
  }
  await expect(transcript(page).locator('[data-waiting]')).toHaveCount(0);
}

export async function showDebugger(page: Page, tab: string): Promise<Locator> {
  await debuggerPane(page).getByRole('tab', { name: tab }).click();
  return debuggerPane(page);
}

export function endingIn(page: Page, title: string): Locator {
  return debuggerPane(page).getByRole('listitem', { name: title, exact: true });
}

/** The innermost line of the debugger with these words. Its `data-holds` is its result. */
export function conditionIn(within: Locator, words: string): Locator {
  return within.locator('li[data-holds]').filter({ hasText: words }).last();
}
