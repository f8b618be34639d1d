import { once } from 'node:events';
import type { CDPSession, Page } from '@playwright/test';
import { launchElectron, type Running } from '../test/e2e/support/launchers.ts';
import { median } from './measure.ts';

const GRAPH = '[data-pane=graph]';
const VIEWPORT = `${GRAPH} .react-flow__viewport`;
const DRAWN = `${VIEWPORT} :is(.react-flow__node, canvas)`;
const SCENE = 'section[aria-label=Scene]';
const FRAMES = 40;
const KEYS = 16;
/** Milliseconds between keys: 120 words a minute. */
const KEY_GAP = 100;
/** At this zoom a room's name can be read, in a world of any size. */
const ZOOM = 0.8;

export interface Frames {
  /** Milliseconds that the UI thread works in a frame. */
  work: number;
  /** Milliseconds from one move of the pointer to the next, when each waits for its frame. */
  interval: number;
}

/** What waits inside the page has no time limit of its own. */
function inTime<T>(what: string, waiting: Promise<T>): Promise<T> {
  const limit = once(AbortSignal.timeout(20_000), 'abort').then(() => Promise.reject(new Error(`${what} never came.`)));
  return Promise.race([waiting, limit]);
}

async function graphAnswers(page: Page): Promise<[number, number]> {
  const drawn = await page.waitForFunction(
    ([drawn, viewport, graph]) =>
      document.querySelector(drawn!) && {
        transform: document.querySelector<HTMLElement>(viewport!)!.style.transform,
        ...document.querySelector(graph!)!.getBoundingClientRect().toJSON(),
      },
    [DRAWN, VIEWPORT, GRAPH],
  );
  const { transform, x, y, width, height } = await drawn.jsonValue();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.wheel(0, -20);
  const answered = await page.waitForFunction(
    ([viewport, before]) =>
      document.querySelector<HTMLElement>(viewport)!.style.transform !== before && [performance.now(), Date.now()],
    [VIEWPORT, transform],
  );
  return (await answered.jsonValue()) as [number, number];
}

/** A choice game opens on its first scene. */
export async function sceneAnswers(page: Page): Promise<[number, number]> {
  await page.locator(`${SCENE} textarea`).first().click();
  return page.evaluate(() => [performance.now(), Date.now()] as [number, number]);
}

/** The built app in Electron on one world, worked with a real pointer and real keys. */
export class EditorWindow {
  private constructor(
    private readonly running: Running,
    private readonly page: Page,
    private readonly devTools: CDPSession,
    /** Milliseconds until the graph had answered the wheel: from the window's first request, and from starting the app. */
    readonly opening: { window: number; app: number },
  ) {}

