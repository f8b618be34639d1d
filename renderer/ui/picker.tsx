import { Command } from 'cmdk';
import { Popover } from 'radix-ui';
import { type ReactElement, useRef, useState } from 'react';
import { drawIcon, type Icon } from './icon.tsx';
import styles from './picker.module.css';

export interface Pick {
  label: string;
  hint?: string;
  icon?: Icon;
  disabled?: boolean;
  run(): void;
}

interface PickerProps {
  /** Names the search box. */
  label: string;
  /** What fits the search, best first. */
  picksFor(search: string): Pick[];
  startsOpen?: boolean;
  /** The button that opens it. */
  children: ReactElement;
}

const MOST_SHOWN = 50;

function Picks({
  label,
  picksFor,
  onPick,
}: Omit<PickerProps, 'children'> & { onPick(pick: Pick): void }): ReactElement {
  const [search, setSearch] = useState('');
  const picks = picksFor(search.trim());
  return (
    <Command label={label} shouldFilter={false} loop>
      <Command.Input
        className={styles.search}
        placeholder={label}
        value={search}
        onValueChange={setSearch}
        data-undo="own"
      />
      <Command.List className={styles.list} label="Matches">
        {picks.map((pick, i) => (
          <Command.Item
            key={`${search} ${String(i)}`}
            value={`${search} ${i}`}
            className={styles.pick}
            disabled={pick.disabled}
            onSelect={() => onPick(pick)}
          >
            {drawIcon(pick.icon)}
            <span>{pick.label}</span>
            {pick.hint && <small>{pick.hint}</small>}
          </Command.Item>
        ))}
      </Command.List>
      {picks.length === 0 && (
        <p className={styles.note}>{search ? 'Nothing matches.' : 'There are none yet. Type an id to create one.'}</p>
      )}
      {picks.length >= MOST_SHOWN && <p className={styles.note}>Type to find more.</p>}
    </Command>
  );
}

/** A list to search and pick from, under a button. */
export function Picker({ children, startsOpen = false, ...props }: PickerProps): ReactElement {
  const [open, setOpen] = useState(startsOpen);
  const button = useRef<HTMLButtonElement>(null);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild ref={button}>
        {children}
      </Popover.Trigger>
      {open && (
        <Popover.Portal>
          <Popover.Content
            className={styles.picker}
            aria-label={props.label}
            align="start"
            sideOffset={4}
            collisionPadding={8}
            onEscapeKeyDown={() => button.current?.focus()}
            // The focus is given back before a pick runs, so that what follows can take it.
            onCloseAutoFocus={(event) => event.preventDefault()}
          >
            <Picks
              {...props}
              onPick={(pick) => {
                setOpen(false);
                button.current?.focus();
                pick.run();
              }}
            />
          </Popover.Content>
        </Popover.Portal>
      )}
    </Popover.Root>
  );
}

/** The best few of many, by how a search matches their words: whole, at the start, anywhere. */
export function bestMatches<T>(all: Iterable<T>, search: string, wordsOf: (each: T) => string[]): T[] {
  const wanted = search.normalize('NFC').toLowerCase();
  const parts = wanted.split(/\s+/);
  const ranks: T[][] = [[], [], [], []];
  for (const each of all) {
    const typed = wordsOf(each);
    const words = typed.map((word) => word.toLowerCase());
    const rank = [
      typed[0] === search,
      words.includes(wanted),
      words.some((word) => word.startsWith(wanted)),
      parts.every((part) => words.some((word) => word.includes(part))),
    ].indexOf(true);
    if (rank >= 0 && ranks[rank]!.length < MOST_SHOWN) ranks[rank]!.push(each);
    if (wanted === '' && ranks[2]!.length === MOST_SHOWN) break;
  }
  return ranks.flat().slice(0, MOST_SHOWN);
}
