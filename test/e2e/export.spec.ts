import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inElectron, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { transcript } from './support/playtest.ts';
import { button, opened, replaceEverywhere } from './support/shell.ts';

test.use({ solves: true });

test.use({ sharesProcess: true });

const dialogOf = (page) => page.getByRole('dialog', { name: 'Export' });
const check = (page, name) => dialogOf(page).getByRole('region', { name });

test('the dialog shows the verdicts and the playtests, and a verdict leads to its walkthrough', async ({ launch }) => {
  const { page } = await launch({ sample: 'manor' });
  await opened(page);
  await button(page, 'Export').click();
  await expect(button(dialogOf(page), 'Export')).toBeFocused();
  await expect(check(page, 'Problems')).toContainText('None');
  await expect(check(page, 'Solver')).toContainText('Every ending reachable');
  await expect(check(page, 'Playtests')).toContainText('2 playtests passed');
  const { violations } = await axeOn(page).include('[role=dialog]').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await check(page, 'Solver')
    .getByRole('button', { name: /reachable in 5 moves/ })
    .click();
  await expect(transcript(page)).toContainText('Keeper of the Manor');
});

test('results are those of the world as edited, and bad ones do not stop an export', async ({ launch }) => {
  const files = {
    'game.yaml': 'title: Two Rooms\n',
    'rooms.yaml': '- id: hall\n  exits: { north: yard }\n- id: yard\n  exits: { south: hall }\n',
    'endings.yaml': '- id: out\n  title: Fresh Air\n  outcome: won\n  when: [{ inRoom: yard }]\n',
    'playtests/out.yaml': 'name: Walk out\ncommands: [north]\nexpect: { ending: out }\n',
  };
  const app = await launch({ files });
  const { page } = app;
  await opened(page);
  await button(page, 'Export').click();
  await expect(check(page, 'Playtests')).toContainText('1 playtest passed');
  await page.keyboard.press('Escape');
  await replaceEverywhere(page, 'north: yard', 'north: hall');
  const path = await app.exportedPack(async () => {
    await button(page, 'Export').click();
    expect(await check(page, 'Playtests').textContent()).not.toContain('passed');
    await expect(check(page, 'Playtests')).toContainText('1 of 1 playtest failed');
    await expect(check(page, 'Solver').getByRole('button', { name: /Fresh Air unreachable/ })).toBeVisible();
    await expect(check(page, 'Problems')).toContainText('1 warning');
  }, 'page');
  expect(readFileSync(path, 'utf8')).toContain('<title>Two Rooms</title>');
});

test('an export that fails says why, and can be tried again', async ({ launch }) => {
  test.skip(!inElectron);
  const app = await launch({ sample: 'manor' });
  const { page } = app;
  await opened(page);
  await app.answerFileDialogs(join(app.scratch, 'nowhere/manor.worldpack'));
  await button(page, 'Export').click();
  await button(dialogOf(page), 'Export').click();
  await expect(dialogOf(page).getByRole('alert')).toContainText('its folder does not exist');
  expect(readFileSync(await app.exportedPack(async () => {}), 'latin1')).toMatch(/^PK/);
});
