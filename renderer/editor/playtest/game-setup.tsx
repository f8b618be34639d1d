import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { defaultNames, modeFault, namesFault } from '../../../shared/engine/roster.ts';
import { type Mode, variantOf } from '../../../shared/format/variant.ts';
import { modesOf } from '../../../shared/format/world/workspaces.ts';
import type { World } from '../../../shared/format/world/world.ts';
import { ENGLISH } from '../../../shared/messages/language.ts';
import type { Setup } from '../../../shared/playtest/recording/protocol.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { session } from '../session/session.ts';
import styles from './styles/playtest.module.css';

function GameSetup({ close }: { close(setup: Setup | null): void }): ReactElement {
  const { min, max } = session.played.use((played) => played.seatLimits!);
  const { setup } = session.playtest.state.timeline.current;
  const [names, setNames] = useState(() => defaultNames(max).map((name, seat) => setup.players?.[seat] ?? name));
  const [count, setCount] = useState(Math.max(min, Math.min(max, setup.players?.length ?? min)));
  const [seed, setSeed] = useState(String(setup.seed));
  const game = session.world.use((world) =>
    world.playable ? (world.entries.get('game:game')?.data as World['game']) : undefined,
  );
  // While the world has errors its last good version is played, so the mode stays as it is.
  const modes = game ? modesOf({ game }) : [setup.mode ?? 'competitive'];
  const [mode, setMode] = useState(modes.find((each) => each === setup.mode) ?? modes[0]!);
  const rigging = variantOf({ stack: setup.stack, dice: setup.dice });
  const [isRigged, setRigged] = useState(true);
  const variant = variantOf({
    mode: modes.length > 1 || (!game && setup.mode) ? mode : undefined,
    ...(isRigged && rigging),
  });
  const players = names.slice(0, count).map((name) => name.trim());
  const fault =
    namesFault(players, ENGLISH) ??
    modeFault(mode, count, ENGLISH) ??
    (/^-?\d{1,15}$/.test(seed.trim()) ? undefined : 'The seed must be a whole number.');
  const isDefault = players.join() === defaultNames(min).join();
  return (
    <Dialog
      title="Players and seed"
      description="This starts a new game. The present one stays in the timeline."
      onClose={() => close(null)}
    >
      <form
        className={styles.setup}
        onSubmit={(event) => {
          event.preventDefault();
          if (!fault)
            close({ players: isDefault ? null : players, seed: Number(seed), ...variant, language: setup.language });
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
        {modes.length > 1 && (
          <>
            <label htmlFor="setup-mode">Mode</label>
            <Select
              id="setup-mode"
              value={mode}
              title={ENGLISH.word(`mode.${mode}.meaning`)}
              onChange={(event) => setMode(event.target.value as Mode)}
            >
              {modes.map((each) => (
                <option key={each} value={each}>
                  {ENGLISH.word(`mode.${each}.name`)}
                </option>
              ))}
            </Select>
          </>
        )}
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
        {Object.keys(rigging).length > 0 && (
          <label className={styles.rigged}>
            <input type="checkbox" checked={isRigged} onChange={(event) => setRigged(event.target.checked)} />
            Keep this game's stacked cards and fixed dice
          </label>
        )}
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
  if (setup) session.playtest.startGame(setup);
}
