import type { Rule } from '../../../../shared/format/fields.ts';
import type { SourceFile } from '../../../../shared/format/source-file.ts';
import { type LocaleFile, parseLocale } from '../../../../shared/load/locales/read-locale.ts';
import { Declarations } from '../../../../shared/load/read/check-expression.ts';
import { hasStockMessages, type Language, languageOf } from '../../../../shared/messages/language.ts';
import type { ScriptEntry } from '../../../../shared/script/reading-order.ts';
import { Script, type Section } from '../../../../shared/script/script.ts';
import type { EntryText } from '../../../../shared/shapes/texts-in.ts';
import { type Match, matchesFor } from '../../../../shared/translation/matching.ts';
import { type Unit, unitsIn } from '../../../../shared/translation/units.ts';
import { spliceForTranslation } from '../../../../shared/translation/update.ts';
import { session } from '../../session/session.ts';
import { allOf, Store } from '../../window/store.ts';
import { languageOfFile } from './languages.ts';

/** Reading a large file again takes longer than a keystroke may. */
const PAUSE_MS = 300;

/** The stock messages stand at the script's end, as if they were one more entry. */
export const MESSAGES: ScriptEntry = { key: 'game:messages', kind: 'game', id: 'messages', data: {}, refs: [] };

interface Typed {
  section: Section;
  unit: EntryText;
  text: string;
  merge: string | undefined;
}

interface TranslationState {
  locale: LocaleFile;
  messages: readonly (Unit & { isOwn: boolean })[];
  /** What is still to be written. */
  typed?: Typed;
}

const knownUnits = new WeakMap<Rule, EntryText[]>();

function unitsOf({ kind, data }: ScriptEntry): EntryText[] {
  // The script leaves out the speakers that are NPCs.
  if (!knownUnits.has(data)) knownUnits.set(data, unitsIn(kind, data, () => false) as EntryText[]);
  return knownUnits.get(data)!;
}

function read(file: SourceFile, earlier?: LocaleFile): LocaleFile {
  const declared = new Declarations(session.world.state.entries.get('game:game')?.data ?? {});
  return parseLocale(file, languageOfFile(file.path)!, declared, earlier);
}

/** One language's file, while it stands beside the script. */
export class Translation extends Store<TranslationState> {
  readonly language: Language;
  private matches = new WeakMap<readonly EntryText[], Match[]>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly path: string) {
    super({ locale: read(session.document.state.files.get(path)!), messages: [] });
    this.language = languageOf({ language: this.state.locale.tag });
  }

  /** Gives a function that stops following. */
  follow(): () => void {
    const gameChanged = (): void => {
      this.readAgain();
      session.world.ask('messageUnits').then(
        (messages) => this.set({ messages }),
        () => {},
      );
    };
    gameChanged();
    return allOf(
      () => this.flush(),
      session.document.editsWanted.listen(() => this.flush()),
      session.document.subscribe(
        ({ files }) => files.get(this.path)?.text !== this.state.locale.text && this.readAgain(),
      ),
      session.world.subscribe((now, before) => {
        if (now.entries.get('game:game') !== before.entries.get('game:game') || now.parts !== before.parts)
          gameChanged();
      }),
    );
  }

  /** The script with all that its file lists. Of a language that has stock messages, only the world's own and the revised. */
  listed(script: Script): Script {
    const { locale, messages } = this.state;
    const listed = new Script(script.entries.values(), unitsOf);
    const texts = messages.filter(
      (unit) => unit.isOwn || !hasStockMessages(locale.tag) || matchesFor(locale, [unit])[0]!.entry,
    );
    if (texts.length > 0) listed.sections.push({ entry: MESSAGES, texts: texts as Unit[] as EntryText[] });
    return listed;
  }

  matchOf({ entry, texts }: Section, unit: EntryText): Match {
    const { locale } = this.state;
    if (entry === MESSAGES) return matchesFor(locale, [unit])[0]!;
    if (!this.matches.has(texts)) this.matches.set(texts, matchesFor(locale, texts));
    return this.matches.get(texts)![texts.indexOf(unit)]!;
  }

  /** It is shown at once, and written after a pause. */
  type(typed: Typed): void {
    if (this.state.typed?.unit.key !== typed.unit.key) this.flush();
    this.set({ typed });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    const { typed, locale } = this.state;
    if (!typed) return;
    const { section, unit, text, merge } = typed;
    if (session.document.state.files.has(this.path)) {
      const splices = [spliceForTranslation(locale, unit, this.matchOf(section, unit), text)];
      session.document.changeFiles([{ path: this.path, splices }], {
        label: 'Edit translation',
        origin: 'script',
        merge,
      });
    }
    this.readAgain();
    this.set({ typed: undefined });
  }

  private readAgain(): void {
    const file = session.document.state.files.get(this.path);
    const locale = file && read(file, this.state.locale);
    if (!locale || locale === this.state.locale) return;
    this.matches = new WeakMap();
    this.set({ locale });
  }
}
