import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { defaultNames, seatLimits } from '../../../shared/engine/roster.ts';
import { modesOf } from '../../../shared/format/world/workspaces.ts';
import { word } from '../../../shared/messages/word.ts';
import { ModeChips } from '../controls/mode-chips.tsx';
import { Sheet } from '../controls/sheet.tsx';
import styles from '../screen.module.css';
import type { LocalSession } from './local-session.ts';

export function NewGame({ session, onClose }: { session: LocalSession; onClose(): void }): ReactElement {
  const { players, turns, isOver } = session.view();
  const { min, max } = seatLimits(session.world);
  const [names, setNames] = useState(players.map(({ name }) => name));
  const modes = modesOf(session.world);
  const [mode, setMode] = useState(session.mode);
  const [fault, setFault] = useState('');
  const start = (): void => {
    try {
      session.playAgain(
        names.map((name) => name.trim()),
        mode,
      );
      onClose();
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  return (
    <Sheet title={word('page.newGameTitle')} onClose={onClose}>
      {max > 1 && <p>{word(min === max ? 'page.playerCount' : 'page.playerRange', { min, max })}</p>}
      {names.map((name, seat) => (
        <div key={String(seat)} className={styles.field}>
          <input
            aria-label={word('page.playerName', { number: seat + 1 })}
            value={name}
            maxLength={40}
            onChange={({ currentTarget }) =>
              setNames(names.map((each, i) => (i === seat ? currentTarget.value : each)))
            }
          />
          {names.length > min && (
            <button
              type="button"
              className={styles.tool}
              aria-label={word('page.removePlayer', { number: seat + 1 })}
              onClick={() => setNames(names.filter((_, i) => i !== seat))}
            >
              <X size={18} />
            </button>
          )}
        </div>
      ))}
      <ModeChips modes={modes} mode={mode} onChoose={setMode} />
      {fault && <p role="alert">{fault}</p>}
      {turns > 0 && !isOver && <p>{word('page.endsGame')}</p>}
      <div className={styles.chips}>
        <button type="button" className={styles.primary} onClick={start}>
          {word('page.start')}
        </button>
        {names.length < max && (
          <button
            type="button"
            className={styles.chip}
            onClick={() =>
              setNames([
                ...names,
                defaultNames(max + 1)
                  .slice(1)
                  .find((name) => !names.includes(name))!,
              ])
            }
          >
            <Plus size={16} />
            {word('page.addPlayer')}
          </button>
        )}
      </div>
    </Sheet>
  );
}
