import { z } from 'zod';
import { isOfChoices } from '../document/world.ts';
import { session } from '../session/session.ts';
import { ARRANGEMENTS } from '../window/arrangements.ts';
import { arrange, OVER_GRAPH, showPane, usePanes } from '../window/panes.ts';

const panesSchema = z.object({ arrangement: z.enum(ARRANGEMENTS), view: z.enum(['graph', ...OVER_GRAPH]) });

/** Opens on the arrangement and the view that this world was left in. A new story of choices opens on its scenes. */
export function keepPanes(): void {
  let isFirstTime = true;
  session.memory.keep<z.infer<typeof panesSchema>>('panes', {
    schema: panesSchema,
    follow: (changed) => usePanes.subscribe(changed),
    read: () => ({ arrangement: usePanes.getState().arrangement, view: usePanes.getState().overGraph ?? 'graph' }),
    restore({ arrangement, view }) {
      isFirstTime = false;
      arrange(arrangement);
      showPane(view);
    },
  });
  const stop = session.world.subscribe((world) => {
    if (world.revision < 0) return;
    stop();
    if (isFirstTime && isOfChoices(world)) showPane('scene');
  });
}
