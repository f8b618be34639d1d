import { expect, test } from 'vitest';
import { sharedLength } from '../../../../renderer/editor/session/playtest/timeline.ts';
import VERSION_1 from '../../../fixtures/left-off/version-1.json';
import { sampleTexts, textsOf } from '../../../support/worlds.ts';
import { openSession } from './open-session.ts';

const MANOR = sampleTexts('manor');

async function open(texts, remembered = {}) {
  const opened = await openSession(texts, structuredClone(remembered));
  opened.session.engine.start();
  await opened.settle();
  return opened;
}

test('the branches, the seed, the turn in view and the selection come back, and play goes on along them', async () => {
  const first = await open(MANOR);
  const { playtest, selection } = first.session;
  playtest.startGame({ players: null, seed: 7 });
  for (const line of ['go south', 'use generator']) playtest.playLine(line);
  await first.settle();
  playtest.goTo({ line: 1, step: null });
  playtest.playLine('go north');
  await first.settle();
  playtest.goTo({ line: 1, step: null });
  selection.select(['npc:old_man'], 'outline');
  await first.settle();

  const { session, settle } = await open(MANOR, first.remembered);
  const { timeline, isRestored } = session.playtest.state;
  expect([timeline, isRestored]).toEqual([playtest.state.timeline, true]);
  expect(sharedLength(timeline.branches[0].inputs, timeline.branches[1].inputs)).toBe(1);
  expect(session.played.state.lines).toEqual(first.session.played.state.lines);
  expect(session.selection.state.keys).toEqual(['npc:old_man']);
  session.playtest.playLine('use generator');
  await settle();
  expect(session.playtest.state).toMatchObject({
    isRestored: false,
    timeline: { branches: { length: 2 }, current: { id: 1 } },
  });
});

test('what version 1 stored comes back', async () => {
  const { session } = await open(MANOR, VERSION_1.values);
  expect(session.played.state.lines.map(({ words }) => words).slice(1, 3)).toEqual(['go south', 'go north']);
  expect(session.played.state.moment.turns).toBe(2);
  expect(session.debugger.state).toMatchObject({ tab: 'timeline', watches: ['flag: lamp_given'] });
  expect(session.graphView.state).toMatchObject({
    view: 'logic',
    folded: new Set(['Shore']),
    trail: ['flag:power_on', 'npc:old_man'],
  });
  expect(session.puzzles.state.wanted).toEqual({ kind: 'ending', id: 'fled' });
  expect(session.layout.standpoints.map.zoom).toBe(0.9);
  expect(session.selection.state.address).toEqual({ kind: 'npc', id: 'old_man', path: ['description'] });
});

test('a record of a world that has changed since is harmless', async () => {
  const { session } = await open(textsOf({}), VERSION_1.values);
  expect(session.played.state).toMatchObject({ fault: null, moment: { cursor: { line: 2 } } });
  expect(session.selection.state.keys).toEqual([]);
  expect(session.graphView.state.trail).toEqual([]);
  expect(session.sourceView.shownPath()).toBe('rooms.yaml');
});

test('a damaged value is dropped alone, and positions that lead nowhere are mended', async () => {
  const { timeline, selection } = VERSION_1.values;
  const dropped = await open(MANOR, { timeline: { branches: [] }, debugger: 3, selection });
  expect(dropped.session.playtest.state).toMatchObject({ isRestored: false, timeline: { current: { inputs: [] } } });
  expect(dropped.session.selection.state.keys).toEqual(['npc:old_man']);
  const mended = await open(MANOR, { timeline: { branches: timeline.branches.slice(1), current: 9, line: 99 } });
  expect(mended.session.played.state.moment.cursor.line).toBe(2);
});
