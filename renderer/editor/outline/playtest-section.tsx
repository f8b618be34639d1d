import {
  Braces,
  Check,
  CircleCheck,
  CircleDashed,
  CircleX,
  Diff,
  FileText,
  FlaskConical,
  Pencil,
  Play,
  Stamp,
  Trash2,
} from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { MenuItem } from '../../ui/menu.tsx';
import { reporting } from '../../ui/toast.tsx';
import { runCommand } from '../commands/commands.ts';
import { approveTranscripts, awaitsApproval, hasTextChanges, removeTranscript } from '../playtest/saved/approving.ts';
import { transcriptOf } from '../playtest/saved/playtest-files.ts';
import { renamePlaytest } from '../playtest/saved/rename-playtest.ts';
import { acceptResult, deletePlaytest, openPlaytest, showPlaytestFile } from '../playtest/saved/saved-playtests.ts';
import { reviewTextChanges } from '../playtest/saved/text-review.tsx';
import type { SavedPlaytest } from '../session/playtest/playtest-results.ts';
import { session } from '../session/session.ts';
import type { OutlineSection } from './outline-rows.ts';

function playtestAt(path: string | undefined): SavedPlaytest | undefined {
  return session.savedPlaytests.state.playtests.find((playtest) => playtest.path === path);
}

function transcriptItems(playtest: SavedPlaytest): MenuItem[] {
  const transcript = transcriptOf(playtest.path);
  const approve = {
    label: transcript ? 'Approve Transcript Anew' : 'Approve Transcript',
    icon: Stamp,
    disabled: !awaitsApproval(playtest),
    run: reporting(() => approveTranscripts([playtest])),
  };
  if (!transcript) return [approve];
  return [
    awaitsApproval(playtest)
      ? approve
      : {
          label: 'Review Text Changes…',
          icon: Diff,
          disabled: !hasTextChanges(playtest),
          run: () => reviewTextChanges(playtest),
        },
    { label: 'Show Approved Transcript', icon: FileText, run: () => showPlaytestFile(transcript.path) },
    { label: 'Delete Approved Transcript', run: () => removeTranscript(playtest) },
  ];
}

function menuOf(playtest: SavedPlaytest): MenuItem[] {
  return [
    { label: 'Open in Timeline', icon: Play, run: () => openPlaytest(playtest) },
    { label: 'Edit in YAML', icon: Braces, run: () => showPlaytestFile(playtest.path) },
    {
      label: 'Accept New Result',
      icon: Check,
      disabled: !playtest.result?.acceptable,
      run: reporting(() => acceptResult(playtest)),
    },
    {
      label: 'Show Coverage',
      checked: session.savedPlaytests.state.coverageShown,
      run: () => runCommand('play.coverage'),
    },
    'separator',
    ...transcriptItems(playtest),
    'separator',
    { label: 'Rename…', icon: Pencil, hint: 'F2', run: reporting(() => renamePlaytest(playtest)) },
    { label: 'Delete', icon: Trash2, hint: 'Delete', danger: true, run: () => deletePlaytest(playtest) },
  ];
}

function iconOf({ result }: SavedPlaytest): ReactElement {
  const Icon = !result ? CircleDashed : result.passed ? CircleCheck : CircleX;
  return (
    <Icon
      aria-hidden
      size={14}
      style={{ color: `var(--${!result ? 'text-muted' : result.passed ? 'success' : 'danger'})` }}
    />
  );
}

/** The saved playtests, as a section of the outline. */
export function usePlaytestSection(): OutlineSection {
  const playtests = session.savedPlaytests.use((state) => state.playtests);
  // An edit marks them all due, which changes nothing that is shown here.
  const shown = playtests.map(({ path, name, result }) => `${path} ${name} ${result?.passed}`).join('\n');
  return useMemo(() => {
    const on = (act: (playtest: SavedPlaytest) => void) => (keys: string[]) => {
      const playtest = playtestAt(keys.at(-1));
      if (playtest) act(playtest);
    };
    return {
      key: 'playtests',
      title: 'Playtests',
      icon: FlaskConical,
      items: playtests.map((playtest) => ({
        key: playtest.path,
        name: playtest.name,
        id: !playtest.result ? 'running' : playtest.result.passed ? 'passes' : 'fails',
        icon: iconOf(playtest),
      })),
      add: { label: 'Save the game as a playtest', run: () => runCommand('play.save') },
      choose: on(openPlaytest),
      open: showPlaytestFile,
      menu: (keys) => menuOf(playtestAt(keys.at(-1))!),
      rename: (path) => reporting(() => renamePlaytest(playtestAt(path)!))(),
      remove: on(deletePlaytest),
    };
  }, [shown]);
}
