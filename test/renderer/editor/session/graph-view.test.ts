import { expect, test } from 'vitest';
import { GraphView } from '../../../../renderer/editor/session/graph/graph-view.ts';
import { WorldGraph } from '../../../../shared/graph/world-graph.ts';

test('a new note is still typed in when an earlier change reaches the file before it, and not once it is gone', () => {
  const view = new GraphView(new WorldGraph());
  const empty = { x: 0, y: 0, width: 180, height: 80, text: '' };
  view.annotations.set({ drafts: new Map([['note:a', empty]]), chosen: 'note:a', typing: true });
  view.setAnnotations({ shown: new Map([['frame:b', empty]]) });
  expect(view.annotations.state).toMatchObject({ chosen: 'note:a', typing: true });
  view.setAnnotations({ drafts: new Map() });
  expect(view.annotations.state).toMatchObject({ chosen: null, typing: false });
});
