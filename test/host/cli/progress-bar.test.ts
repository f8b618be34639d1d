import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { progressBar } from '../../../host/cli/progress-bar.ts';

beforeEach(() => void vi.stubEnv('TERM', 'xterm'));
afterEach(() => void vi.unstubAllEnvs());

function watched({ isTTY = true, columns = 80 } = {}) {
  const written: string[] = [];
  const clock = { ms: 0 };
  const bar = progressBar('Solving', { isTTY, columns, write: (text) => written.push(text) }, () => clock.ms);
  return { bar, written, clock };
}

test('a bar draws over its own line, at most once a frame, and clears it', () => {
  const { bar, written, clock } = watched();
  clock.ms = 1000;
  bar.show(0.5, '12 states');
  bar.show(0.6);
  bar.clear();
  expect(written).toEqual([`\rSolving ${'█'.repeat(12)}${'░'.repeat(12)}  50% 12 states\x1b[K`, '\r\x1b[K']);
});

test('quick work and a pipe get no bar', () => {
  const [quick, piped] = [watched(), watched({ isTTY: false })];
  piped.clock.ms = 1000;
  for (const { bar, written } of [quick, piped]) {
    bar.show(0.5);
    bar.clear();
    expect(written).toEqual([]);
  }
});

test('a bar is one line that fits the terminal, whatever it is given', () => {
  const { bar, written, clock } = watched({ columns: 44 });
  clock.ms = 1000;
  bar.show(7, 'a\nb\x1b and a great deal more');
  expect(written).toEqual([`\rSolving ${'█'.repeat(24)} 100% a b\uFFFD\x1b[K`]);
});
