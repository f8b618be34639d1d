import { BookmarkPlus, RotateCcw, Stamp, Undo2, Users, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { assetNames } from '../../../shared/format/assets.ts';
import { useScreens } from '../../player/slots/screens.ts';
import { Assets } from '../../player/story/pictures.tsx';
import { IconButton } from '../../ui/button.tsx';
import { PaneHeader, Spacer } from '../../ui/pane-parts.tsx';
import { reporting } from '../../ui/toast.tsx';
import { runCommand, useCommands } from '../commands/commands.ts';
import { WatchBar } from '../hosting/watch-bar.tsx';
import { session } from '../session/session.ts';
import { CommandBox } from './command-line/command-box.tsx';
import { PartColumn, PlaytestParts, useClicker } from './command-line/part-hosting.tsx';
import type { PlaytestSlots } from './command-line/scene-chips.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { showPlayInOtherPanes } from './overlays.ts';
import { PLAYTEST_COMMANDS } from './playtest-commands.ts';
import { approveTranscripts, awaitsApproval } from './saved/approving.ts';
import { isPlayedIn } from './saved/saved-playtests.ts';
import { Seats } from './seats.tsx';
import { soundPlayedLines, toggleMute, useSound } from './sound.ts';
import { Notices } from './story/notices.tsx';
import { Transcript } from './story/transcript.tsx';
import styles from './styles/playtest.module.css';

/** Only for a saved playtest that is in view, until its text is approved. */
function ApproveButton(): ReactNode {
  const branch = session.played.use((played) => played.branch);
  const playtest = session.savedPlaytests.use(({ playtests }) => playtests.find((each) => isPlayedIn(each, branch)));
  return (
    playtest &&
    awaitsApproval(playtest) && (
      <IconButton label="Approve transcript" icon={Stamp} onClick={reporting(() => approveTranscripts([playtest]))} />
    )
  );
}

export function PlaytestPane({ parts }: { parts: readonly PlaytestSlots[] }): ReactElement {
  const moment = session.played.use((played) => played.moment);
  const answered = session.played.use((played) => played.seatLimits !== null);
  const isFollowing = session.playtest.use((state) => state.followed !== null);
  const several = moment && moment.seats.length > 1;
  const { paths, source } = session.assets.use();
  const muted = useSound((sound) => sound.muted);
  const scene = useClicker()?.scene;
  const screens = useScreens(scene);
  useEffect(soundPlayedLines, []);
  useEffect(() => session.engine.start(), []);
  useEffect(showPlayInOtherPanes, []);
  useCommands(PLAYTEST_COMMANDS);

  return (
    <section className={styles.pane} aria-label="Playtest">
      <PaneHeader>
        {several ? <Seats moment={moment} /> : <h2 className={styles.title}>Playtest</h2>}
        {moment && <span className={styles.turn}>{`Turn ${moment.turns}`}</span>}
        <Spacer />
        <ApproveButton />
        <LanguageMenu />
        {(assetNames(paths, 'sound').length > 0 || screens.some(({ tones }) => tones)) && (
          <IconButton label={muted ? 'Unmute' : 'Mute'} icon={muted ? VolumeX : Volume2} onClick={toggleMute} />
        )}
        <IconButton
          label="Rewind one line"
          icon={Undo2}
          disabled={!moment?.cursor.line}
          onClick={() => runCommand('play.rewind')}
        />
        <IconButton label="New game" icon={RotateCcw} disabled={!moment} onClick={() => runCommand('play.again')} />
        <IconButton
          label="Players and seed"
          icon={Users}
          disabled={!answered}
          onClick={() => runCommand('play.setup')}
        />
        <IconButton
          label="Save as playtest"
          icon={BookmarkPlus}
          disabled={!moment}
          onClick={() => runCommand('play.save')}
        />
      </PaneHeader>
      <Notices />
      <PlaytestParts>
        <div className={styles.stage}>
          <Assets value={source}>
            <Transcript />
          </Assets>
          {screens.some(({ Board, Panels }) => Board || Panels) && <PartColumn scene={scene!} />}
        </div>
        {isFollowing ? <WatchBar /> : <CommandBox parts={parts} />}
      </PlaytestParts>
    </section>
  );
}
