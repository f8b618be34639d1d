import { GraphDriver } from './graph-driver.ts';
import { addRule, box, button, field, openInspector, pick } from './inspector-steps.ts';
import { expect, test } from './support/app.ts';

test.use({ sharesProcess: true });

test('a world with a locked door, a two-stage quest, a trigger and two endings is built from an empty folder, with graph and forms only, and won', async ({
  launch,
}) => {
  test.setTimeout(240_000);
  const app = await launch({ files: {} });
  const { page } = app;
  const form = await openInspector(page);
  const graph = await GraphDriver.of(app);
  const name = async (kind, oldId, id, nameField?, words?) => {
    await expect(box(form, 'Id')).toHaveValue(oldId);
    await box(form, 'Id').fill(id);
    await page.keyboard.press('Enter');
    if (nameField) await box(form, nameField).fill(words);
    await expect(graph.node(`${kind}:${id}`)).toBeAttached();
  };
  const add = async (kind, ...naming) => {
    await graph.canvas.focus();
    await page.keyboard.press('a');
    await page.getByRole('menuitem', { name: kind }).click();
    await name(kind, `new_${kind}`, ...naming);
  };
  const fit = async (...keys) => {
    await graph.canvas.focus();
    await page.keyboard.press('0');
    // Hovering waits until the view has stopped moving.
    for (const key of keys) await graph.node(key).hover();
  };
  const wire = async (from, to, handle?) => {
    await fit(to, from);
    await graph.drag(graph.handle(from, handle), graph.node(to));
  };

  await box(form, 'Title').fill('Act 1: The Vault');

  // The app gives an empty folder its first room.
  await graph.node('room:start').click();
  await name('room', 'start', 'hall', 'Name', 'The Hall');
  await add('room', 'vault', 'Name', 'The Vault');
  await button(form, 'Add item').click();
  await pick(page, 'Gold Crown', 'Find or create item');
  await expect(graph.node('item:gold_crown')).toBeAttached();
  await wire('room:hall', 'room:vault', 'north');
  await expect(graph.canvas.locator('[data-sort=exit]')).toBeAttached();

  await graph.node('room:hall').click();
  await page.keyboard.press('l');
  await expect(graph.canvas.locator('[data-sort=exit]')).toHaveAttribute('data-locked', 'true');

  await add('trigger', 'alarm');
  await wire('item:gold_crown', 'trigger:alarm');
  await graph.takeFirst('the player holds Gold Crown');
  await graph.node('trigger:alarm').click();
  await addRule(field(form, 'Effects'), 'effect', 'say');
  await page.keyboard.type('A bell starts to ring.');
  await addRule(field(form, 'Effects'), 'effect', 'setFlag', 'alarm_raised');

  await add('quest', 'heist', 'Title', 'The Heist');
  const stage = (number) => form.getByRole('listitem', { name: `Stage ${number}` });
  await button(form, 'Add stage').click();
  await page.keyboard.type('Take the crown.');
  await addRule(stage(1), 'condition', 'hasItem', 'crown');
  await button(form, 'Add stage').click();
  await page.keyboard.type('Get back to the hall.');
  await addRule(stage(2), 'condition', 'inRoom', 'hall');

  await add('ending', 'rich', 'Title', 'Away with the Crown');
  await wire('quest:heist', 'ending:rich');
  await graph.takeFirst('is completed');

  await add('ending', 'caught', 'Title', 'Caught');
  await form.getByRole('combobox', { name: 'Outcome' }).selectOption('lost');
  await addRule(field(form, 'When'), 'condition', 'flag', 'alarm_raised');
  await addRule(field(form, 'When'), 'condition', 'counter', 'turns');
  await box(form, 'At least').fill('8');

  await graph.expectSaved('endings.yaml').toEqual([
    { id: 'rich', title: 'Away with the Crown', victory: true, when: [{ quest: 'heist' }] },
    {
      id: 'caught',
      title: 'Caught',
      victory: false,
      when: [{ flag: 'alarm_raised' }, { counter: 'turns', atLeast: 8 }],
    },
  ]);

  const log = page.getByRole('log');
  const play = async (command, answer) => {
    await page.getByRole('textbox', { name: 'Command' }).fill(command);
    await page.keyboard.press('Enter');
    await expect(log).toContainText(answer);
  };
  await play('north', 'The vault door is locked.');
  await play('take key', 'Taken: the vault key.');
  await play('north', 'Gold Crown');
  await play('take crown', 'A bell starts to ring.');
  await play('south', 'Away with the Crown');
  await expect(log).toContainText('Quests completed: 1 / 1');
  await expect(log).toContainText('Rank: Legend');
});
