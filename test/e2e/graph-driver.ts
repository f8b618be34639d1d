import { parse, stringify } from 'yaml';
import { type App, expect } from './support/app.ts';

export const filesOf = (world) =>
  Object.fromEntries(Object.entries(world).map(([name, data]) => [`${name}.yaml`, stringify(data)]));

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The graph pane, worked by mouse and keys. */
export class GraphDriver {
  static async of(app: App) {
    const graph = new GraphDriver(app);
    await graph.laidOut();
    return graph;
  }

  constructor(readonly app: App) {}

  get page() {
    return this.app.page;
  }

  get canvas() {
    return this.page.getByRole('application', { name: 'World graph' });
  }

  laidOut() {
    return expect(this.canvas).toHaveAttribute('aria-busy', 'false');
  }

  node(key) {
    return this.canvas.locator(`[data-id="${key}"]`);
  }

  handle(key, id = 'out') {
    return this.node(key).locator(`[data-handleid="${id}"]`);
  }

  /** By its id, which is its sort and its two ends: `effect trigger:thunder flag:fled`. */
  line(id) {
    return this.canvas.locator(`[data-line="${id}"]`);
  }

  async view(name) {
    await this.page.getByRole('tab', { name, exact: true }).click();
    await this.laidOut();
  }

  /** A point near the bottom of the canvas, where a fitted small world has nothing. */
  async emptyPoint(across = 0.5) {
    const { x, y, width, height } = await this.canvas.boundingBox();
    return { x: x + width * across, y: y + height - 28 };
  }

  /** Each end is a locator or a point. */
  async drag(from, to, key?) {
    const [start, end] = await Promise.all(
      [from, to].map(async (at) => ('x' in at ? at : middle(await at.boundingBox()))),
    );
    if (key) await this.page.keyboard.down(key);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 8 });
    await this.page.mouse.up();
    if (key) await this.page.keyboard.up(key);
  }

  async clickLine(id) {
    const { x, y } = await this.line(id)
      .locator('path')
      .first()
      .evaluate((path: SVGPathElement) => {
        // Its middle may lie under a node or another line.
        return [0.5, 0.35, 0.65, 0.2, 0.8]
          .map((part) => path.getPointAtLength(path.getTotalLength() * part).matrixTransform(path.getScreenCTM()))
          .map(({ x, y }) => ({ x, y }))
          .find(({ x, y }) => path.parentElement.contains(document.elementFromPoint(x, y)));
      });
    await this.page.mouse.click(x, y);
    await expect(this.line(id)).toHaveAttribute('data-emphasis', 'chosen');
  }

  /** Takes the preselected item of the menu that has just opened. */
  async takeFirst(name) {
    await expect(this.page.getByRole('menuitem').first()).toBeFocused();
    await expect(this.page.getByRole('menuitem').first()).toContainText(name);
    await this.page.keyboard.press('Enter');
  }

  /** Saves until an entry in a file is as expected. */
  expectSaved(file, id) {
    return expect.poll(async () => {
      await this.page.keyboard.press('ControlOrMeta+s');
      try {
        const data = parse(this.app.read(file));
        return id ? data.find((entry) => entry.id === id) : data;
      } catch {
        return undefined;
      }
    });
  }

  async isInView(key) {
    const [pane, box] = [await this.canvas.boundingBox(), await this.node(key).boundingBox()];
    return (
      box.x >= pane.x &&
      box.y >= pane.y &&
      box.x + box.width <= pane.x + pane.width &&
      box.y + box.height <= pane.y + pane.height
    );
  }

  /** Each node's place on the board, whatever the zoom. */
  positions() {
    return this.canvas
      .locator('.react-flow__node')
      .evaluateAll((nodes: HTMLElement[]) =>
        Object.fromEntries(nodes.map((node) => [node.dataset.id, node.style.transform])),
      );
  }
}
