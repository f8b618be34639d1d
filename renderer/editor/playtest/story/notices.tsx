import {
  ChevronDown,
  ChevronUp,
  CircleX,
  GitCompareArrows,
  History,
  type LucideIcon,
  Pause,
  TriangleAlert,
  X,
} from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { variantOf } from '../../../../shared/format/variant.ts';
import type { Divergence } from '../../../../shared/playtest/debugger/divergence.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { reporting } from '../../../ui/toast.tsx';
import { Leads } from '../../entries/rule-links.tsx';
import type { SavedPlaytest } from '../../session/playtest/playtest-results.ts';
import { endOf } from '../../session/playtest/timeline.ts';
import { session } from '../../session/session.ts';
import { focusPane, showPane } from '../../window/panes.ts';
import { approveTranscripts, awaitsApproval, hasTextChanges } from '../saved/approving.ts';
import { acceptResult, isPlayedIn } from '../saved/saved-playtests.ts';
import { reviewTextChanges } from '../saved/text-review.tsx';
import styles from '../styles/playtest.module.css';

interface NoticeProps {
  tone: 'info' | 'warning' | 'error';
  icon: LucideIcon;
  action?: [label: string, run: () => void];
  onDismiss?(): void;
  children: ReactNode;
}

function Notice({ tone, icon: Icon, action, onDismiss, children }: NoticeProps): ReactElement {
  const words = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [isWhole, setWhole] = useState(false);
  // After every render, as new words can overflow a box whose size stays the same.
  useLayoutEffect(() => {
    const box = words.current!;
    const observer = new ResizeObserver(() => setCut(box.scrollHeight > box.clientHeight + 2));
    observer.observe(box);
    return () => observer.disconnect();
  });
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon size={14} />
      <div ref={words} data-whole={isWhole} tabIndex={isWhole && isCut ? 0 : undefined}>
        {children}
      </div>
      {(isCut || isWhole) && (
        <IconButton
          size="small"
          label={isWhole ? 'Show less' : 'Show all'}
          icon={isWhole ? ChevronUp : ChevronDown}
          onClick={() => setWhole(!isWhole)}
        />
      )}
      {action && (
        <Button size="small" onClick={action[1]}>
          {action[0]}
        </Button>
      )}
      {onDismiss && <IconButton size="small" label="Dismiss" icon={X} onClick={onDismiss} />}
    </div>
  );
}

function DivergenceNotice({ line, turn, input, textOnly, reasons }: Divergence): ReactElement {
  return (
    <Notice
      tone="info"
      icon={GitCompareArrows}
      action={['Go There', () => session.playtest.goTo({ line, step: null })]}
      onDismiss={() => session.playtest.set({ differencesSeen: true })}
    >
      <strong>{`Turn ${turn}${line > 0 ? ` (${input})` : ''} now ${textOnly ? 'reads' : 'goes'} differently.`}</strong>{' '}
      {!textOnly && <Leads leads={reasons} separator=" " />}
    </Notice>
  );
}

function FailureNotice({ playtest }: { playtest: SavedPlaytest }): ReactElement {
  const { failures, astray, acceptable } = playtest.result!;
  const actions: (NoticeProps['action'] | false)[] = [
    acceptable && ['Accept Result', reporting(() => acceptResult(playtest))],
    hasTextChanges(playtest) && ['Review Changes', reporting(() => reviewTextChanges(playtest))],
    awaitsApproval(playtest) && ['Approve Anew', reporting(() => approveTranscripts([playtest]))],
  ];
  return (
    <Notice tone="error" icon={CircleX} action={actions.find(Boolean) || undefined}>
      <strong>{`This playtest fails${astray ? ` from turn ${astray.turn}` : ''}.`}</strong> {astray?.words}{' '}
      {failures.map(({ message }) => message).join(' ')}
    </Notice>
  );
}

function RestoredNotice({ moment }: { moment: Moment | null }): ReactElement {
  const startAfresh = (): void => {
    session.playtest.startGame();
    // The game that came back may be what stopped it.
    session.engine.restart();
    focusPane('playtest');
  };
  const isRewound = moment && moment.cursor.line < session.playtest.ownTimeline.current.inputs.length;
  return (
    <Notice
      tone="info"
      icon={History}
      action={['Start Afresh', startAfresh]}
      onDismiss={() => session.playtest.set({ isRestored: false })}
    >
      <strong>Your last playtest is back</strong>
      {moment ? `, ${isRewound ? 'rewound to' : 'at'} turn ${moment.turns}.` : '.'}
    </Notice>
  );
}

/** Why the playtest is not simply the present of the world as it stands. */
export function Notices(): ReactElement {
  const outOfDate = session.world.use(({ revision, playable }) => revision >= 0 && !playable);
  const { status, trouble } = session.engine.use();
  const { fault, moment, divergence, branch, lines } = session.played.use();
  const stoppedBy = session.playtest.use((state) => state.stoppedBy);
  const isFollowing = session.playtest.use((state) => state.followed !== null);
  const isRestored = session.playtest.use((state) => state.isRestored);
  const failing = session.savedPlaytests.use(({ playtests }) =>
    playtests.find((each) => isPlayedIn(each, branch) && !each.result!.passed),
  );
  const cursor = moment?.cursor;
  return (
    <>
      {status === 'stopped' && (
        <Notice tone="error" icon={CircleX} action={['Restart Engine', () => session.engine.restart()]}>
          {`${trouble}, again and again. Nothing that you typed is lost.`}
        </Notice>
      )}
      {outOfDate && !isFollowing && (
        <Notice tone="warning" icon={TriangleAlert} action={['Show Problems', () => showPane('problems')]}>
          {moment
            ? 'Stale: the world has errors, so this plays its last good version.'
            : 'The playtest starts once the world has no errors.'}
        </Notice>
      )}
      {fault && (
        <Notice
          tone="error"
          icon={CircleX}
          action={
            [branch, session.playtest.state.timeline.current].some(
              ({ setup }) => setup.players || Object.keys(variantOf(setup)).length > 0,
            )
              ? ['Use Default Players', () => session.playtest.startGame({ players: null, seed: 1 })]
              : undefined
          }
        >
          {fault}
        </Notice>
      )}
      {isRestored && <RestoredNotice moment={moment} />}
      {failing && !outOfDate && <FailureNotice playtest={failing} />}
      {divergence && lines.length > 1 && !outOfDate && !failing && <DivergenceNotice {...divergence} />}
      {cursor && cursor.step !== null && (
        <Notice tone="info" icon={Pause} action={['Continue', () => session.playtest.runOn()]}>
          <strong>{`Paused in turn ${moment.turns}`}</strong>
          {stoppedBy ? ` at a breakpoint: ${stoppedBy}.` : `, after step ${cursor.step + 1}.`}
        </Notice>
      )}
      {cursor?.step === null && cursor.line < branch.inputs.length && !failing && !isRestored && (
        <Notice
          tone="info"
          icon={History}
          action={['To the End', () => session.playtest.goTo(endOf(session.playtest.state.timeline.current))]}
        >
          <strong>{`Rewound to turn ${moment!.turns}.`}</strong> {!isFollowing && 'Another command starts a new line.'}
        </Notice>
      )}
    </>
  );
}
