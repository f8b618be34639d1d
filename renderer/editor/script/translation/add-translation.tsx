import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { canonicalTag, languageName, notATag } from '../../../../shared/format/language-tags.ts';
import { DEFAULT_LANGUAGE, hasStockMessages } from '../../../../shared/messages/language.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, oneAtATime, showDialog } from '../../../ui/dialog.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import { session } from '../../session/session.ts';
import { showPane } from '../../window/panes.ts';
import { besideScript, fileOfLanguage, ownLanguageOf, writeLocale } from './languages.ts';

function verdictOn(typed: string): { tag?: string; words: string } {
  const tag = canonicalTag(typed);
  if (!tag) return { words: typed.length > 1 ? notATag(typed) : 'Such as fr, ja or pt-BR.' };
  const name = languageName(tag, DEFAULT_LANGUAGE);
  if (tag === ownLanguageOf(session.world.state)) return { words: `The world is written in ${name}.` };
  if (fileOfLanguage(tag)) return { words: `The world has ${name} already.` };
  const stock = hasStockMessages(tag) ? 'come translated' : 'will need translating too';
  return { tag, words: `${name}. The game's own messages and verbs ${stock}.` };
}

function LanguageDialog({ close }: { close(tag: string | null): void }): ReactElement {
  const [typed, setTyped] = useState('');
  const id = useId();
  const { tag, words } = verdictOn(typed.trim());
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (tag) close(tag);
  };
  return (
    <Dialog
      title="Add a translation"
      description="Type its language's tag."
      onClose={() => close(null)}
      actions={
        <>
          <Button onClick={() => close(null)}>Cancel</Button>
          <Button type="submit" form={id} variant="primary" disabled={!tag}>
            Add
          </Button>
        </>
      }
    >
      <form id={id} onSubmit={submit}>
        <TextInput
          aria-label="Language tag"
          data-autofocus
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <p role="status">{words}</p>
      </form>
    </Dialog>
  );
}

export const addTranslation = oneAtATime(async (): Promise<void> => {
  const tag = await showDialog<string | null>((close) => <LanguageDialog close={close} />);
  if (!tag || !(await writeLocale(tag, 'Add translation'))) return;
  besideScript.set({ path: fileOfLanguage(tag) });
  showPane('script');
});
