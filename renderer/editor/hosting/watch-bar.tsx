import { Eye, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { session } from '../session/session.ts';
import styles from './hosting.module.css';

/** In place of the command box, while the playtest follows a game of the table. */
export function WatchBar(): ReactElement {
  const game = session.hosting.use(({ lobby, watched }) => lobby?.games.find(({ handle }) => handle === watched));
  const differs = session.playtest.use(({ followed }) => !!followed?.files);
  const isLive = game?.status === 'running';
  return (
    <section className={styles.watchBar} aria-label="Watched game">
      {differs && (
        <p role="status" data-tone="warning">
          <TriangleAlert size={14} />
          <span>
            <strong>Edited since this game started.</strong> The playtest and the debugger run the game’s own version;
            the graph and the YAML show yours.
          </span>
        </p>
      )}
      <p>
        <Eye size={14} />
        <span role="status">
          <strong>{`Watching “${game?.name}”${isLive ? ' live' : ''}.`}</strong>{' '}
          {isLive ? 'Players see your changes.' : `It is ${game?.status}.`}
        </span>
        <Button
          size="small"
          title="Copies the game so far into your own playtest, in the world as you have it now"
          onClick={() => session.playtest.playOnAlone()}
        >
          Play a Copy
        </Button>
        <Button size="small" variant="primary" data-pane-focus onClick={() => session.playtest.stopFollowing()}>
          Leave
        </Button>
      </p>
    </section>
  );
}
