import { EyeOff, SpellCheck } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { kindWord } from '../../../shared/format/kinds.ts';
import { conditionOf, headingOf, placeOf } from '../../../shared/script/context.ts';
import { regionOf, type Script, type Section } from '../../../shared/script/script.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import type { EntryText } from '../../../shared/shapes/texts-in.ts';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { session } from '../session/session.ts';
import { isUnshown, type Row } from './rows.ts';
import styles from './script.module.css';
import { TextBox } from './text-box.tsx';
import { spelledWords } from './use-misspelt.ts';

/** The origin of what the Script view selects. */
export const ORIGIN = 'script';

/** What all rows are drawn from. */
export interface Reading {
  script: Script;
  shown: ReadonlySet<string> | undefined;
  misspelt: ReadonlySet<string> | undefined;
  /** Keeps a text in view while it is worked on, whatever the filter says. */
  keep(key: string): void;
}

interface PassageProps {
  section: Section;
  text: EntryText;
  reading: Reading;
}

/** The text as it is this instant, which the script may not have caught up with. */
function useWritten({ entry }: Section, { path, text }: EntryText): string {
  const ahead = session.outbox.use(({ data }) => valueAt(data.get(entry.key), path));
  const stored = session.world.use(({ entries }) => valueAt(entries.get(entry.key)?.data, path));
  return [ahead, stored].find((each) => typeof each === 'string') ?? text;
}

function Words({ section, text, reading: { script, misspelt, keep } }: PassageProps): ReactElement {
  const { entry } = section;
  const at = { kind: entry.kind, id: entry.id, path: text.path };
  const written = useWritten(section, text);
  const unknown = misspelt && [...new Set(spelledWords(written).filter((word) => misspelt.has(word)))];
  return (
    <>
      <TextBox
        label={`${headingOf(entry, script)}, ${placeOf(entry, text.path, script.nameOf)}`}
        column="source"
        stored={written}
        sort={text.sort}
        write={(value, merge) => session.outbox.send(at.kind, at.id, 'Edit text', [{ do: 'set', at, value }], merge)}
        onFocus={() => {
          keep(text.key);
          session.selection.reveal(at, ORIGIN);
        }}
      />
      {unknown && unknown.length > 0 && (
        <p className={styles.remark} data-tone="danger">
          <SpellCheck aria-hidden size={12} /> {unknown.join(', ')}
        </p>
      )}
    </>
  );
}

function Margin({
  children,
  ...passage
}: Omit<PassageProps, 'text'> & { text?: EntryText; children: ReactNode }): ReactElement {
  const { section, text, reading } = passage;
  return (
    <div className={styles.margin}>
      {children}
      {text && reading.shown && isUnshown(section, text, reading.shown) && (
        <span className={styles.unshown} role="img" aria-label="No playtest shows it" title="No playtest shows it">
          <EyeOff aria-hidden size={12} />
        </span>
      )}
    </div>
  );
}

function Heading({ row: { section, text }, reading }: { row: Row; reading: Reading }): ReactElement {
  const { entry, room } = section;
  const { script } = reading;
  const where = room === entry ? regionOf(section) : room && `in ${script.nameOf('room', room.id)}`;
  return (
    <div className={styles.heading} data-major={!room || room === entry}>
      <Margin section={section} text={text} reading={reading}>
        <span className={styles.place}>
          <KindIcon kind={entry.kind} size={12} /> {kindWord(entry.kind)}
          {where && <i> · {where}</i>}
        </span>
      </Margin>
      <div className={styles.words}>
        {text ? (
          <Words section={section} text={text} reading={reading} />
        ) : (
          <h2 dir="auto">{entry.kind === 'game' ? headingOf(entry, script) : script.nameOf(entry.kind, entry.id)}</h2>
        )}
      </div>
    </div>
  );
}

function Passage(passage: PassageProps): ReactElement {
  const { section, text, reading } = passage;
  const { script } = reading;
  const condition = conditionOf(section.entry, text.path, script.nameOf);
  const isPrompt = text.path.includes('prompt');
  const speaker = !isPrompt && section.entry.kind === 'scene' && script.speakerOf(section.entry, text);
  return (
    <div className={styles.passage} data-prompt={isPrompt}>
      <Margin {...passage}>
        <span className={styles.place} title={[text.key, condition].filter(Boolean).join('\n')}>
          {placeOf(section.entry, text.path, script.nameOf)}
          {condition && <i> · {condition}</i>}
        </span>
      </Margin>
      <div className={styles.words}>
        {speaker && <b dir="auto">{speaker}</b>}
        <Words {...passage} />
      </div>
    </div>
  );
}

export const ScriptRow = memo(
  ({ row, reading }: { row: Row; reading: Reading }): ReactElement =>
    row.isHeading ? (
      <Heading row={row} reading={reading} />
    ) : (
      <Passage section={row.section} text={row.text!} reading={reading} />
    ),
);
