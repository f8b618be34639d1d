import { z } from 'zod';
import type { EntryKey } from '../../../shared/format/kinds.ts';
import { splitKey } from '../../../shared/format/kinds.ts';
import { breakpointSchema } from '../../../shared/playtest/recording/protocol.ts';
import type { EditorSession } from './editor-session.ts';
import { restoredTimeline, storedTimeline, storedTimelineSchema } from './playtest/stored-timeline.ts';

/** The origin of a selection that has come back. */
export const RESTORED = 'restored';

const MOST_SELECTED = 200;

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
    restore({ keys, path }) {
      // In the moment that the world is there, so that the panes open on it.
      const stop = world.subscribe(({ revision, entries }) => {
        if (revision < 0) return;
        stop();
        const left = (keys as EntryKey[]).filter((key) => entries.has(key));
        if (left.length > 1) selection.select(left, RESTORED);
        else if (left[0]) selection.reveal({ ...splitKey(left[0]), path }, RESTORED);
      });
    },
  });
}

/** Brings back where the author left off in this world, and keeps that up to date. */
export function keepPlace(session: EditorSession): void {
  keepPlaytest(session);
  keepSelection(session);
}
