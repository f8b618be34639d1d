import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { defaultNames, namesFault } from '../../../shared/engine/roster.ts';
import type { Setup } from '../../../shared/protocol/engine.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import styles from './playtest.module.css';
import { startGame, usePlayed, usePlaytest } from './playtest-store.ts';

function GameSetup({ close }: { close(setup: Setup | null): void }): ReactElement {
  const { min, max } = usePlayed((played) => played.seatLimits!);
  const { setup } = usePlaytest.getState().timeline.current;
  const [names, setNames] = useState(() => defaultNames(max).map((name, seat) => setup.players?.[seat] ?? name));
  const [count, setCount] = useState(Math.max(min, Math.min(max, setup.players?.length ?? min)));
  const [seed, setSeed] = useState(String(setup.seed));
  const players = names.slice(0, count).map((name) => name.trim());
  const fault =
    namesFault(players) ?? (/^-?\d{1,15}$/.test(seed.trim()) ? undefined : 'The seed must be a whole number.');
  const isDefault = players.join() === defaultNames(min).join();
  return (
    <Dialog
      title="Players and Seed"
      description="This starts a new game. The present one stays in the timeline."
      onClose={() => close(null)}
    >
      <form
        className={styles.setup}
        onSubmit={(event) => {
          event.preventDefault();
          if (!fault) close({ players: isDefault ? null : players, seed: Number(seed) });
        }}
      >
        <label htmlFor="setup-count">Players</label>
        <Select id="setup-count" value={count} onChange={(event) => setCount(Number(event.target.value))}>
          {defaultNames(max)
            .slice(min - 1)
            .map((name, i) => (
              <option key={name}>{min + i}</option>
            ))}
        </Select>
        {defaultNames(count).flatMap((key, seat) => [
          <label key={`label-${key}`} htmlFor={`setup-${key}`}>{`Seat ${seat + 1}`}</label>,
          <TextInput
            key={key}
            id={`setup-${key}`}
            value={names[seat]}
            onChange={(event) => setNames(names.with(seat, event.target.value))}
          />,
        ])}
        <label htmlFor="setup-seed">Seed</label>
        <div className={styles.prompt}>
          <TextInput
            id="setup-seed"
            inputMode="numeric"
            value={seed}
            onChange={(event) => setSeed(event.target.value)}
          />
          <IconButton
            label="Pick a seed at random"
            icon={Dices}
            onClick={() => setSeed(String(1 + Math.floor(Math.random() * 999_999)))}
          />
        </div>
        <footer>
          <span role="alert">{fault}</span>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!!fault}>
            Start Game
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

export async function setUpGame(): Promise<void> {
  const setup = await showDialog<Setup | null>((close) => <GameSetup close={close} />);
  if (setup) startGame(setup);
}
