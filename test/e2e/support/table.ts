import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { CLI } from './launchers.ts';

/** Runs in the page. Loopback counts as secure, and a table on a network doesn't. */
function asOverPlainHttp() {
  delete Navigator.prototype.clipboard;
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
}

export const test = base.extend({
  /** Starts `worldwright serve` on a world's files. It gives the links, `kill` and `restart`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use, info) => {
    const children = [];
    const kill = async () => {
      const child = children.pop();
      if (child?.kill('SIGKILL')) await once(child, 'exit');
    };
    await use(async (files, ...options) => {
      const folder = info.outputPath('world');
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
      const start = async () => {
        const env = { ...process.env, WORLDWRIGHT_DATA_DIR: info.outputPath('data') };
        const child = spawn(process.execPath, [CLI, 'serve', folder, '--json', ...options], { env });
        children.push(child);
        child.stderr.pipe(process.stderr);
        let printed = '';
        for await (const chunk of child.stdout) {
          printed += chunk;
          if (printed.endsWith('}\n')) break;
        }
        return JSON.parse(printed);
      };
      return { ...(await start()), kill, restart: start };
    });
    await kill();
  },

  /** Opens a link in a browser of its own. The page's `received` is every frame that its sockets got. */
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (link, { before, ...options } = {}) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      await context.addInitScript(asOverPlainHttp);
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) => alert(event.blockedURI)),
      );
      if (before) await context.addInitScript(before);
      const page = Object.assign(await context.newPage(), { received: [] });
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => page.received.push(payload)));
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('dialog', (dialog) => faults.push(`A pop-up: ${dialog.message()}`) && dialog.dismiss());
      await page.goto(link);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});
