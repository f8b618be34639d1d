import { expect } from './support/app.ts';
import { TO_BOTTOM } from './support/keys.ts';

const GAME = 'title: Test\ncounters: [{ id: oil }]\n';
export const ROOMS = `- id: hall
  name: The Hall
  items: [lamp]
  exits:
    north: cellar

- id: cellar
  exits: { south: hall }
`;
export const ITEMS = '- id: lamp\n  name: Brass Lamp\n  type: switchable\n- id: chest\n  type: container\n';
export const TRIGGERS = '- id: creak\n  when: [{ inRoom: cellar }]\n  effects: [{ say: The cellar creaks. }]\n';
const FILES = { 'game.yaml': GAME, 'rooms.yaml': ROOMS, 'items.yaml': ITEMS, 'triggers.yaml': TRIGGERS };

/** The YAML pane, as an author works it. */
export async function open(launch, files = {}) {
  const app = await launch({ files: { ...FILES, ...files } });
  const { page } = app;
  const pane = page.getByRole('region', { name: 'YAML', exact: true });
  const lines = pane.locator('.view-lines');
  const input = pane.getByRole('textbox', { name: /^YAML of/ });
  const tab = (path) => pane.getByRole('tab', { name: path });
  await expect(input).toBeAttached();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  /** The middle of the first place where a word is drawn. */
  const pointOf = async (word) => {
    await expect(lines).toContainText(word);
    return lines.evaluate((root, word) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const points = [];
      while (walker.nextNode()) {
        const at = walker.currentNode.data.indexOf(word);
        if (at < 0) continue;
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + word.length);
        const { x, y, width, height } = range.getBoundingClientRect();
        points.push([x + width / 2, y + height / 2]);
      }
      return points.sort((a, b) => a[1] - b[1])[0];
    }, word);
  };
  return {
    app,
    page,
    pane,
    lines,
    input,
    tab,
    press,
    suggestions: pane.locator('.suggest-widget.visible .monaco-list-row .label-name'),
    hoverCard: pane.locator('.monaco-hover:not(.hidden)'),
    type: (text) => page.keyboard.type(text),
    click: async (word, options = {}) => page.mouse.click(...(await pointOf(word)), options),
    hover: async (word) => page.mouse.move(...(await pointOf(word)), { steps: 3 }),
    async toEnd(path) {
      await tab(path).click();
      await input.focus();
      await press(TO_BOTTOM);
    },
    async expectSaved(path, text) {
      await expect(async () => {
        await press('ControlOrMeta+s');
        await expect.poll(() => app.read(path), { timeout: 1000 }).toBe(text);
      }).toPass({ timeout: 8000 });
    },
  };
}
