import { StandaloneServices } from 'monaco-editor/esm/vs/editor/standalone/browser/standaloneServices.js';
import { IStorageService } from 'monaco-editor/esm/vs/platform/storage/common/storage.js';
import type { Suggestion } from '../../../../shared/language/completion.ts';
import { session } from '../../session/session.ts';
import { LANGUAGE } from './colours.ts';
import { mirrorAt } from './mirrors.ts';
import { monaco } from './monaco.ts';

const { CompletionItemKind: Icon, CompletionItemInsertTextRule: Insert } = monaco.languages;

/** Asked for as if by typing, so that nothing in the list counts as picked. */
export const SUGGEST_MORE = { id: 'editor.action.triggerSuggest', title: 'Suggest', arguments: [{ auto: true }] };

const ICONS: Partial<Record<Suggestion['sort'], monaco.languages.CompletionItemKind>> = {
  key: Icon.Property,
  word: Icon.EnumMember,
  condition: Icon.Operator,
  effect: Icon.Event,
};

const escaped = (text: string): string => text.replace(/[$}\\]/g, '\\$&');

function itemOf(suggestion: Suggestion, position: number, range: monaco.IRange): monaco.languages.CompletionItem {
  const { label, sort, detail, description, insert = label, closing = '', leadsOn } = suggestion;
  return {
    label: { label, description: detail },
    kind: ICONS[sort] ?? Icon.Reference,
    documentation: description,
    sortText: String(position).padStart(4, '0'),
    insertText: `${escaped(insert)}$0${escaped(closing)}`,
    insertTextRules: Insert.InsertAsSnippet | Insert.KeepWhitespace,
    command: leadsOn ? SUGGEST_MORE : undefined,
    range,
  };
}

async function suggest(
  model: monaco.editor.ITextModel,
  position: monaco.Position,
  { triggerCharacter }: monaco.languages.CompletionContext,
): Promise<monaco.languages.CompletionList | undefined> {
  const { lineNumber, column } = position;
  const line = model.getLineContent(lineNumber);
  // Indenting asks for nothing.
  if (triggerCharacter === ' ' && !/\S $/.test(line.slice(0, column - 1))) return undefined;
  const mirror = mirrorAt(model.uri);
  const offset = mirror.offsetAt(position);
  const found = await session.world.ask('completionAt', mirror.path, offset).catch(() => undefined);
  if (!found) return undefined;
  // Typing may have gone on meanwhile. Monaco allows for that, given the range as it was.
  const range = new monaco.Range(lineNumber, column + found.start - offset, lineNumber, column + found.end - offset);
  return {
    incomplete: found.partial,
    suggestions: found.suggestions.map((suggestion, i) => itemOf(suggestion, i, range)),
  };
}

export function registerSuggestions(): void {
  monaco.languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: [' ', '[', '{', '<', ':'],
    provideCompletionItems: suggest,
  });
  // Monaco has no option for showing a suggestion's description, only this remembered switch.
  StandaloneServices.get(IStorageService).store('expandSuggestionDocs', true, 0, 0);
}
