import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { switchRow } from '../../../bench/solver-worlds.ts';
import { CLI, SMALL_WORLD, scratch, writeFiles } from '../support/scratch.ts';

const ENDINGS = '- { id: out, victory: true, when: { inRoom: yard } }\n';

test('a walkthrough piped into play gets its ending', () => {
  const { run } = scratch({ ...SMALL_WORLD, 'endings.yaml': ENDINGS });
  const solved = run(['solve', 'world', '--players', 'ada,bo', '--json']);
  expect(solved.status).toBe(0);
  const [{ walkthrough, seed }] = solved.json().endings;
  expect(
    run(['play', 'world', '--players', 'ada,bo', '--seed', String(seed), '--json'], walkthrough.join('\n')).json()
      .ending,
  ).toBe('out');
});

test('an unreachable ending exits with 1, and says why', () => {
  const { run } = scratch({ ...SMALL_WORLD, 'endings.yaml': `${ENDINGS}- { id: dawn, when: { flag: lit } }\n` });
  expect(run(['solve', 'world'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('dawn: unreachable; needs `lit`, which nothing sets'),
  });
});

test.each([
  [['--seconds', '0'], 2],
  [['--players', 'a,b,c,d,e,f,g'], 2],
])('%j is wrong usage', (flags, status) => {
  expect(scratch().run(['solve', 'world', ...flags])).toMatchObject({ status, stdout: '' });
});

test("a game that can't start is a problem, not a crash", () => {
  const { status, json } = scratch({ ...SMALL_WORLD, 'rooms.yaml': '- { id: hall, onEnter: { moveTo: hall } }\n' }).run(
    ['solve', 'world', '--json'],
  );
  expect([status, json().problems[0].code]).toEqual([1, 'cannot-start']);
});

test('Ctrl+C stops a search, with nothing printed', async () => {
  const { folder, env } = scratch(switchRow(30));
  const child = spawn(process.execPath, [CLI, 'solve', folder, '--exhaustive', '--seconds', '20'], { env });
  const printed = child.stdout.toArray();
  await setTimeout(1500);
  child.kill('SIGINT');
  await once(child, 'close');
  expect(await printed).toEqual([]);
});

test('a second core proves what the first can only search', () => {
  const { run } = scratch({
    ...switchRow(40),
    'actions.yaml': '- { id: jam, phrases: [jam], effects: [{ removeItem: switch39 }] }\n',
  });
  expect(run(['solve', 'world', '--json']).json()).toMatchObject({ traps: [{ move: 'jam' }], trapsComplete: true });
});

test('--after names each line that the game made nothing of, and stops at quit', () => {
  const { run, root } = scratch({ ...SMALL_WORLD, 'endings.yaml': ENDINGS });
  writeFiles(root, { 'played.txt': 'look\r\n\r\n> north\r\nquit\r\nnorth\r\n' });
  const args = ['solve', 'world', '--after', 'played.txt'];
  expect(run(args).stderr).toMatch(/^played.txt:3: warning: "> north" took no turn\. .*\n$/);
  expect(run([...args, '--json']).json()).toMatchObject({
    ignoredLines: [{ line: 3, command: '> north' }],
    endings: [{ walkthrough: ['go north'] }],
  });
});
