import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { canonicalTag, languageName } from '../../../../shared/format/language-tags.ts';
import { DEFAULT_LANGUAGE, hasStockMessages } from '../../../../shared/messages/language.ts';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { Picker } from '../../../ui/picker.tsx';
import styles from '../form/controls.module.css';
import fieldStyles from '../form/fields.module.css';
import { type ControlProps, useForm, write } from '../form/form.ts';
import { languagesFor } from '../form/language-choices.ts';

/** A language is chosen by its name, and written as its tag. */
export function LanguageControl(props: ControlProps): ReactElement {
  const form = useForm();
  const written = String(valueAt(form.data, props.path) ?? DEFAULT_LANGUAGE);
  const tag = canonicalTag(written);
  const name = tag ? languageName(tag, DEFAULT_LANGUAGE) : written;
  return (
    <>
      <Picker
        label="Find a language by name or tag"
        picksFor={(search) =>
          languagesFor(search).map((each) => ({
            label: languageName(each, DEFAULT_LANGUAGE),
            hint: each,
            run: () => write(form, props, each === DEFAULT_LANGUAGE ? undefined : each),
          }))
        }
      >
        <button type="button" className={styles.token} aria-label={`${props.label}: ${name}`} data-faulty={!tag}>
          <span>{name}</span>
          <ChevronDown size={12} />
        </button>
      </Picker>
      {tag && !hasStockMessages(tag) && (
        <p className={fieldStyles.hint}>The game's own messages and verbs stay in English until you give it yours.</p>
      )}
    </>
  );
}
