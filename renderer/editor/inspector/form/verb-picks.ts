import { Plus } from 'lucide-react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import { freshId, idFromWords } from '../../../../shared/edits/fresh-id.ts';
import { newVerbData } from '../../../../shared/edits/new-entry.ts';
import { isOpenAction } from '../../../../shared/format/nouns.ts';
import { languageOf } from '../../../../shared/messages/language.ts';
import { builtInVerbs } from '../../../../shared/rules/verbs/table.ts';
import { roleOf } from '../../../../shared/rules/verbs/verb.ts';
import { bestMatches, type Pick } from '../../../ui/picker.tsx';
import type { EntryView } from '../../document/world.ts';
import { session } from '../../session/session.ts';
import type { Form } from './form.ts';

/** @param also Must be made together with the choice. */
type Choose = (name: string, also?: Edit[]) => void;

/** What may be picked, and the words that find it besides its name. */
interface Option {
  name: string;
  hint: string;
  words?: string[];
}

function actions(): EntryView[] {
  return [...session.world.state.entries.values()].filter(({ kind }) => kind === 'action');
}

function picksAmong(options: Option[], search: string, choose: Choose, taken: readonly string[]): Pick[] {
  const free = options.filter(
    ({ name }, i) => !taken.includes(name) && options.findIndex((other) => other.name === name) === i,
  );
  return bestMatches(free, search, ({ name, words = [] }) => [name, ...words]).map(({ name, hint }) => ({
    label: name,
    hint,
    run: () => choose(name),
  }));
}

/** What an `instead` rule may be for. */
export function commandPicks({ data }: Form, search: string, choose: Choose, taken: readonly string[]): Pick[] {
  const options = [
    ...builtInVerbs(session.world.facts.format).names.map((name) => ({ name, hint: 'verb' })),
    ...Object.keys(data.exits ?? {}).map((exit) => ({ name: /^go\s/i.test(exit) ? exit : `go ${exit}`, hint: 'exit' })),
    ...actions().map(({ id }) => ({ name: id, hint: 'action' })),
  ];
  return picksAmong(options, search, choose, taken);
}

function verbCreation(words: string, choose: Choose): Pick {
  const id = freshId(idFromWords(words), (each) => session.entries.exists('action', each));
  const phrases = [`${words} <any thing>`, `${words} <any thing> with <any thing>`];
  const language = languageOf(session.world.state.entries.get('game:game')?.data ?? {});
  return {
    label: `Create verb ${id}`,
    hint: phrases[0],
    icon: Plus,
    run: () => choose(id, [{ do: 'add', kind: 'action', data: newVerbData(id, phrases, language) }]),
  };
}

/** The verbs that an answer may be for, found by their synonyms too, and a new one made from what is typed. */
export function verbPicks({ kind }: Form, search: string, choose: Choose, taken: readonly string[]): Pick[] {
  const words = search.toLowerCase().replace(/\s+/g, ' ');
  const table = builtInVerbs(session.world.facts.format);
  const meant = table.called(words);
  const options: Option[] = [
    ...table.rows
      .filter((verb) => kind === 'room' || roleOf(verb))
      .map(({ name }) =>
        name === meant?.name && name !== words
          ? { name, hint: `also "${words}"`, words: [words] }
          : { name, hint: 'verb' },
      ),
    ...actions()
      .filter(({ data }) => isOpenAction(data))
      .map(({ id, data }) => ({
        name: id,
        hint: 'your verb',
        words: (data.phrases as string[]).map((phrase) => phrase.replace(/\s*<.*/, '').toLowerCase()),
      })),
  ];
  const isKnown = options.some((option) => [option.name, ...(option.words ?? [])].includes(words));
  const isNew = !isKnown && /^\p{L}[\p{L}\p{M}' -]*$/u.test(words);
  return [...picksAmong(options, search, choose, taken), ...(isNew ? [verbCreation(words, choose)] : [])];
}
