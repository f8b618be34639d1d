import { Download, FolderOpen, History, Menu, MessageSquareText, RotateCcw, Save, Users } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { seatLimits } from '../../../shared/engine/roster.ts';
import { languageName } from '../../../shared/format/language-tags.ts';
import { word } from '../../../shared/messages/word.ts';
import { Sheet } from '../controls/sheet.tsx';
import { Player } from '../player.tsx';
import styles from '../screen.module.css';
import type { LanguageMenu } from './languages.ts';
import type { LocalSession } from './local-session.ts';
import { useMinutes } from './minutes.ts';
import { NewGame } from './new-game.tsx';
import { ReportSheet } from './report-sheet.tsx';
import { saveToFile } from './save-to-file.ts';
import type { Shelf } from './shelf.ts';

const LARGEST_SAVE = 16 * 2 ** 20;
/** By the names under which browsers keep the choice. */
const THEMES = { Automatic: 'page.theme.automatic', Light: 'page.theme.light', Dark: 'page.theme.dark' } as const;

async function restoreFile(session: LocalSession, file: File): Promise<void> {
  if (file.size > LARGEST_SAVE) return session.announce(word('page.fileTooLarge', { file: file.name }));
  await file.text().then(
    (text) => session.restore(text, file.name),
    () => session.announce(word('page.fileUnreadable', { file: file.name })),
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
export function LocalGame({
  session,
  shelf,
  languages,
}: {
  session: LocalSession;
  shelf: Shelf;
  languages: LanguageMenu;
}): ReactElement {
  const { title, turns, game, isOver } = useSyncExternalStore(session.subscribe, session.view);
  const [open, setOpen] = useState<'menu' | 'new' | 'report' | null>(null);
  const [theme, setTheme] = useShelved(shelf, 'theme', 'Automatic');
  const [sound, setSound] = useShelved(shelf, 'sound', 'on');
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => session.begin(), [session]);
  useMinutes(session.hasClock && turns > 0 && !isOver, game, () => session.tick());
  useEffect(() => {
    document.documentElement.dataset.theme = theme.toLowerCase();
  }, [theme]);

  const close = (): void => setOpen(null);
  const choices = [
    { label: word('page.save'), Icon: Save, run: () => session.save() },
    { label: word('page.restore'), Icon: History, run: () => session.restore(), disabled: !session.hasSave },
    { label: word('page.saveToFile'), Icon: Download, run: () => saveToFile(title, '.save.json', session.savedText()) },
    { label: word('page.restoreFromFile'), Icon: FolderOpen, run: () => chooser.current!.click() },
    { label: word('page.newGame'), Icon: RotateCcw, run: () => setOpen('new') },
    { label: word('report.menu'), Icon: MessageSquareText, run: () => setOpen('report') },
  ];
  return (
    <>
      <Player
        session={session}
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
          seatLimits(session.world).max > 1 && (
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
          if (file) void restoreFile(session, file);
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
          {languages.tags.length > 1 && (
            <fieldset className={styles.chips}>
              <legend className={styles.legend}>{word('page.language')}</legend>
              {languages.tags.map((tag) => (
                <button
                  key={tag}
                  type="button"
                  lang={tag}
                  className={styles.chip}
                  aria-pressed={tag === languages.current}
                  onClick={() => tag !== languages.current && languages.choose(tag)}
                >
                  {languageName(tag)}
                </button>
              ))}
            </fieldset>
          )}
        </Sheet>
      )}
      {open === 'new' && <NewGame session={session} onClose={close} />}
      {open === 'report' && <ReportSheet session={session} onClose={close} />}
    </>
  );
}
