import { Plus, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { shortened } from '../../../../shared/common/wording.ts';
import type { Path } from '../../../../shared/format/kinds.ts';
import { allStockMessages, messageFault } from '../../../../shared/load/read/check-message.ts';
import { DEFAULT_LANGUAGE, stockMessagesIn } from '../../../../shared/messages/language.ts';
import { valueAt } from '../../../../shared/shapes/shape.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextArea } from '../../../ui/inputs.tsx';
import { bestMatches, type Pick, Picker } from '../../../ui/picker.tsx';
import { toast } from '../../../ui/toast.tsx';
import styles from '../form/fields.module.css';
import { type ControlProps, focusSoon, pathMark, setting, useForm } from '../form/form.ts';
import ruleStyles from '../form/rules.module.css';
import { useTyping } from '../form/use-typing.ts';

const LONGEST_PICK = 60;

function Message({ path, fresh, onRemove }: { path: Path; fresh: boolean; onRemove(): void }): ReactElement {
  const form = useForm();
  const id = path.at(-1) as string;
  const typing = useTyping({
    value: String(valueAt(form.data, path)),
    // The loader leaves out a message that it can't read, and the box would go with it.
    asTyped: (text) => (text.trim() === '' || messageFault(id, text) ? undefined : text.trimEnd()),
    commit(text, merge, isFinal) {
      if (!isFinal) form.change('Change message', [setting(form, path, text)], merge);
      else if (text.trim() === '') onRemove();
      else toast(messageFault(id, text)!.message, { tone: 'warning' });
    },
  });
  const fault = typing.value.trim() === '' ? undefined : messageFault(id, typing.value);
  return (
    <li {...pathMark(path)}>
      <div className={styles.line}>
        <code className={styles.grow}>{id}</code>
        <IconButton label={`Remove ${id}`} size="small" icon={X} onClick={onRemove} />
      </div>
      <TextArea
        aria-label={id}
        aria-invalid={!!fault}
        spellCheck
        autoFocus={fresh}
        onFocus={({ target }) => fresh && target.select()}
        {...typing}
      />
      {fault && (
        <p className={styles.hint} role="status" data-severity="error">
          {fault.message}
        </p>
      )}
    </li>
  );
}

/** A world's own words for stock messages. One is found by what it says, and starts as that. */
export function MessagesControl({ path, fresh }: ControlProps): ReactElement {
  const form = useForm();
  const ids = Object.keys(valueAt(form.data, path) ?? {});
  const [added, setAdded] = useState<string>();
  const box = useRef<HTMLDivElement>(null);
  const picksFor = (search: string): Pick[] => {
    const stock = { ...allStockMessages(), ...stockMessagesIn(String(form.data.language ?? DEFAULT_LANGUAGE)) };
    const free = Object.entries(stock).flatMap(([id, text]) =>
      typeof text === 'string' && !ids.includes(id) ? { id, text } : [],
    );
    return bestMatches(free, search, ({ id, text }) => [id, text]).map(({ id, text }) => ({
      label: shortened(text, LONGEST_PICK),
      hint: id,
      run() {
        setAdded(id);
        form.change('Add message', [setting(form, [...path, id], text)]);
      },
    }));
  };
  const remove = (id: string): void => {
    focusSoon(box.current, ':scope > div > button');
    form.change('Remove message', [setting(form, ids.length > 1 ? [...path, id] : path, undefined)]);
  };
  return (
    <div ref={box}>
      <ul className={ruleStyles.rules} onBlur={() => setAdded(undefined)}>
        {ids.map((id) => (
          <Message key={id} path={[...path, id]} fresh={id === added} onRemove={() => remove(id)} />
        ))}
      </ul>
      <div className={styles.addRow}>
        <Picker label="Find a stock message by its words" picksFor={picksFor} startsOpen={fresh}>
          <Button size="small" variant="ghost" icon={Plus}>
            Add message
          </Button>
        </Picker>
      </div>
    </div>
  );
}
