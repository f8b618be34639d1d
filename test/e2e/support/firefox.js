#!/usr/bin/env node
// Starts Firefox for Playwright, which expects two things of WebDriver BiDi that Firefox ESR lacks:
// a command that sets media features, and an id for each download.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocket, WebSocketServer } from 'ws';

const firefox = spawn(process.env.WORLDWRIGHT_FIREFOX, process.argv.slice(2), { stdio: ['ignore', 'inherit', 'pipe'] });
firefox.on('exit', (code) => process.exit(code ?? 1));

async function relayTo(address) {
  const browser = new WebSocket(`${address}/session`);
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await Promise.all([once(browser, 'open'), once(server, 'listening')]);
  server.on('connection', (playwright) => {
    browser.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.method?.startsWith('browsingContext.download')) message.params.download ??= message.params.url;
      playwright.send(JSON.stringify(message));
    });
    playwright.on('message', (data) => {
      const { id, method } = JSON.parse(data);
      if (method === 'emulation.setMediaFeaturesOverride')
        playwright.send(JSON.stringify({ type: 'success', id, result: {} }));
      else browser.send(String(data));
    });
  });
  return `ws://127.0.0.1:${server.address().port}`;
}

for await (const line of createInterface(firefox.stderr)) {
  const address = /^WebDriver BiDi listening on (\S+)/.exec(line)?.[1];
  console.error(address ? line.replace(address, await relayTo(address)) : line);
}
