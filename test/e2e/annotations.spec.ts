import { GraphDriver } from './graph-driver.ts';
import { expect, test } from './support/app.ts';

test.use({ sharesProcess: true });

test('notes and frames are added, typed in, moved, resized and deleted, by mouse and keys, and each step can be undone', async ({
  launch,
}) => {
  const app = await launch({ sample: 'manor' });
  const graph = await GraphDriver.of(app);
  const { page } = app;
  const { keyboard } = page;
  const [note, frame] = [/^note /, /^frame /].map((name) => graph.canvas.getByRole('group', { name }));
  const place = (of) =>
    of.evaluate(({ style }) => [style.left, style.top, style.width, style.height].map(Number.parseFloat));
  const before = await graph.positions();

  await graph.node('room:kitchen').click();
  await keyboard.press('Shift+F');
  await keyboard.type('Act one\n');
  await graph.expectSaved('layout.json').toMatchObject({ nodes: { 'room:kitchen': {} } });
  const title = await frame.getByText('Act one').boundingBox();
  await graph.drag(frame.getByText('Act one'), { x: title.x - 120, y: title.y + title.height / 2 });
  const moved = async () =>
    Object.entries(await graph.positions()).flatMap(([key, at]) => (at === before[key] ? [] : key));
  await expect.poll(moved).toEqual(['item:front_door', 'item:lamp', 'item:letter', 'npc:old_man', 'room:kitchen']);
  const kitchenAt = () => JSON.parse(app.read('layout.json')).nodes['room:kitchen'].x;
  await expect.poll(() => keyboard.press('ControlOrMeta+s').then(kitchenAt)).toBeLessThan(-50);
  await keyboard.press('ControlOrMeta+z');
  await expect.poll(moved).toEqual([]);

  const spot = await graph.emptyPoint(0.14);
  await page.mouse.dblclick(spot.x, spot.y - 60);
  await page.getByRole('menuitem', { name: 'Free note' }).click();
  await expect(page.getByRole('textbox', { name: 'Text of the note' })).toBeFocused();
  await keyboard.type('Too easy?\n<b>Ask</b>');
  await keyboard.press('Escape');
  await expect(note).toHaveText('Too easy? <b>Ask</b>');
  const [x, y, width, height] = await place(note);
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', 'Alt+Shift+ArrowDown']) await keyboard.press(key);
  await expect.poll(() => place(note)).toEqual([x, y - 16, width, height + 8]);
  const grip = await note.locator('[data-corner=ne]').boundingBox();
  await graph.drag(note.locator('[data-corner=ne]'), { x: grip.x + 50, y: grip.y + 5 });
  await expect.poll(async () => (await place(note))[2]).toBeGreaterThan(width + 30);

  await keyboard.press('o');
  await expect(frame).toHaveAttribute('data-chosen', 'true');
  await keyboard.press('Delete');
  await expect(frame).toHaveCount(0);
  await expect(graph.node('room:kitchen')).toBeVisible();
  await keyboard.press('ControlOrMeta+z');
  await expect(frame).toBeVisible();

  await graph.view('Logic');
  await expect(note).toHaveCount(0);
  await graph.canvas.focus();
  // The note is begun while the frame is still on its way to the file.
  await keyboard.press('Shift+F');
  await Promise.all(['A', 'c', 't', 'Escape', 'Shift+N'].map((key) => keyboard.press(key)));
  await expect(frame).toHaveText('Act');
  await keyboard.type('Here too');
  const texts = async () => {
    await keyboard.press('ControlOrMeta+s');
    return Object.entries(JSON.parse(app.read('layout.json')).annotations).map(
      ([key, { text }]) => `${key.split(':')[0]} ${text}`,
    );
  };
  await expect
    .poll(texts)
    .toEqual(['frame Act one', 'logic/frame Act', 'logic/note Here too', 'note Too easy?\n<b>Ask</b>']);
});
