import { expect, onTestFinished, test, vi } from 'vitest';
import { firstArrangement, recallArrangement } from '../../../../renderer/editor/window/arrangements.ts';

function profile(settings: Record<string, unknown>) {
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => JSON.stringify(settings[key.replace('worldwright.', '')]),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
}

test('Design takes over the folds and the dragged sizes of a profile from before arrangements', () => {
  const panes = { leftOpen: true, rightOpen: true, bottomOpen: false, right: 'both' };
  profile({
    panes: { ...panes, left: 'search' },
    'sizes.sidebar': 340,
    'sizes.top-columns': { 'graph-panel': 50, right: 50 },
    'sizes.work-rows': { top: 65, bottom: 35 },
  });
  expect(recallArrangement('design')).toEqual({
    ...panes,
    sizes: { ...firstArrangement('design').sizes, sidebar: 340, entry: '50%' },
  });
});

test('a damaged arrangement starts afresh', () => {
  profile({ 'arrangement.write': { version: 1, arrangement: { ...firstArrangement('write'), sizes: { entry: -3 } } } });
  expect(recallArrangement('write')).toEqual(firstArrangement('write'));
});
