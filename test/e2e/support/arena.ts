import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './shell.ts';

interface Host {
  go(exit: string): Promise<void>;
  rewind(): Promise<void>;
  withPanels(look: () => Promise<void>): Promise<void>;
  expectAccessible(): Promise<void>;
}

declare global {
  var noticed: { notes: number; popUps: string[]; animations: string[] };
}

function watchAndListen(): void {
  globalThis.noticed = { notes: 0, popUps: [], animations: [] };
  const { createOscillator } = AudioContext.prototype;
  AudioContext.prototype.createOscillator = function () {
    noticed.notes++;
    return createOscillator.call(this);
  };
  const seen = new WeakSet<Element>();
  new MutationObserver(() => {
    for (const cue of document.querySelectorAll('[data-pop-up], [data-flash]')) {
      if (seen.has(cue)) continue;
      seen.add(cue);
      const isFlash = cue.matches('[data-flash]');
      if (!isFlash) noticed.popUps.push(cue.textContent!);
      if (cue.getAnimations().length > 0) noticed.animations.push(isFlash ? 'flash' : 'pop-up');
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/** The same clicks must do the same in the playtest pane and in the web page. It ends with the player dead. */
export async function playArena(page: Page, within: Locator, host: Host): Promise<void> {
  await page.evaluate(watchAndListen);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const sinceLast = (): Promise<typeof noticed> =>
    page.evaluate(() => {
      const past = noticed;
      noticed = { notes: 0, popUps: [], animations: [] };
      return past;
    });
  const click = (name: string): Promise<void> => button(within, name).click();
  const expectHealth = (name: string, health: number): Promise<void> =>
    expect(within.getByRole('meter', { name: `${name}: health` })).toHaveAttribute('aria-valuenow', String(health));
  const party = within.getByRole('list', { name: 'Party' });
  const log = within.getByRole('log');

  await click('hard');
  await expect(button(within, 'hard')).toHaveAttribute('aria-pressed', 'true');
  await click('normal');
  await click('Peek north');
  await expect(log).toContainText('you make out Goblin ×2');
  await expect(within.getByRole('group', { name: 'Difficulty' })).toHaveCount(0);

  await host.go('north');
  await expect(within.getByRole('button', { name: /^Flee \d+%$/ })).toBeVisible();
  await click('Aim at Goblin 2');
  await click('Fire Bolt 3 mana');
  await expectHealth('Goblin 2', 2);
  await expectHealth('Goblin 1', 9);
  await expect(party).toContainText('3 mana 24/30');
  const first = await sinceLast();
  expect(first.popUps).toEqual(['−3', '−3', '−7']);
  expect(first.animations).toEqual(['flash', 'pop-up', 'pop-up', 'flash', 'pop-up']);
  expect(first.notes).toBe(6);
  await expect(button(within, 'Fire Bolt ready in 1')).toBeDisabled();
  await expect(button(within, 'Fire Bolt ready in 1')).toHaveAccessibleDescription(/ready again in 1 round/);

  await button(log, '7 arcane damage').focus();
  await page.keyboard.press('Enter');
  await expect(log.getByRole('listitem').first()).toHaveText('magic 3 + power 4 = 7');
  await expect(log.getByRole('listitem').last()).toBeInViewport();
  await expect(within.locator('[data-pop-up]')).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await host.expectAccessible();

  await click('Mute');
  await click('Attack');
  await expectHealth('Goblin 2', 0);
  const { animations, ...rest } = await sinceLast();
  expect(rest).toEqual({ notes: 0, popUps: ['−3', '−8'] });
  // Firefox can't be told to reduce motion once it runs.
  if (page.context().browser()?.browserType().name() !== 'firefox') expect(animations).toEqual([]);
  await click('Unmute');
  await host.rewind();
  await expectHealth('Goblin 2', 2);
  expect(await sinceLast()).toEqual({ notes: 0, popUps: [], animations: [] });

  await click('Attack');
  await expectHealth('Goblin 2', 0);
  await click('Potion ×2');
  await expect(party).toContainText('27/30');
  await click('Attack');
  await expectHealth('Goblin 1', 1);
  await sinceLast();
  await click('Attack');
  await expect(log).toContainText('Victory!');
  // Two notes for the blow, and four for the fanfare.
  expect(await sinceLast()).toMatchObject({ notes: 6, popUps: ['−8'] });

  await button(within.getByRole('group', { name: 'Choices' }).or(within.getByRole('toolbar')), 'Equip Mail').click();
  await expect(button(within, 'Equip Mail')).toHaveCount(0);
  await click('Take all');
  await expect(button(within, 'Take all')).toHaveCount(0);
  await host.withPanels(async () => {
    await expect(within.getByRole('region', { name: 'Stats' })).toContainText('defense2 base 0');
    await expect(within.getByRole('region', { name: 'Inventory' })).toContainText('Mail ×2');
    await host.expectAccessible();
    await click('Unequip Sword');
  });
  await expect(log).toContainText('unequip sword');

  await host.go('down');
  await expect(within.getByRole('img', { name: 'Boss' })).toBeVisible();
  await sinceLast();
  await click('Defend');
  await expect(log).toContainText('You have died.');
  expect((await sinceLast()).notes).toBe(6);
}
