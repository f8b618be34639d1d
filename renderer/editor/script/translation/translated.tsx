import { CircleX, History } from 'lucide-react';
import type { ReactElement } from 'react';
import { languageName } from '../../../../shared/format/language-tags.ts';
import { DEFAULT_LANGUAGE } from '../../../../shared/messages/language.ts';
import type { Section } from '../../../../shared/script/script.ts';
import type { EntryText } from '../../../../shared/shapes/texts-in.ts';
import { adviceFor } from '../../../../shared/translation/update.ts';
import { Button } from '../../../ui/button.tsx';
import { Difference } from '../boxes/difference.tsx';
import styles from '../boxes/script.module.css';
import { TextBox } from '../boxes/text-box.tsx';
import type { Translation } from './translation.ts';

interface TranslatedProps {
  translation: Translation;
  section: Section;
  unit: EntryText;
  /** That of the source's box. */
  label: string;
  onFocus(): void;
}

export function Translated({ translation, section, unit, label, onFocus }: TranslatedProps): ReactElement {
  const { tag } = translation.use(({ locale }) => locale);
  const typed = translation.use((state) => (state.typed?.unit.key === unit.key ? state.typed.text : undefined));
  const { state, entry, fault } = translation.matchOf(section, unit);
  const stored = typed ?? entry?.translation ?? '';
  const was = entry?.earlierSource ?? entry?.source ?? unit.text;
  const advice = adviceFor(unit, translation.language);
  const confirm = (): void => {
    translation.type({ section, unit, text: stored, merge: undefined });
    translation.flush();
  };
  return (
    <div className={styles.words} data-state={typed ? undefined : state}>
      <TextBox
        label={`${label}, in ${languageName(tag, DEFAULT_LANGUAGE)}`}
        column="translation"
        stored={stored}
        sort={unit.sort}
        lang={tag}
        dir={translation.language.direction}
        placeholder="Missing"
        write={(text, merge) => text !== stored && translation.type({ section, unit, text, merge })}
        onFocus={onFocus}
      />
      {state === 'stale' && (
        <>
          <p className={styles.remark}>
            <History aria-hidden size={12} />
            {was === unit.text ? 'Stale: it needs checking.' : 'Stale: its source has changed.'}
            <Button size="small" onClick={confirm}>
              Still Right
            </Button>
          </p>
          {was !== unit.text && <Difference from={was} to={unit.text} isExcerpt className={styles.change} />}
        </>
      )}
      {fault && (
        <p className={styles.remark} data-tone="danger">
          <CircleX aria-hidden size={12} /> {fault}
        </p>
      )}
      {advice && (
        <p className={styles.remark} data-tone="advice">
          {advice}
        </p>
      )}
    </div>
  );
}
