import { ArrowLeft, UnfoldHorizontal, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../../ui/button.tsx';
import { session } from '../../session/session.ts';
import styles from '../drawing/graph.module.css';

/** In the pane's header, while Around is shown. */
export function AroundTools(): ReactElement {
  const before = session.graphView.use(({ trail }) => trail.at(-2));
  const isFurther = session.around.use(({ unfolded }) => unfolded.all);
  // These buttons may go with what they do, and the keys must still work.
  const andFocus = (act: () => void) => (): void => {
    act();
    session.camera.focusCanvas();
  };
  return (
    <>
      <Button
        variant="ghost"
        icon={ArrowLeft}
        title={`Back to ${before ? session.graph.nodes.get(before)?.name : 'the whole of Logic'} (Esc)`}
        onClick={andFocus(() => session.around.back())}
        aria-label="Back"
      >
        <span className={styles.spare}>Back</span>
      </Button>
      <Button
        variant="ghost"
        icon={UnfoldHorizontal}
        aria-label="A step further"
        aria-pressed={isFurther}
        onClick={() => session.around.toggleAllFurther()}
      >
        <span className={styles.spare}>A step further</span>
      </Button>
      <span className={styles.spare}>
        <IconButton
          label="Show the Whole of Logic"
          shortcut="0"
          icon={X}
          onClick={andFocus(() => session.around.close())}
        />
      </span>
    </>
  );
}
