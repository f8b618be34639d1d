import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { visit } from '../../support/table-client.ts';
import { CELLAR, IN_FRENCH } from '../../support/translations.ts';
import { CLI, scratch } from '../support/scratch.ts';
import { RACE } from '../support/table.ts';

async function serve({ folder, env }, ...args) {
  const child = spawn(process.execPath, [CLI, 'serve', folder, '--json', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  let printed = '';
  for await (const chunk of child.stdout) {
    printed += chunk;
    if (printed.endsWith('\n}\n')) break;
  }
  return { ...JSON.parse(printed), stop };
}

test('every acknowledged move is there after the server is killed during play', async () => {
  const place = scratch(RACE);
  const first = await serve(place, '--port', '0');
  const game = first.handle;
  const players = [];
  for (const name of ['ada', 'bo', 'cy']) {
    players.push(await visit(first.link));
    await players.at(-1).ask('join', { game, name });
  }
  await (await visit(first.hostLink)).ask('start', { game });

  // The kill comes with moves on their way.
  const lineAt = (i) => (i % 2 ? 'south' : 'north');
  const acknowledged = [0, 0, 0];
  let killed: Promise<unknown> | undefined;
  await Promise.allSettled(
    players.map(async (page, seat) => {
      for (let i = 0; ; i++) {
        const moved = page.move(game, lineAt(i), `move ${i}`);
        if (acknowledged[0] + acknowledged[1] + acknowledged[2] >= 45) killed ??= first.stop('SIGKILL');
        await moved;
        acknowledged[seat]++;
      }
    }),
  );
  expect(await killed).toEqual([null, 'SIGKILL']);

  const second = await serve(place, '--port', '0');
  const host = await visit(second.hostLink);
  const linesOf = async (seat) =>
    (await host.ask('script', { game })).script.inputs.flatMap((input) => (input.seat === seat ? input.command : []));
  for (const [seat, count] of acknowledged.entries()) {
    const lines = Array.from({ length: count + 1 }, (_, i) => lineAt(i));
    expect((await linesOf(seat)).slice(0, count)).toEqual(lines.slice(0, count));
    // The move that got no answer may or may not have been stored. Sent again, it is there once.
    await (await visit(second.link, players[seat].person)).move(game, lineAt(count), `move ${count}`);
    expect(await linesOf(seat)).toEqual(lines);
  }

  // It starts with one game open, and makes no more while that one waits.
  expect(host.lobby.games).toMatchObject([{ handle: second.handle, status: 'waiting' }, { handle: game }]);
  expect(place.run(['serve', place.folder])).toMatchObject({ stderr: expect.stringContaining('hosted already') });
  // Windows has no such signal, and just ends the process.
  expect(await second.stop('SIGTERM')).toEqual(process.platform === 'win32' ? [null, 'SIGTERM'] : [0, null]);
  expect((await serve(place, '--port', '0')).handle).toBe(second.handle);
});

test('a table in a translation has its page and its replies in that language', async () => {
  const {
    link,
    hostLink,
    handle: game,
  } = await serve(scratch({ ...CELLAR, ...IN_FRENCH }), '--language', 'fr', '--port', '0');
  expect(await (await fetch(link)).text()).toContain('<html lang="fr" dir="ltr">');
  const page = await visit(link);
  await page.ask('join', { game, name: 'ada' });
  await (await visit(hostLink)).ask('start', { game });
  await page.move(game, 'prends la clé', 'first');
  await page.move(game, 'inventaire', 'second');
  await expect.poll(() => page.story).toContain('Vous avez une clé.');
});
