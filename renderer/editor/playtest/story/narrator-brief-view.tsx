import type { ReactNode } from 'react';
import type { Input } from '../../../../shared/engine/game.ts';
import { listInWords } from '../../../../shared/engine/text/narration.ts';
import type { NarratorBrief } from '../../../../shared/playtest/debugger/narrator-brief.ts';
import { Button } from '../../../ui/button.tsx';
import { Leads } from '../../entries/rule-links.tsx';
import { showSettings } from '../../narrator/settings-dialog.tsx';
import { session } from '../../session/session.ts';
import { host } from '../../window/host.ts';
import styles from '../styles/playtest.module.css';

/** For the author only: what a narrator would be told of this finale. */
export function NarratorBriefView({ brief, input }: { brief: NarratorBrief; input: Input | undefined }): ReactNode {
  const { blocks, action, facts, stillPlaying } = brief;
  // In format 2, a world shows that it wants a narrator by having notes for one.
  const isWanted = session.world.use(({ entries, features }) => {
    const game = entries.get('game:game')?.data;
    return !features.includes('format2') || !!(game?.endGame ?? game?.death);
  });
  const isNarrated = session.narrations.use(({ byLine }) => !!input && byLine.has(input));
  if (!isWanted && !isNarrated) return null;
  return (
    <details className={styles.brief}>
      <summary>Narrator's brief</summary>
      <dl>
        {blocks.map(({ block, died, subjects, instructions }) => (
          <div key={died ? 'death' : block}>
            <dt>
              <Leads
                leads={[
                  {
                    words: `${died ? 'death' : block} block`,
                    address: { kind: 'game', id: 'game', path: died ? ['death'] : ['endGame', block] },
                  },
                ]}
              />
              {`: ${listInWords(subjects)}`}
            </dt>
            <dd>{instructions}</dd>
          </div>
        ))}
        <div>
          <dt>Triggering action</dt>
          <dd>{`${action.player}: ${action.command}`}</dd>
        </div>
        <div>
          <dt>Facts of the run</dt>
          <dd>
            {[...facts, ...(stillPlaying.length ? [`still playing: ${listInWords(stillPlaying)}`] : [])].join(' · ')}
          </dd>
        </div>
      </dl>
      {host.desktop && input && (
        <Button size="small" variant="ghost" onClick={() => session.narrations.narrate(input, brief)}>
          Narrate This Finale
        </Button>
      )}
      {host.desktop && (
        <Button size="small" variant="ghost" onClick={showSettings}>
          Narrator Settings…
        </Button>
      )}
    </details>
  );
}
