import { Command as List } from 'cmdk';
import { Check } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { kindWord } from '../../../shared/format/kinds.ts';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { drawIcon } from '../../ui/icon.tsx';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { Kbd } from '../../ui/pane-parts.tsx';
import styles from '../commands/commands.module.css';
import { allCommands, type Command, isEnabled, isOnShow, keysOf, runCommand } from '../commands/commands.ts';
import { keysLabel } from '../commands/keys.ts';
import { bestMatches, searchable } from '../commands/ranking.ts';
import { goToText } from '../entries/go-to-text.ts';
import { placeInWords } from '../entries/place-words.ts';
import { type FoundText, findTexts, type TextSort } from '../search/find-texts.ts';
import { session } from '../session/session.ts';

const MOST_ENTRIES = 40;

type Action = () => unknown;

const TEXT_HEADINGS: Record<TextSort, string> = { topic: 'Topics', choice: 'Choices', prose: 'Text' };

function TextItem({ found, close }: { found: FoundText; close(action: Action): void }): ReactElement {
  const { entry, path, before, words, after } = found;
  const go = (): unknown => goToText({ kind: entry.kind, id: entry.id, path }, 'palette', { words, toEdit: true });
  return (
    <List.Item value={JSON.stringify([entry.key, ...path])} onSelect={() => close(go)}>
      <KindIcon kind={entry.kind} />
      <span className={styles.words}>
        {before}
        <mark>{words}</mark>
        {after}
      </span>{' '}
      <span className={styles.place}>{placeInWords(entry, path)}</span>
    </List.Item>
  );
}

function Palette({
  commands,
  start,
  close,
}: {
  commands: Command[];
  start: string;
  close(action: Action | null): void;
}): ReactElement {
  const [input, setInput] = useState(start);
  const entries = session.world.use((world) => world.entries);
  const entryCandidates = useMemo(
    () =>
      [...entries.values()].map((value) => ({
        value,
        texts: [searchable(value.name), searchable(value.kind === 'game' ? 'world settings' : value.id)],
        family: value.kind,
      })),
    [entries],
  );
  const commandCandidates = useMemo(
    () => commands.map((value) => ({ value, texts: [searchable(value.label)], family: searchable(value.menu ?? '') })),
    [commands],
  );
  const onlyCommands = input.startsWith('>');
  const typed = onlyCommands ? input.slice(1) : input;
  const foundEntries = onlyCommands ? [] : bestMatches(entryCandidates, typed, typed ? MOST_ENTRIES : 6);
  const foundCommands = bestMatches(commandCandidates, typed, commands.length).filter(
    ({ value }) => typed.trim() || isOnShow(value),
  );

  const entryGroup = foundEntries.length > 0 && (
    <List.Group key="entries" heading="Go to">
      {foundEntries.map(({ value: { key, kind, id, name } }) => (
        <List.Item key={key} value={key} onSelect={() => close(() => session.selection.select([key], 'palette'))}>
          <KindIcon kind={kind} />
          <span className={styles.label}>{name}</span>{' '}
          <span className={styles.detail}>
            {kind === 'game' ? 'world settings' : `${kindWord(kind)}${id === name ? '' : ` · ${id}`}`}
          </span>
        </List.Item>
      ))}
    </List.Group>
  );
  const commandGroup = foundCommands.length > 0 && (
    <List.Group key="commands" heading="Commands">
      {foundCommands.map(({ value: command }) => (
        <List.Item key={command.id} value={`>${command.id}`} onSelect={() => close(() => runCommand(command.id))}>
          <span className={styles.icon}>{drawIcon(command.checked?.() ? Check : command.icon)}</span>
          <span className={styles.label}>{command.label}</span> <span className={styles.detail}>{command.menu}</span>
          {command.keys && <Kbd>{keysLabel(keysOf(command)[0]!)}</Kbd>}
        </List.Item>
      ))}
    </List.Group>
  );
  const texts = useMemo(() => findTexts(onlyCommands ? [] : entries.values(), typed), [entries, onlyCommands, typed]);
  const textGroup = (sort: TextSort): ReactNode =>
    texts[sort].length > 0 && (
      <List.Group key={sort} heading={TEXT_HEADINGS[sort]}>
        {texts[sort].map((found) => (
          <TextItem key={`${found.entry.key} ${found.path}`} found={found} close={close} />
        ))}
      </List.Group>
    );
  // Prose comes last: almost any words are somewhere in it.
  const groups = [
    { group: entryGroup, score: foundEntries[0]?.score },
    { group: commandGroup, score: foundCommands[0]?.score },
    { group: textGroup('topic'), score: texts.topic[0]?.score },
    { group: textGroup('choice'), score: texts.choice[0]?.score },
    { group: textGroup('prose'), score: 0 },
  ]
    .filter(({ group }) => group)
    .sort((a, b) => b.score! - a.score!)
    .map(({ group }) => group);
  return (
    <Dialog bare title="Palette" width={640} onClose={() => close(null)}>
      <List
        label="Go to an entry or run a command"
        shouldFilter={false}
        loop
        vimBindings={false}
        className={styles.palette}
      >
        <List.Input
          value={input}
          onValueChange={setInput}
          placeholder="Go to an entry or to words in the world, or run a command"
          onFocus={({ target }) =>
            requestAnimationFrame(() => target.value === start && target.setSelectionRange(start.length, start.length))
          }
        />
        <List.List label="Results">{groups}</List.List>
        {groups.length === 0 && <p role="status">No entry, text or command matches.</p>}
      </List>
    </Dialog>
  );
}

/** @param start `>` lists commands only. */
export async function openPalette(start = ''): Promise<void> {
  // Before the focus moves, as some commands depend on where it is.
  const commands = allCommands().filter((command) => isEnabled(command) && !command.id.startsWith('palette.'));
  const action = await showDialog<Action | null>((close) => (
    <Palette commands={commands} start={start} close={close} />
  ));
  await action?.();
}
