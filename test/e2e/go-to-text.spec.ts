import { expect, test } from './support/app.ts';
import { commandBox, play, transcript } from './support/playtest.ts';

test.use({ sharesProcess: true });

const files = {
  'game.yaml': 'format: 2\ntitle: Inn\nstartRoom: hall\n',
  'rooms.yaml': `- id: hall
  npcs: [host]
  description:
    - when: { flag: lit }
      text: A bright hall.
    - text: >-
        A dim hall, where the smell of
        old apples hangs about.
`,
  'endings.yaml': '- { id: paid, title: Paid Up, when: [{ chose: pay, in: haggle }] }\n',
  'npcs.yaml': `- id: host
  name: Hester
  topics:
    - id: rent
      prompt: what the room costs
      text: Tuppence.
      effects: [{ setFlag: lit }, { startScene: haggle }]
`,
  'scenes.yaml': `- id: haggle
  lines: [She waits.]
  choices:
    - { id: pay, prompt: Count out the coins., end: true }
`,
};

const yaml = (page) => page.locator('[data-pane=source]');

test('a line of the transcript leads to its text, by mouse and by keys', async ({ launch }) => {
  const { page } = await launch({ files });
  await expect(yaml(page)).toContainText('id: hall');
  await play(page, 'ask hester about rent');
  await transcript(page).getByText('Tuppence.').dblclick();
  await expect(yaml(page)).toContainText('text: Tuppence.');
  await expect(yaml(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Just ');
  await expect(transcript(page)).toContainText('Just Tuppence.');

  await transcript(page)
    .getByRole('button', { name: 'Count out the coins.' })
    .click({ modifiers: ['ControlOrMeta'] });
  await expect(yaml(page)).toContainText('prompt: Count out');

  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.keyboard.press('ControlOrMeta+Shift+L');
  await expect(page.getByRole('heading', { name: 'haggle' })).toBeVisible();
  for (let line = 0; line < 4; line++) await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.locator('textarea:focus')).toHaveValue(/^A dim hall/);
  await transcript(page).focus();
  await page.keyboard.press('Escape');
  await expect(commandBox(page)).toBeFocused();

  await play(page, '1');
  await expect(transcript(page).getByText('Paid Up')).toBeInViewport();
});

test('the palette finds topics, choices and prose, and goes to the very words', async ({ launch }) => {
  const { page } = await launch({ files });
  await expect(yaml(page)).toContainText('id: hall');
  const palette = page.getByRole('dialog', { name: 'Palette' });
  await page.keyboard.press('ControlOrMeta+K');
  await palette.getByRole('combobox').fill('room costs');
  await expect(palette.getByRole('group', { name: 'Topics' })).toContainText(
    'what the room costs Hester › topics › rent',
  );
  await palette.getByRole('combobox').fill('coins');
  await expect(palette.getByRole('group', { name: 'Choices' })).toContainText('Count out the coins.');
  await palette.getByRole('combobox').fill('of old apples');
  await expect(palette.getByRole('option')).toHaveText(/the smell of old apples hangs about\. hall › description 2/);
  await page.keyboard.press('Enter');
  await expect(yaml(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.type('of pears');
  await expect(transcript(page)).toContainText('the smell of pears hangs about.');
});
