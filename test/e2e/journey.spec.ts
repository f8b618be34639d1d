import { execFileSync } from 'node:child_process';
import { CLI, expect, test } from './support/app.ts';
import { TO_BOTTOM } from './support/keys.ts';
import { conditionIn, endingIn, play, playtestPane, transcript } from './support/playtest.ts';
import { button, saveState } from './support/shell.ts';

test.use({ solves: true });

const WIN = ['go south', 'use generator', 'go north', 'take lamp', 'give lamp old_man'];

test('an author opens the manor, wires it, types, plays to both endings, exports, and plays the pack', async ({
  launch,
}) => {
  const app = await launch({ sample: 'manor' });
  const { page } = app;
  const node = (key) => page.locator(`[data-id="${key}"]`);
  const yaml = page.getByRole('region', { name: 'YAML', exact: true });

  await test.step('a wire is a line of YAML', async () => {
    await page.getByRole('tab', { name: 'Logic' }).click();
    await node('flag:power_on').hover();
    await node('flag:power_on').locator('[data-handleid=out]').hover();
    await page.mouse.down();
    const { x, y, width, height } = await node('ending:victory').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
    await page.mouse.up();
    await expect(page.getByRole('menuitem').first()).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(yaml.locator('.view-lines')).toContainText(/inRoom:\skitchen\s+-\sflag:\spower_on/);
  });

  await test.step('typed YAML is a node', async () => {
    await yaml.getByRole('tab', { name: 'rooms.yaml' }).click();
    await yaml.locator('.view-lines').click();
    await page.keyboard.press(TO_BOTTOM);
    await page.keyboard.type('- id: attic');
    await expect(node('room:attic')).toBeInViewport();
    await page.keyboard.press('ControlOrMeta+S');
    await expect(saveState(page)).toHaveText('Saved');
    expect(app.read('rooms.yaml')).toMatch(/north: kitchen\n- id: attic$/);
    expect(app.read('endings.yaml')).toContain('    - inRoom: kitchen\n    - flag: power_on\n');
  });

  await test.step("the debugger's lines turn true on the way to the win", async () => {
    const victory = endingIn(page, 'A Light in the Window');
    const results = ['manor_secured is set', 'the player is in The Kitchen', 'power_on is set'].map((words) =>
      conditionIn(victory, words),
    );
    const expected = ['FTF', 'FFF', 'FFT', 'FTT', 'FTT', 'TTT'];
    for (const [turn, holds] of expected.entries()) {
      if (turn > 0) await play(page, WIN[turn - 1]);
      for (const [i, line] of results.entries())
        await expect(line).toHaveAttribute('data-holds', String(holds[i] === 'T'));
    }
    await expect(transcript(page)).toContainText('Turns: 5 Quests completed: 1 / 1 Rank: Keeper of the Manor');
  });

  await test.step('and on the way to the loss', async () => {
    await button(playtestPane(page), 'Play Again').click();
    const fled = conditionIn(endingIn(page, 'Into the Storm'), 'fled is set');
    await expect(fled).toContainText('it is clear');
    await play(page, 'use front_door');
    await expect(fled).toHaveAttribute('data-holds', 'true');
    await expect(transcript(page)).toContainText('Turns: 1 Quests completed: 0 / 1');
  });

  await test.step('the pack plays from the command line', async () => {
    const pack = await app.exportedPack(() => button(page, 'Export').click());
    const run = (args, input = '') =>
      JSON.parse(execFileSync(process.execPath, [CLI, ...args, pack, '--json'], { input, encoding: 'utf8' }));
    expect(run(['play'], WIN.join('\n'))).toMatchObject({ outcome: 'won', ending: 'victory', turns: 5 });
    expect(run(['check']).problems).toMatchObject([
      { code: 'room-unreachable', message: expect.stringContaining('attic') },
    ]);
  });
});
