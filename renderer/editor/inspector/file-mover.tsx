import { FileInput, FilePlus, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edit } from '../../../shared/edits/edit.ts';
import { fileRole } from '../../../shared/format/file-names.ts';
import { type EntryKey, LIST_KINDS, splitKey } from '../../../shared/format/kinds.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { bestMatches, type Pick, Picker } from '../../ui/picker.tsx';
import { objectionTo, pathOf } from '../entries/file-naming.ts';
import { session } from '../session/session.ts';

const LABEL = 'Move to another file';

/** Moves entries of one list to another of its files, or to a new one. */
export function FileMover({ keys }: { keys: readonly EntryKey[] }): ReactNode {
  const stale = session.world.use((world) => world.stale);
  const kind = LIST_KINDS.find((each) => keys.every((key) => splitKey(key).kind === each));
  if (!kind) return null;
  const picksFor = (search: string): Pick[] => {
    const entries = [...session.world.state.entries.values()].filter(({ key }) => keys.includes(key));
    const moveTo = (file: string): void => {
      const edits = entries.map(({ id }): Edit => ({ do: 'refile', kind, id, file }));
      void session.document.applyEdits(`Move to ${file}`, edits, { origin: 'inspector' });
    };
    const files = [...session.document.state.files.keys()].sort().filter((path) => {
      const role = fileRole(path);
      return role?.role === 'list' && role.kind === kind;
    });
    const picks = bestMatches(files, search, (path) => [path]).map((path): Pick => {
      const isHome = entries.every(({ file }) => file === path);
      return { label: path, icon: FileText, hint: isHome ? 'here now' : '', disabled: isHome, run: () => moveTo(path) };
    });
    const path = pathOf(kind, search);
    const isNew = search !== '' && !objectionTo(kind, search);
    return isNew ? [...picks, { label: `Create ${path}`, icon: FilePlus, run: () => moveTo(path) }] : picks;
  };
  return (
    <Picker label="Find or create file" picksFor={picksFor}>
      {keys.length > 1 ? (
        <Button icon={FileInput} disabled={stale}>
          {LABEL}
        </Button>
      ) : (
        <IconButton label={LABEL} icon={FileInput} disabled={stale} />
      )}
    </Picker>
  );
}
