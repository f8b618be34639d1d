import { expect, test } from 'vitest';
import { deadEndsOf, splitAtCode, summaryOf } from '../../../../../renderer/editor/session/solver/verdicts.ts';

const NONE = { verdict: 'none' };
const UNKNOWN = { verdict: 'unknown', reason: '' };
const found = (more) => ({ verdict: 'found', walkthrough: ['south'], seed: 1, others: [], ...more });
const solution = (more) => ({
  endings: [{ verdict: 'reachable' }],
  unwinnable: NONE,
  stuck: NONE,
  traps: [],
  neverReached: [],
  ...more,
});

test.each([
  [{}, 'good', 'Every ending reachable · no dead ends'],
  [{ stuck: UNKNOWN }, 'neutral', 'Every ending reachable · dead ends unknown'],
  [{ endings: [{ verdict: 'reachable' }, UNKNOWN] }, 'neutral', '1 ending unknown · no dead ends'],
  [
    { stuck: found({ byDropping: true, onlyByDropping: true }) },
    'good',
    'Every ending reachable · dead ends only by dropping',
  ],
  [{ stuck: found({ byDropping: true }) }, 'neutral', 'Every ending reachable · dead ends by dropping'],
  [{ unwinnable: found({}) }, 'warning', 'Every ending reachable · dead end found'],
  [{ unwinnable: found({}), traps: [found({ meant: true })] }, 'neutral', 'Every ending reachable · 1 trap meant'],
  [{ endings: [] }, 'neutral', 'No endings to reach yet'],
])('the summary claims no more than is proved: %j', (more, tone, words) => {
  expect(summaryOf(solution(more))).toEqual({ tone, words });
});

test('a dead end of both kinds is listed once', () => {
  const both = solution({ unwinnable: found({ others: [{ walkthrough: ['north'], seed: 1 }] }), stuck: found({}) });
  expect(deadEndsOf(both).map(({ kinds }) => kinds)).toEqual([['unwinnable', 'stuck'], ['unwinnable']]);
});

test('only a pair of backticks makes code', () => {
  expect(splitAtCode('needs `a`, not ` <b>')).toEqual(['needs ', 'a', ', not ` <b>']);
});
