import { z } from 'zod';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import { splitKey } from '../../../shared/format/kinds.ts';
import { breakpointSchema } from '../../../shared/playtest/recording/protocol.ts';
import { RESTORED } from '../document/selection.ts';
import type { CheckedWorld } from '../document/world.ts';
import { allOf } from '../window/store.ts';
import type { EditorSession } from './editor-session.ts';
import { standpointSchema } from './graph/standpoint.ts';
import { restoredTimeline, storedTimeline, storedTimelineSchema } from './playtest/stored-timeline.ts';
import { goalSchema } from './puzzles/puzzles.ts';

const MOST_SELECTED = 200;

/** Gives the entries that still exist, in the moment that the world is there, so that the panes open on them. */
function withThoseLeft(world: CheckedWorld, keys: string[], use: (left: EntryKey[]) => void): void {
  const stop = world.subscribe(({ revision, entries }) => {
    if (revision < 0) return;
    stop();
    use((keys as EntryKey[]).filter((key) => entries.has(key)));
  });
}

function keepPlaytest({ memory, playtest, debugger: debug }: EditorSession): void {
  memory.keep('timeline', {
    schema: storedTimelineSchema,
    follow: (changed) => playtest.subscribe((now, before) => now.timeline !== before.timeline && changed()),
    read: () => storedTimeline(playtest.ownTimeline),
    restore: (stored) => playtest.restore(restoredTimeline(stored)),
  });
  memory.keep('debugger', {
    schema: z.object({
      tab: z.enum(['endings', 'conditions', 'watch', 'state', 'steps', 'timeline']),
      watches: z.array(z.string()),
      breakpoints: z.array(breakpointSchema),
    }),
    follow: (changed) => debug.subscribe(changed),
    read: () => ({ tab: debug.state.tab, watches: debug.state.watches, breakpoints: debug.state.breakpoints }),
    restore: (stored) => debug.set(stored),
  });
}

function keepSelection({ memory, world, selection, sourceView }: EditorSession): void {
  memory.keep('source.file', {
    schema: z.string().nullable(),
    follow: (changed) => sourceView.subscribe(changed),
    read: () => sourceView.state.chosen,
    restore: (chosen) => sourceView.set({ chosen }),
  });
  memory.keep('selection', {
    schema: z.object({ keys: z.array(z.string()), path: z.array(z.union([z.string(), z.number()])) }),
    follow: (changed) => selection.subscribe(changed),
    read: () => ({
      keys: selection.state.keys.slice(0, MOST_SELECTED),
      path: [...(selection.state.address?.path ?? [])],
    }),
    restore: ({ keys, path }) =>
      withThoseLeft(world, keys, (left) => {
        if (left.length > 1) selection.select(left, RESTORED);
        else if (left[0]) selection.reveal({ ...splitKey(left[0]), path }, RESTORED);
      }),
  });
}

function keepGraph({ memory, world, graphView, camera, layout, puzzles }: EditorSession): void {
  const names = z.array(z.string());
  memory.keep('puzzles.goal', {
    schema: goalSchema.nullable(),
    follow: (changed) => puzzles.subscribe(changed),
    read: () => puzzles.state.wanted,
    restore: (wanted) => puzzles.set({ wanted }),
  });
  memory.keep('graph', {
    schema: z.object({
      view: z.enum(['map', 'logic']),
      folded: names,
      openGroups: names,
      trail: names,
      cameras: z.object({ map: standpointSchema, logic: standpointSchema }).partial(),
    }),
    follow: (changed) => allOf(graphView.subscribe(changed), camera.moved.listen(changed)),
    read() {
      const { view, folded, openGroups, trail } = graphView.state;
      return { view, folded: [...folded], openGroups: [...openGroups], trail: [...trail], cameras: layout.standpoints };
    },
    restore({ view, folded, openGroups, trail, cameras }) {
      graphView.set({ view, folded: new Set(folded), openGroups });
      layout.standpoints = cameras;
      if (view === 'logic') withThoseLeft(world, trail, (left) => graphView.set({ trail: left }));
    },
  });
}

/** Brings back where the author left off in this world, and keeps that up to date. */
export function keepPlace(session: EditorSession): void {
  keepPlaytest(session);
  keepSelection(session);
  keepGraph(session);
}
