import { Download, FolderOpen, History, Menu, RotateCcw, Save, Users } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { seatLimits } from '../../../shared/engine/roster.ts';
import { download } from '../../ui/download.ts';
import { Player } from '../player.tsx';
import styles from '../screen.module.css';
import { Sheet } from '../sheet.tsx';
import type { LocalTable } from './local-table.ts';
import { useMinutes } from './minutes.ts';
import { NewGame } from './new-game.tsx';
import type { Shelf } from './shelf.ts';

const LARGEST_SAVE = 16 * 2 ** 20;
const THEMES = ['Automatic', 'Light', 'Dark'];

function saveToFile(title: string, text: string): void {
  const name = (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game']).join('-').slice(0, 60);
  download(`${name}.save.json`, new Blob([text], { type: 'application/json' }));
}

async function restoreFile(table: LocalTable, file: File): Promise<void> {
  if (file.size > LARGEST_SAVE) return table.announce(`${file.name} is too large to be a saved game.`);
  await file.text().then(
    (text) => table.restore(text, file.name),
    () => table.announce(`${file.name} can't be read.`),
  );
}

function useShelved(shelf: Shelf, name: string, fallback: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => shelf.get(name) ?? fallback);
  return [
    value,
    (next) => {
      shelf.put(name, next);
      setValue(next);
    },
  ];
}

/** The player, with what only a game in the page has: saves, and the choice of players. */
export function LocalGame({ table, shelf }: { table: LocalTable; shelf: Shelf }): ReactElement {
  const { title, turns, game, isOver, cards } = useSyncExternalStore(table.subscribe, table.view);
  const [open, setOpen] = useState<'menu' | 'new' | null>(null);
  const [theme, setTheme] = useShelved(shelf, 'theme', 'Automatic');
  const [sound, setSound] = useShelved(shelf, 'sound', 'on');
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => table.begin(), [table]);
  useMinutes(typeof cards?.minutes === 'number' && turns > 0 && !isOver, game, () => table.tick());
  useEffect(() => {
    document.documentElement.dataset.theme = theme.toLowerCase();
  }, [theme]);

  const close = (): void => setOpen(null);
  const choices = [
    { label: 'Save', Icon: Save, run: () => table.save() },
    { label: 'Restore', Icon: History, run: () => table.restore(), disabled: !table.hasSave },
    { label: 'Save to a file', Icon: Download, run: () => saveToFile(title, table.savedText()) },
    { label: 'Restore from a file…', Icon: FolderOpen, run: () => chooser.current!.click() },
    { label: 'New game…', Icon: RotateCcw, run: () => setOpen('new') },
  ];
  return (
    <>
      <Player
        table={table}
        muted={sound === 'off'}
        onMute={(muted) => setSound(muted ? 'off' : 'on')}
        tools={
          <button
            type="button"
            className={styles.tool}
            aria-label="Menu"
            aria-haspopup="dialog"
            onClick={() => setOpen('menu')}
          >
            <Menu size={18} />
            <span>Menu</span>
          </button>
        }
        welcome={
          turns === 0 &&
          seatLimits(table.world).max > 1 && (
            <button type="button" className={styles.chip} onClick={() => setOpen('new')}>
              <Users size={16} />
              Choose players…
            </button>
          )
        }
      />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void restoreFile(table, file);
          currentTarget.value = '';
        }}
      />
      {open === 'menu' && (
        <Sheet title="Menu" onClose={close}>
          <div className={styles.menu}>
            {choices.map(({ label, Icon, run, disabled }) => (
              <button
                key={label}
                type="button"
                disabled={disabled}
                onClick={() => {
                  close();
                  run();
                }}
              >
                <Icon size={18} />
                {label}
              </button>
            ))}
          </div>
          <fieldset className={styles.chips}>
            <legend className={styles.legend}>Colours</legend>
            {THEMES.map((each) => (
              <button
                key={each}
                type="button"
                className={styles.chip}
                aria-pressed={each === theme}
                onClick={() => setTheme(each)}
              >
                {each}
              </button>
            ))}
          </fieldset>
        </Sheet>
      )}
      {open === 'new' && <NewGame table={table} onClose={close} />}
    </>
  );
}
