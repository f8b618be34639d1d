import { Download, FolderOpen, History, Menu, RotateCcw, Save, Users } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { seatLimits } from '../../../shared/engine/roster.ts';
import { word } from '../../../shared/messages/word.ts';
import { download } from '../../ui/download.ts';
import { Player } from '../player.tsx';
import styles from '../screen.module.css';
import { Sheet } from '../sheet.tsx';
import type { LocalTable } from './local-table.ts';
import { useMinutes } from './minutes.ts';
import { NewGame } from './new-game.tsx';
import type { Shelf } from './shelf.ts';

const LARGEST_SAVE = 16 * 2 ** 20;
/** By the names under which browsers keep the choice. */
const THEMES = { Automatic: 'page.theme.automatic', Light: 'page.theme.light', Dark: 'page.theme.dark' } as const;

function saveToFile(title: string, text: string): void {
  const name = (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game']).join('-').slice(0, 60);
  download(`${name}.save.json`, new Blob([text], { type: 'application/json' }));
}

async function restoreFile(table: LocalTable, file: File): Promise<void> {
  if (file.size > LARGEST_SAVE) return table.announce(word('page.fileTooLarge', { file: file.name }));
  await file.text().then(
    (text) => table.restore(text, file.name),
    () => table.announce(word('page.fileUnreadable', { file: file.name })),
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
    { label: word('page.save'), Icon: Save, run: () => table.save() },
    { label: word('page.restore'), Icon: History, run: () => table.restore(), disabled: !table.hasSave },
    { label: word('page.saveToFile'), Icon: Download, run: () => saveToFile(title, table.savedText()) },
    { label: word('page.restoreFromFile'), Icon: FolderOpen, run: () => chooser.current!.click() },
    { label: word('page.newGame'), Icon: RotateCcw, run: () => setOpen('new') },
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
            aria-label={word('page.menu')}
            aria-haspopup="dialog"
            onClick={() => setOpen('menu')}
          >
            <Menu size={18} />
            <span>{word('page.menu')}</span>
          </button>
        }
        welcome={
          turns === 0 &&
          seatLimits(table.world).max > 1 && (
            <button type="button" className={styles.chip} onClick={() => setOpen('new')}>
              <Users size={16} />
              {word('page.choosePlayers')}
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
        <Sheet title={word('page.menu')} onClose={close}>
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
            <legend className={styles.legend}>{word('page.colours')}</legend>
            {Object.entries(THEMES).map(([each, label]) => (
              <button
                key={each}
                type="button"
                className={styles.chip}
                aria-pressed={each === theme}
                onClick={() => setTheme(each)}
              >
                {word(label)}
              </button>
            ))}
          </fieldset>
        </Sheet>
      )}
      {open === 'new' && <NewGame table={table} onClose={close} />}
    </>
  );
}
