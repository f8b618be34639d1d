import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { pipedLines } from '../../../host/cli/piped-lines.ts';
import { installedPath } from '../../../host/installation.ts';
import { loadFolder } from '../../../library/node.ts';
import { CLI, SMALL_WORLD, scratch } from '../support/scratch.ts';

const MANOR = installedPath('samples/manor');

test('each line gets one line back while the input is still open, whatever it is', async () => {
  const child = spawn(process.execPath, [CLI, 'play', MANOR, '--stream'], { env: scratch().env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await output.next()).value);
  const send = (line: string | object) => {
    child.stdin.write(`${typeof line === 'string' ? line : JSON.stringify(line)}\r\n`);
    return next();
  };

  const game = (await loadFolder(MANOR)).start();
  expect(await next()).toEqual({ ...game.opening, over: false, ...game.offers() });
  const lines = ['', '  ', 'xyzzy', 'go south', 'undo', 'save', 'go south', 'load', 'quit', 'use front_door'];
  for (const line of [...lines, 'look', 'restart', 'go south'])
    expect(await send(line), line).toEqual({ ...game.play(line), over: game.over, ...game.offers() });

  const { saved } = await send({ do: 'save' });
  expect(saved).toEqual(game.save());
  await send({ do: 'play', line: 'go north' });
  expect(await send({ do: 'restore', saved })).toMatchObject({ replaced: 'load', stopped: null, ...game.offers() });
  for (const [request, code] of [
    ['{ oops', 'invalid-request'],
    [{ do: 'dance' }, 'invalid-request'],
    [{ do: 'restore', saved: {} }, 'damaged-save'],
    [{ do: 'offers', player: 'cy' }, 'no-such-player'],
  ])
    expect(await send(request)).toMatchObject({ error: expect.any(String), code, text: '', ...game.offers() });
  expect((await send({ do: 'state' })).state).toEqual(game.state());

  child.stdin.end();
  const [[code], last] = await Promise.all([once(child, 'close'), output.next()]);
  expect([code, last.done]).toEqual([0, true]);
});

test("a game that can't start says why in one line", () => {
  const { run } = scratch({ ...SMALL_WORLD, 'rooms.yaml': '- { id: hall, exits: { up: nowhere } }\n' });
  const answers = [['world'], [MANOR, '--players', 'a,a']].map((args) => run(['play', ...args, '--stream']));
  expect(answers.map(({ status, stdout, json }) => [status, stdout.split('\n').length, json().code])).toEqual([
    [1, 2, 'world-has-errors'],
    [2, 2, 'wrong-usage'],
  ]);
});

test('a line end is one line end, wherever the pipe cuts it', async () => {
  async function* cut() {
    for (const piece of ['a\r', '\nb\r\n\r', '\n', '\nc\rd']) yield Buffer.from(piece);
  }
  const lines = [];
  for await (const line of pipedLines(cut())) lines.push(line);
  expect(lines).toEqual(['a', 'b', '', '', 'c', 'd']);
});
