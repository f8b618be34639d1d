import type { Page } from '@playwright/test';
import type { Bridge, RequestName } from '../../../shared/protocol/bridge.ts';
import type { HostEvent } from '../../../shared/protocol/host.ts';
import type { App } from './app.ts';

declare global {
  var worldwrightBridge: Bridge;
  var heard: HostEvent[];
}

const PAGE = `<!doctype html><textarea aria-label="Prose" rows="9" cols="60"></textarea>
<script>heard = []; worldwrightBridge.listen((event) => heard.push(event));</script>`;

/** Puts an empty page in the editor's place, in this and later windows, so that a test alone talks to the main process. */
export async function showBarePage(app: App): Promise<void> {
  await app.page.waitForLoadState('load');
  await app.electron.evaluate(({ protocol }, html) => {
    protocol.unhandle('worldwright');
    protocol.handle('worldwright', () => new Response(html, { headers: { 'Content-Type': 'text/html' } }));
  }, PAGE);
  await app.page.reload();
}

/** Gives a request's value, or throws its message. */
export async function ask(page: Page, name: RequestName, input: unknown = null) {
  const reply = await page.evaluate((sent) => worldwrightBridge.requests[sent.name](sent.input), { name, input });
  if (!reply.ok) throw new Error(reply.message);
  // biome-ignore lint/suspicious/noExplicitAny: each test knows what it asked for.
  return reply.value as any;
}

export function heardBy(page: Page): Promise<HostEvent[]> {
  return page.evaluate(() => heard);
}
