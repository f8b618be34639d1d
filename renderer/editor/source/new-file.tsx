import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { fileRole } from '../../../shared/format/file-names.ts';
import { LIST_KINDS, LIST_NAMES, type ListKind } from '../../../shared/format/kinds.ts';
import { kindsWith } from '../../../shared/format/parts.ts';
import { Button } from '../../ui/button.tsx';
import { confirm, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { toast } from '../../ui/toast.tsx';
import { exists, objectionTo, pathOf } from '../entries/file-naming.ts';
import { deletionOf } from '../playtest/saved/playtest-files.ts';
import { session } from '../session/session.ts';
import { focusPane } from '../window/panes.ts';
import styles from './monaco/source.module.css';

const ORIGIN = 'files';

function offeredLists(): ListKind[] {
  return LIST_KINDS.filter((kind) => kindsWith(session.world.state.features).includes(kind));
}

/** The standard files that this world doesn't have yet. */
export function absentFiles(): string[] {
  return ['game', ...offeredLists().map((kind) => LIST_NAMES[kind])]
    .map((name) => `${name}.yaml`)
    .filter((path) => !exists(path));
}

export function createFile(path: string): void {
  if (
    !exists(path) &&
    !session.document.changeFiles([{ path, splices: [] }], { label: `Create ${path}`, origin: ORIGIN })
  )
    return;
  session.sourceView.showFile(path);
  focusPane('source');
}

function NewFileDialog({ first, close }: { first: ListKind; close(path: string | null): void }): ReactElement {
  const [kind, setKind] = useState(first);
  const [name, setName] = useState('');
  const id = useId();
  const isEmpty = name.trim() === '';
  const objection = isEmpty ? undefined : objectionTo(kind, name);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!isEmpty && !objection) close(pathOf(kind, name));
  };
  return (
    <Dialog
      title="New file"
      description="A list can be spread over several files in its folder. They are read in the order of their names."
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button variant="primary" type="submit" form={id} disabled={isEmpty || objection !== undefined}>
            Create
          </Button>
        </>
      }
    >
      <form id={id} className={styles.newFile} onSubmit={submit}>
        <Select aria-label="Folder" value={kind} onChange={({ target }) => setKind(target.value as ListKind)}>
          {offeredLists().map((each) => (
            <option key={each} value={each}>
              {LIST_NAMES[each]}/
            </option>
          ))}
        </Select>
        <TextInput
          data-autofocus
          aria-label="File name"
          aria-invalid={objection !== undefined}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <span>.yaml</span>
        <p role="alert">{objection}</p>
      </form>
    </Dialog>
  );
}

export async function askForNewFile(beside: string | undefined): Promise<void> {
  const role = beside === undefined ? null : fileRole(beside);
  const first = role?.role === 'list' && offeredLists().includes(role.kind) ? role.kind : 'room';
  const path = await showDialog<string | null>((close) => <NewFileDialog first={first} close={close} />);
  if (path) createFile(path);
}

export async function deleteFile(path: string): Promise<void> {
  const count = [...session.world.state.entries.values()].filter(
    ({ file, declared }) => declared && file === path,
  ).length;
  const message = `It holds ${count === 1 ? 'one entry' : `${count} entries`}, and references to ${count === 1 ? 'it' : 'them'} will become errors. Undo brings the file back.`;
  if (count > 0 && !(await confirm({ title: `Delete ${path}?`, message, confirmLabel: 'Delete', danger: true })))
    return;
  if (session.document.changeFiles(deletionOf(path), { label: `Delete ${path}`, origin: ORIGIN })) {
    toast(`Deleted ${path}. It leaves the disk when you save.`);
  }
}