  /** @param answers Works the first view until it answers, and gives the page's clock and the time then. */
  static async open(folder: string, profile: string, answers = graphAnswers): Promise<EditorWindow> {
    const started = Date.now();
    const running = await launchElectron([folder], profile, () => {});
    const { page } = running;
    try {
      const [window, now] = await answers(page);
      const devTools = await running.context.newCDPSession(page);
      await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
      return new EditorWindow(running, page, devTools, { window, app: now - started });
    } catch (error) {
      await running.quit();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.running.quit();
  }

  /** Megabytes resident in every process of the app. Pages that they share are counted in each. */
  memory(): Promise<number> {
    return this.running.electron!.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { memory }) => sum + (memory.workingSetSize * 1024) / 1e6, 0),
    );
  }

  /** Waits until the UI thread has next to nothing to do. */
  async settle(): Promise<void> {
    for (let tries = 0; tries < 40; tries++) {
      const before = await this.workDone();
      await this.page.waitForTimeout(250);
      if ((await this.workDone()) - before < 15) return;
    }
  }

  /** Unlike `settle`, this outlasts the pauses before the engine's and the playtests' work, and never gives up. */
  async waitForIdleWindow(): Promise<void> {
    for (let before = -Infinity, now = await this.workDone(); now - before > 20; ) {
      await this.page.waitForTimeout(1000);
      [before, now] = [now, await this.workDone()];
    }
  }

  /** Finds a room in the YAML, which selects it in the graph, and zooms in on it. The cursor is left after its name. */
  async goToRoom(id: string): Promise<void> {
    const { page } = this;
    await page.locator('[data-pane=source] .view-lines').waitFor();
    await page.getByRole('textbox', { name: /^YAML of/ }).focus();
    await this.find(`- id: ${id}`);
    for (const key of ['End', 'ArrowDown', 'End']) await page.keyboard.press(key);
    await page.locator(`${this.node(id)}.selected`).waitFor();
    await this.settle();
    await page.locator(this.node(id)).hover();
    await this.zoomTo(ZOOM);
  }

  /** Turns the wheel where the pointer is, and gives the zoom that it came to: a small world stops early. */
  async zoomTo(wanted: number): Promise<number> {
    const zoomNow = (): Promise<number> =>
      this.page.locator(VIEWPORT).evaluate((element) => new DOMMatrix(element.style.transform).a);
    let zoom = await zoomNow();
    for (let stalls = 0; Math.abs(zoom / wanted - 1) > 0.01 && stalls < 3; ) {
      await this.page.mouse.wheel(0, Math.max(-200, Math.min(200, 400 * Math.log2(zoom / wanted))));
      await this.nextFrame();
      const before = zoom;
      zoom = await zoomNow();
      stalls = zoom === before ? stalls + 1 : 0;
    }
    if (zoom < wanted * 0.98) throw new Error('The wheel did not zoom the graph.');
    await this.settle();
    return zoom;
  }

  /** Types on at the room's name, at a brisk pace: how long until each letter is in the YAML, and until it is on the node. */
  typeName(id: string): Promise<{ echo: number[]; graph: number[] }> {
    return this.typeInYaml(this.node(id));
  }

  private async typeInYaml(node: string): Promise<{ echo: number[]; graph: number[] }> {
    const echo = await this.timeKeys('[data-pane=source] .view-lines', 'q', KEYS);
    const graph = await this.timeKeys(node, 'q', KEYS);
    await this.page.keyboard.type('q'.repeat(KEYS), { delay: KEY_GAP });
    return { echo: await echo(), graph: await graph() };
  }

  /** Types on at a scene's first line, in the YAML: how long until each letter is there, and until it is on its node. */
  async typeLine(id: string): Promise<{ echo: number[]; graph: number[] }> {
    const { page } = this;
    await page.locator('[data-pane=source] .view-lines').waitFor();
    await page.getByRole('textbox', { name: /^YAML of/ }).focus();
    await this.find(`- id: ${id}`);
    for (const key of ['End', 'ArrowDown', 'ArrowDown', 'End']) await page.keyboard.press(key);
    await this.settle();
    return this.typeInYaml(`${SCENE} [data-scrolls]`);
  }

  /** Types in the Scene view's first node: how long until each letter is there. */
  async typeInNode(): Promise<number[]> {
    await this.page.locator(`${SCENE} textarea`).first().click();
    await this.settle();
    const echo = await this.timeKeys(`${SCENE} [data-node]`, 'z', KEYS);
    await this.page.keyboard.type('z'.repeat(KEYS), { delay: KEY_GAP });
    return echo();
  }

  /** Breaks and mends the next reference under a key: how long until the status bar counts the problem, or no longer does. */
  async breakReference(key: string): Promise<number[]> {
    const { page } = this;
    await this.find(`${key}: `);
    await page.keyboard.press('End');
    await this.settle();
    const times: number[] = [];
    for (let i = 0; i < KEYS; i++) {
      const counted = await this.timeKeys('footer:not([data-pane] *)', '1 error', 1);
      await page.keyboard.press(i % 2 === 0 ? 'q' : 'Backspace');
      times.push(...(await counted()));
      await page.waitForTimeout(KEY_GAP);
    }
    return times;
  }

  /**
   * Clicks an ending in Logic, and then each of these entries among the neighbours of the one before:
   * how long from each click until Around has been painted with its wires.
   */
  async walkAround(keys: readonly string[]): Promise<number[]> {
    const { page } = this;
    await page.getByRole('tab', { name: 'Logic', exact: true }).click();
    const times: number[] = [];
    for (const key of keys) {
      const node = page.locator(`${GRAPH} [data-id="${key}"]`);
      await node.waitFor();
      await this.settle();
      const timing = await page.evaluateHandle((drawn) => {
        const done = new Promise<number>((resolve) => {
          const watch = (clicked: number): unknown =>
            requestAnimationFrame(() =>
              // The most urgent task runs as soon as the frame is painted, before the YAML pane turns to the entry.
              document.querySelector(drawn)
                ? scheduler.postTask(() => resolve(performance.now() - clicked), { priority: 'user-blocking' })
                : watch(clicked),
            );
          addEventListener('click', ({ timeStamp }) => watch(timeStamp), { capture: true, once: true });
        });
        return { done };
      }, `[data-around="${key}"] [data-line]`);
      await node.click({ position: { x: 60, y: 12 } });
      times.push(
        await inTime(
          'Around',
          timing.evaluate(({ done }) => done),
        ),
      );
    }
    return times;
  }

  async dragRoom(id: string): Promise<Frames> {
    const { x, y, width, height } = (await this.page.locator(this.node(id)).boundingBox())!;
    const frames = await this.drag(x + width / 2, y + height / 2, 60, 'left', this.node(id));
    await this.page.keyboard.press('ControlOrMeta+z');
    await this.settle();
    return frames;
  }

  async pan(): Promise<Frames> {
    const { x, y, width, height } = (await this.page.locator(GRAPH).boundingBox())!;
    const frames = await this.drag(x + width / 2, y + height / 2, 300, 'middle', VIEWPORT);
    await this.page.mouse.move(x + width / 2, y + height / 2);
    return frames;
  }

  private async find(text: string): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+f');
    await this.page.keyboard.insertText(text);
    await this.settle();
    await this.page.keyboard.press('Escape');
  }

  private node(id: string): string {
    return `${GRAPH} [data-id="room:${id}"]`;
  }

  /** Starts timing keys of which each adds or removes one `sign` in an element's text. */
  private async timeKeys(selector: string, sign: string, count: number): Promise<() => Promise<number[]>> {
    const timing = await this.page.evaluateHandle(
      ([selector, sign, count]) => {
        const element = document.querySelector(selector)!;
        const signs = (): number => element.textContent.split(sign).length;
        const before = signs();
        const pressed: number[] = [];
        const times: number[] = [];
        const onKey = ({ timeStamp }: Event): unknown => pressed.push(timeStamp);
        addEventListener('keydown', onKey, true);
        const done = new Promise<number[]>((resolve) => {
          const observer = new MutationObserver(() => {
            while (times.length < Math.abs(signs() - before)) times.push(performance.now() - pressed[times.length]!);
            if (times.length < count) return;
            observer.disconnect();
            removeEventListener('keydown', onKey, true);
            resolve(times);
          });
          observer.observe(element, { subtree: true, childList: true, characterData: true });
        });
        return { done };
      },
      [selector, sign, count] as const,
    );
    return () =>
      inTime(
        `A change in ${selector}`,
        timing.evaluate(({ done }) => done),
      );
  }

  /** Once round an ellipse, so that it ends nearly where it began. */
  private async drag(x: number, y: number, reach: number, button: 'left' | 'middle', moves: string): Promise<Frames> {
    const { mouse } = this.page;
    const place = (): Promise<string> => this.page.locator(moves).evaluate((element) => element.style.transform);
    await mouse.move(x, y);
    await mouse.down({ button });
    const [placeBefore, workBefore] = [await place(), await this.workDone()];
    const intervals: number[] = [];
    for (let frame = 1; frame <= FRAMES; frame++) {
      const angle = (1.9 * Math.PI * frame) / FRAMES;
      const start = performance.now();
      // Chromium answers a move once a frame has taken it.
      await mouse.move(x + reach * Math.sin(angle), y + (reach / 4) * (1 - Math.cos(angle)));
      intervals.push(performance.now() - start);
    }
    const work = ((await this.workDone()) - workBefore) / FRAMES;
    if ((await place()) === placeBefore) throw new Error(`The drag did not move ${moves}.`);
    await mouse.up({ button });
    await this.settle();
    return { work, interval: median(intervals) };
  }

  private async workDone(): Promise<number> {
    const { metrics } = await this.devTools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  }

  private nextFrame(): Promise<unknown> {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
}
