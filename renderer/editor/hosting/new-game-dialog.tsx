import { type ReactElement, useState } from 'react';
import type { Mode } from '../../../shared/format/variant.ts';
import { ENGLISH } from '../../../shared/messages/language.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import { showDialog } from '../../ui/dialog.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import { FormDialog } from './form-dialog.tsx';
import styles from './hosting.module.css';

function NewGameDialog({ close }: { close(done: boolean): void }): ReactElement {
  const lobby = session.hosting.use((state) => state.lobby);
  const { modes = [], teams = [] } = lobby?.hosting ?? {};
  const [name, setName] = useState(`Game ${(lobby?.games.length ?? 0) + 1}`);
  const [team, setTeam] = useState(String(lobby?.games[0]?.team ?? ''));
  const [mode, setMode] = useState(modes[0]);
  const [observers, setObservers] = useState(false);
  const submit = async (): Promise<void> => {
    if (!name.trim()) throw new Error('Give the game a name.');
    await session.hosting.table().ask('create', { name, mode, observers, team: team ? Number(team) : undefined });
  };
  return (
    <FormDialog
      title="New game"
      description="It gets the world as it is when you start it, and keeps that version whatever you edit later."
      submitLabel="Create Game"
      submit={submit}
      close={close}
    >
      <label htmlFor="game-name">Name</label>
      <TextInput
        id="game-name"
        maxLength={TABLE_LIMITS.titleLength}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      {teams.length > 0 && (
        <>
          <label htmlFor="game-team">Team</label>
          <Select id="game-team" value={team} onChange={(event) => setTeam(event.target.value)}>
            {teams.map(({ id, name }) => (
              <option key={id} value={id}>
                {ENGLISH.word('table.team', { id, name })}
              </option>
            ))}
            <option value="">A new team, with a link of its own</option>
          </Select>
        </>
      )}
      {modes.length > 1 && (
        <>
          <label htmlFor="game-mode">Mode</label>
          <Select id="game-mode" value={mode} onChange={(event) => setMode(event.target.value as Mode)}>
            {modes.map((each) => (
              <option key={each} value={each}>
                {ENGLISH.word(`mode.${each}.name`)}
              </option>
            ))}
          </Select>
          <small>{ENGLISH.word(`mode.${mode!}.meaning`)}</small>
        </>
      )}
      <label className={styles.choice}>
        <input type="checkbox" checked={observers} onChange={(event) => setObservers(event.target.checked)} />
        Let people with no seat watch
      </label>
    </FormDialog>
  );
}

/** The world goes first, since the modes on offer are its own. Rejects if it has errors. */
export async function askForNewGame(): Promise<void> {
  await session.hosting.sendWorld();
  await showDialog<boolean>((close) => <NewGameDialog close={close} />);
}
