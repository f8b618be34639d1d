import { expect } from '@playwright/test';
import { parse } from 'yaml';
import { filesOf, GraphDriver } from './graph-driver.ts';
import { openInspector } from './inspector-steps.ts';
import { test } from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { play, transcript } from './support/playtest.ts';
import { button } from './support/shell.ts';

test.use({ sharesProcess: true });

const HOUSE = {
  game: { format: 2, title: 'T', players: { max: 1 }, flags: [{ id: 'lit' }, { id: 'cigar' }] },
  rooms: [{ id: 'hall', npcs: ['ann'] }],
  npcs: [{ id: 'ann', name: 'Ann' }],
  endings: [{ id: 'solved', title: 'Solved', victory: true }],
};
const sceneView = (page) => page.getByRole('region', { name: 'Scene', exact: true });
const box = (page, name) => sceneView(page).getByRole('textbox', { name, exact: true });

test('a two-level conversation is written by keyboard, wired to an ending, and played to it', async ({ launch }) => {
  const app = await launch({ files: filesOf(HOUSE) });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  const { keyboard } = page;
  await page.getByRole('tab', { name: 'Map' }).focus();
  await keyboard.press('ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Script' })).toBeFocused();
  await keyboard.press('ArrowLeft');
  await expect(sceneView(page)).toBeVisible();
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await keyboard.type('ann\n');
  await expect(box(page, 'New line')).toBeFocused();
  for (const [words, key] of [
    ['Well?', 'Tab'],
    ['Where were you?', 'Enter'],
    ['In the *library*.', 'Tab'],
    ['Alone?', 'Enter'],
    ['Not quite.', 'Shift+Tab'],
  ]) {
    await keyboard.type(words);
    await keyboard.press(key);
  }
  await keyboard.type('It was you.');
  await keyboard.press('ControlOrMeta+l');
  await keyboard.type('solved\n');
  await expect(box(page, 'Choice it_was_you')).toBeFocused();
  await keyboard.press('ControlOrMeta+Enter');
  await keyboard.type('\nchose\n');
  await expect(page.getByRole('combobox', { name: 'Find a choice' })).toBeFocused();
  await keyboard.type('alone\n');
  await graph.expectSaved('scenes.yaml', 'ann').toEqual({
    id: 'ann',
    lines: [{ speaker: 'ann', text: 'Well?' }],
    choices: [
      {
        id: 'where_were_you',
        prompt: 'Where were you?',
        lines: [{ speaker: 'ann', text: 'In the *library*.' }],
        choices: [
          { id: 'alone', prompt: 'Alone?', lines: [{ speaker: 'ann', text: 'Not quite.' }] },
          {
            id: 'it_was_you',
            prompt: 'It was you.',
            when: [{ chose: 'alone', in: 'ann' }],
            effects: [{ type: 'win-game', ending: 'solved' }],
          },
        ],
      },
    ],
  });

  // Undo in a node is the world's, and Shift+Tab at the top level adds one more reply there.
  await box(page, 'Choice where_were_you').click();
  await keyboard.press('ControlOrMeta+l');
  await expect(page.getByText('Replies follow here.')).toBeVisible();
  await keyboard.press('Shift+Tab');
  await keyboard.type('Goodbye.\n');
  await expect(box(page, 'Choice goodbye')).toBeVisible();
  await box(page, 'Choice where_were_you').click();
  await keyboard.press('ControlOrMeta+z');
  await expect(box(page, 'Choice goodbye')).toBeHidden();

  await play(page, 'talk to ann');
  // A number is a choice only once the list is there.
  await expect(button(transcript(page), 'Where were you?')).toBeVisible();
  await keyboard.press('1');
  await expect(transcript(page).locator('em')).toHaveText('library');
  await expect(transcript(page)).toContainText(/It was you\. Only if the player has chosen "Alone\?"/);
  await expect(sceneView(page).locator('[data-withheld=true]')).toContainText('It was you.');
  await expect(sceneView(page).locator('[data-played]')).toHaveCount(4);
  expect((await axeOn(page).analyze()).violations).toEqual([]);
  await button(transcript(page), 'Alone?').click();
  await expect(button(transcript(page), 'It was you.')).toBeVisible();
  await keyboard.press('2');
  await expect(transcript(page).getByRole('article', { name: 'Solved' })).toBeVisible();

  // Leaving a text folds its preview, which must not pull a button from under the press.
  await box(page, 'Line 1').fill('{if seen(an)}Well?{end}');
  await button(sceneView(page), 'Use ann').click({ delay: 100 });
  await expect(box(page, 'Line 1')).toHaveValue('{if seen(ann)}Well?{end}');
});

test('nodes are dragged to reorder, nest and lead on, and any of them can be played from', async ({ launch }) => {
  const choices = ['a', 'b', 'c'].map((id) => ({
    id,
    prompt: id.toUpperCase(),
    lines: [`First of ${id}.`, `Second of ${id}.`],
  }));
  const scenes = [
    { id: 'gate', choices },
    { id: 'road', lines: ['A road.'] },
  ];
  const app = await launch({ files: filesOf({ game: { ...HOUSE.game, startScene: 'gate' }, rooms: [], scenes }) });
  const { page } = app;
  const node = (name) =>
    sceneView(page).locator('[data-node]', { has: page.getByRole('textbox', { name, exact: true }) });
  const drag = async (name, onto, share) => {
    await node(name).locator('[data-grip]').hover();
    await page.mouse.down();
    const { x, y, width, height } = await onto.boundingBox();
    await page.mouse.move(x + width / 2, y + height * share, { steps: 4 });
    await page.mouse.up();
  };
  await drag('Choice b', node('Choice a'), 0.1);
  await drag('Choice c', node('Choice a'), 0.5);
  await drag('Choice b', button(sceneView(page).getByRole('navigation'), 'road'), 0.5);
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => parse(app.read('scenes.yaml'))[0].choices)
    .toMatchObject([
      { id: 'b', goto: 'road' },
      { id: 'a', choices: [{ id: 'c' }] },
    ]);

  await node('Line 2 of c').hover();
  await button(node('Line 2 of c'), 'Play from here').click();
  await expect(transcript(page)).toContainText('Second of c.');
  await expect(transcript(page)).not.toContainText('First of c.');
});

test('a prose field completes its marks, and previews each branch', async ({ launch }) => {
  const app = await launch({ files: filesOf(HOUSE) });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  const form = await openInspector(page);
  await graph.node('room:hall').click();
  await form.getByRole('textbox', { name: 'Description' }).click();
  await page.keyboard.type('It is {i\nnot ci\n');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('*fresh*{else}smoky');
  await graph
    .expectSaved('rooms.yaml', 'hall')
    .toMatchObject({ description: 'It is {if not cigar}*fresh*{else}smoky{end}' });
  const preview = form.getByRole('note', { name: 'Preview' });
  await expect(preview.locator('em')).toHaveText('fresh');
  await button(form, 'else').click();
  await expect(preview).toHaveText('It is smoky');
});
