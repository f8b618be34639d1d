import { EyeOff, SpellCheck } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { kindWord } from '../../../shared/format/kinds.ts';
import { conditionOf, headingOf, placeOf } from '../../../shared/script/context.ts';
import { regionOf, type Script, type Section } from '../../../shared/script/script.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import type { EntryText } from '../../../shared/shapes/texts-in.ts';
import { KindIcon } from '../../ui/kind-icon.tsx';
import { session } from '../session/session.ts';
import styles from './boxes/script.module.css';
import { TextBox } from './boxes/text-box.tsx';
import { isUnshown, type Row } from './rows.ts';
import { Translated } from './translation/translated.tsx';
import { MESSAGES, type Translation } from './translation/translation.ts';
import { spelledWords } from './use-misspelt.ts';

/** The origin of what the Script view selects. */
export const ORIGIN = 'script';

/** What all rows are drawn from. */
export interface Reading {
  script: Script;
  /** The world's own. */
  language: string;
  translation: Translation | undefined;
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

/** The text as it is this instant, which the script may not have caught up with. Undefined for an id that serves as a name. */
function useWritten({ entry }: Section, { path }: EntryText): string | undefined {
  const ahead = session.outbox.use(({ data }) => valueAt(data.get(entry.key), path));
  const stored = session.world.use(({ entries }) => valueAt(entries.get(entry.key)?.data, path));
  return [ahead, stored].find((each) => typeof each === 'string');
}

function titleOf({ entry }: Section, script: Script): string {
  return entry === MESSAGES ? "The game's own messages" : headingOf(entry, script);
}

/** A text, and beside it its translation. */
function Words({ section, text, reading, children }: PassageProps & { children?: ReactNode }): ReactElement {
  const { script, language, translation, misspelt } = reading;
  const { entry } = section;
  const at = { kind: entry.kind, id: entry.id, path: text.path };
  const written = useWritten(section, text);
  const unknown = misspelt ? [...new Set(spelledWords(written ?? '').filter((word) => misspelt.has(word)))] : [];
  const label = `${titleOf(section, script)}, ${placeOf(entry, text.path, script.nameOf)}`;
  const onFocus = (): void => {
    reading.keep(text.key);
    if (entry !== MESSAGES) session.selection.reveal(at, ORIGIN);
  };
  // The words that players type have rules to keep, which the inspector knows.
  const isEditable = written !== undefined && ['prose', 'label', 'plain'].includes(text.sort);
  return (
    <>
      <div className={styles.words}>
        {children}
        {isEditable ? (
          <TextBox
            label={label}
            column="source"
            stored={written}
            sort={text.sort}
            lang={language}
            write={(value, merge) =>
              session.outbox.send(at.kind, at.id, 'Edit text', [{ do: 'set', at, value }], merge)
            }
            onFocus={onFocus}
          />
        ) : (
          <p dir="auto" className={styles.fixed}>
            {text.text}
          </p>
        )}
        {unknown.length > 0 && (
          <p className={styles.remark} data-tone="danger">
            <SpellCheck aria-hidden size={12} /> {unknown.join(', ')}
          </p>
        )}
      </div>
      {translation && (
        <Translated translation={translation} section={section} unit={text} label={label} onFocus={onFocus} />
      )}
    </>
  );
}

function Margin({ row: { section, text }, reading, children }: RowProps & { children: ReactNode }): ReactElement {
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

interface RowProps {
  row: Row;
  reading: Reading;
}

function Heading({ row, reading }: RowProps): ReactElement {
  const { section, text } = row;
  const { entry, room } = section;
  const { script } = reading;
  const where = room === entry ? regionOf(section) : room && `in ${script.nameOf('room', room.id)}`;
  const isMajor = room ? room === entry : ['game', 'scene', 'quest', 'ending'].includes(entry.kind);
  return (
    <div className={styles.heading} data-major={isMajor}>
      <Margin row={row} reading={reading}>
        <span className={styles.place}>
          <KindIcon kind={entry.kind} size={12} /> {kindWord(entry.kind)}
          {where && <i> · {where}</i>}
        </span>
      </Margin>
      {text ? (
        <Words section={section} text={text} reading={reading} />
      ) : (
        <div className={styles.words}>
          <h2 dir="auto" className={styles.fixed}>
            {entry.kind === 'game' ? titleOf(section, script) : script.nameOf(entry.kind, entry.id)}
          </h2>
        </div>
      )}
    </div>
  );
}

function Passage({ row, reading }: RowProps): ReactElement {
  const [{ section }, text, { script }] = [row, row.text!, reading];
  const { entry } = section;
  const place = entry === MESSAGES ? text.path[0] : placeOf(entry, text.path, script.nameOf);
  const condition = conditionOf(entry, text.path, script.nameOf);
  const isPrompt = text.path.includes('prompt');
  const speaker = !isPrompt && entry.kind === 'scene' && script.speakerOf(entry, text);
  return (
    <div className={styles.passage} data-prompt={isPrompt} data-spoken={!!speaker}>
      <Margin row={row} reading={reading}>
        <span className={styles.place} title={[text.key, condition].filter(Boolean).join('\n')}>
          {isPrompt ? String(place).replace(' › prompt', '') : place}
          {condition && <i> · {condition}</i>}
        </span>
      </Margin>
      <Words section={section} text={text} reading={reading}>
        {speaker && <b dir="auto">{speaker}</b>}
      </Words>
    </div>
  );
}

export const ScriptRow = memo(
  (props: RowProps): ReactElement => (props.row.isHeading ? <Heading {...props} /> : <Passage {...props} />),
);
