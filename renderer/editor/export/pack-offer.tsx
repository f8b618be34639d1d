import { CircleX, FolderOutput, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PackOffer } from '../../../shared/protocol/exporting.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, oneAtATime, showDialog } from '../../ui/dialog.tsx';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';
import styles from './export.module.css';

type Answer = 'play' | 'unpack' | null;

function PackDialog({
  offer,
  failure,
  close,
}: {
  offer: PackOffer;
  failure: string | null;
  close(answer: Answer): void;
}): ReactElement {
  const { title, author, version, path, fault } = offer;
  const trouble = failure ?? (fault && `It can’t be played. ${fault}`);
  const unpackFirst = trouble !== null;
  return (
    <Dialog
      title={`Open ${title ? `“${title}”` : 'this pack'}`}
      description="Play it in a window of its own, or unpack it into a new folder to edit it. The pack itself stays as it is."
      width={480}
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button icon={FolderOutput} data-autofocus={unpackFirst || undefined} onClick={() => close('unpack')}>
            Unpack…
          </Button>
          <Button
            variant="primary"
            icon={Play}
            disabled={fault !== null}
            data-autofocus={!unpackFirst || undefined}
            onClick={() => close('play')}
          >
            Play
          </Button>
        </>
      }
    >
      <dl className={styles.cover}>
        {Object.entries({ Author: author, Version: version, File: path }).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {trouble && (
        <p role="alert" className={styles.failure}>
          <CircleX size={14} /> {trouble}
        </p>
      )}
    </Dialog>
  );
}

/** Asks about each pack that waits in this window. One that wasn't unpacked after all is asked about again. */
export const offerPacks = oneAtATime(async (opener: Opener): Promise<void> => {
  const { desktop } = host;
  if (!desktop) return;
  let failure: string | null = null;
  for (;;) {
    const offer = await desktop.offeredPack(null);
    if (!offer) return;
    const answer = await showDialog<Answer>((close) => <PackDialog offer={offer} failure={failure} close={close} />);
    const done =
      answer === 'unpack'
        ? opener(() => desktop.unpackPack(null))
        : answer === 'play'
          ? desktop.playPack(null)
          : desktop.declinePack(null);
    failure = await done.then(
      () => null,
      (error: Error) => error.message,
    );
  }
});
