import { Plus } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { word } from '../../../shared/messages/word.ts';
import type { TableClient } from '../../../shared/table/client.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import type { Lobby } from '../../../shared/table/protocol.ts';
import { ModeChips } from '../controls/mode-chips.tsx';
import { Sheet } from '../controls/sheet.tsx';
import screen from '../screen.module.css';
import { goTo } from './address.ts';
import { GameList } from './game-list.tsx';
import { Leaf, Section } from './leaf.tsx';
import { Links } from './links.tsx';
import styles from './lobby.module.css';
import { Fault, useRequest } from './use-request.tsx';

interface HostProps {
  client: TableClient;
  lobby: Lobby;
}

function NewGame({ client, lobby, onClose }: HostProps & { onClose(): void }): ReactElement {
  const { modes, teams } = lobby.hosting!;
  const [name, setName] = useState(word('table.create.defaultName', { number: lobby.games.length + 1 }));
  const [team, setTeam] = useState(String(teams[0]?.id ?? ''));
  const [mode, setMode] = useState(modes[0]!);
  const [observers, setObservers] = useState(false);
  const { run, fault } = useRequest();
  const create = (event: FormEvent): void => {
    event.preventDefault();
    run(async () => {
      if (!name.trim()) throw new Error(word('table.create.nameMissing'));
      goTo((await client.ask('create', { name, mode, observers, team: team ? Number(team) : undefined })).game);
    });
  };
  return (
    <Sheet title={word('table.create.title')} onClose={onClose}>
      <form className={styles.form} onSubmit={create}>
        <label htmlFor="game-name">{word('table.create.name')}</label>
        <div className={screen.field}>
          <input
            id="game-name"
            value={name}
            maxLength={TABLE_LIMITS.titleLength}
            autoComplete="off"
            onChange={({ currentTarget }) => setName(currentTarget.value)}
          />
        </div>
        <label htmlFor="game-team">{word('table.create.team')}</label>
        <select id="game-team" value={team} onChange={({ currentTarget }) => setTeam(currentTarget.value)}>
          {teams.map(({ id, name: first }) => (
            <option key={id} value={id}>
              {word('table.team', { id, name: first })}
            </option>
          ))}
          <option value="">{word('table.create.newTeam')}</option>
        </select>
        <ModeChips modes={modes} mode={mode} onChoose={setMode} />
        <label className={styles.check}>
          <input type="checkbox" checked={observers} onChange={() => setObservers(!observers)} />
          {word('table.create.observers')}
        </label>
        {fault}
        <button type="submit" className={screen.primary}>
          {word('table.create.submit')}
        </button>
      </form>
    </Sheet>
  );
}

/** Every game at the table, by team. */
export function HostLobby({ client, lobby, notice }: HostProps & { notice: string | undefined }): ReactElement {
  const [isCreating, setCreating] = useState(false);
  return (
    <Leaf title={lobby.title} subtitle={word('table.lobby.forHost')}>
      <Fault message={notice} />
      <div className={styles.actions}>
        <button type="button" className={screen.primary} aria-haspopup="dialog" onClick={() => setCreating(true)}>
          <Plus size={18} />
          {word('table.lobby.newGame')}
        </button>
      </div>
      {lobby.hosting!.teams.map((team) => (
        <Section key={team.id} title={word('table.team', { id: team.id, name: team.name })}>
          <GameList games={lobby.games.filter((game) => game.team === team.id)} />
          <Links team={team} />
        </Section>
      ))}
      {isCreating && <NewGame client={client} lobby={lobby} onClose={() => setCreating(false)} />}
    </Leaf>
  );
}
