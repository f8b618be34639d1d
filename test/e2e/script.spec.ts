import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inElectron, test } from './support/app.ts';
import { axeOn } from './support/axe.ts';

const ROOMS = `- id: lane
  name: Lane
  description: Mud, and a brokken cart.
- id: jetty
  name: Jetty
  description: >
    The doctor waits.
  exits: { north: lane }
`;
test.use({ sharesProcess: true });

const files = {
  'game.yaml': 'format: 2\ntitle: Tide\nstartRoom: jetty\n',
  'rooms.yaml': ROOMS,
  'playtests/stay.yaml': 'commands: [look]\n',
};

test('the script is read in order, typed in, and narrowed down', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await page.getByRole('tab', { name: 'Script' }).click();
  const script = page.getByRole('region', { name: 'Script' });
  const texts = () => script.locator('textarea').evaluateAll((boxes) => boxes.map((box) => box.value));
  await expect.poll(texts).toEqual(['Tide', 'Jetty', 'The doctor waits.', 'Lane', 'Mud, and a brokken cart.']);

  await script.getByRole('textbox', { name: 'Room: Jetty, name' }).click();
  for (const key of ['End', 'ArrowDown']) await page.keyboard.press(key);
  await page.keyboard.type(' Still.');
  await expect(script.getByRole('button', { name: '12 words' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(() => app.read('rooms.yaml')).toBe(ROOMS.replace('waits.', 'waits. Still.'));
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(texts).toContain('The doctor waits.');

  await script.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'In no playtest (1)' });
  await expect.poll(texts).toEqual(['Mud, and a brokken cart.']);
  if (!inElectron) return;
  await script.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'Unknown words' });
  await expect(script.getByRole('paragraph')).toHaveText('brokken');
});

test('a sheet goes out, and comes back with a conflict as one undo step', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await page.getByRole('tab', { name: 'Script' }).click();
  const script = page.getByRole('region', { name: 'Script' });
  const choose = async (name: string): Promise<void> => {
    await script.getByRole('button', { name: 'Export and import' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  const sheet = join(app.scratch, 'proofs.csv');
  if (inElectron) await app.answerFileDialogs(sheet);
  const download = inElectron ? undefined : page.waitForEvent('download');
  await choose('Export Text as a Sheet');
  await (await download)?.saveAs(sheet);
  await expect(page.getByText(/^Exported /)).toBeVisible();
  writeFileSync(
    sheet,
    readFileSync(sheet, 'utf8').replace('doctor waits."\r', 'captain waits."\r').replace('"Lane"\r', '"Road"\r'),
  );
  const name = script.getByRole('textbox', { name: /^Room: (Lane|Path|Road), name/ });
  const description = script.getByRole('textbox', { name: 'Room: Jetty, description' });
  await name.fill('Path');

  const chooser = page.waitForEvent('filechooser');
  await choose('Import an Edited Sheet');
  await (await chooser).setFiles(sheet);
  const dialog = page.getByRole('dialog', { name: 'Import proofs.csv' });
  await expect(dialog.getByRole('button', { name: '1 Conflict to Choose' })).toBeDisabled();
  await dialog.getByRole('radio', { name: /^Sheet/ }).check();
  await dialog.getByRole('button', { name: 'Change 2 Texts' }).click();
  await expect(name).toHaveValue('Road');
  await expect(description).toHaveValue('The captain waits.');

  await page.keyboard.press('ControlOrMeta+Z');
  await expect(name).toHaveValue('Path');
  await expect(description).toHaveValue('The doctor waits.');

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['Key;Text;Edited text\ngame/title;Tide;Tides\nroom:nowhere/name;A;B\n'], 'more.csv'));
    return dropped;
  });
  await script.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('region', { name: '1 fault' })).toContainText('Row 3');
  await expect(page.getByRole('button', { name: 'Change 1 Text' })).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Leave out the faulty rows' }).check();
  await page.getByRole('button', { name: 'Change 1 Text' }).click();
  await expect(script.getByRole('textbox', { name: 'The game, title' })).toHaveValue('Tides');
});

test('a translation is added, typed beside the script, and goes stale with its source', async ({ launch }) => {
  const app = await launch({ files });
  const { page } = app;
  await page.getByRole('tab', { name: 'Script' }).click();
  const script = page.getByRole('region', { name: 'Script' });
  await script.getByRole('button', { name: 'Export and import' }).click();
  await page.getByRole('menuitem', { name: 'Add a Translation' }).click();
  await page.getByRole('textbox', { name: 'Language tag' }).fill('French');
  await page.keyboard.press('Enter');
  const progress = script.getByRole('status');
  await expect(progress).toHaveText('5 missing');

  await script.getByRole('combobox', { name: 'Show' }).selectOption('missing');
  const french = script.getByRole('textbox', { name: 'Room: Jetty, description, in French' });
  await french.click();
  await page.keyboard.type('Le docteur attend.');
  await page.keyboard.press('ControlOrMeta+S');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expect
    .poll(() => app.read('locales/fr.po'))
    .toContain('msgid "The doctor waits."\nmsgstr "Le docteur attend."');

  await script.getByRole('textbox', { name: 'Room: Jetty, description', exact: true }).fill('The doctor is waiting.');
  await expect(progress).toHaveText('4 missing · 1 stale');
  expect((await axeOn(page).include('[data-pane=script]').analyze()).violations).toEqual([]);
  await script.getByRole('button', { name: 'Still Right' }).click();
  await expect(progress).toHaveText('4 missing');

  await french.fill('{player} attend.');
  await expect(progress).toHaveText('4 missing · 1 faulty');
  await script.getByRole('button', { name: 'Translation: French' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'English alone' }).click();
  await page.getByRole('tab', { name: 'Map' }).click();
  await page.getByRole('tab', { name: /^Problems/ }).click();
  await page.getByRole('option', { name: /This translation is not used/ }).click();
  await expect(french).toHaveValue('{player} attend.');
});
