import {
  indentAfterEnter,
  indentAsTyped,
  indentOfDash,
  indentOfKey,
  indentOfNewEntry,
  type LinesAbove,
  openBrackets,
} from '../../../../shared/language/indentation.ts';
import { LANGUAGE } from './colours.ts';
import { type CodeEditor, monaco } from './monaco.ts';
import { SUGGEST_MORE } from './suggestions.ts';

const { KeyCode } = monaco;
const PAIRS = [
  { open: '[', close: ']' },
  { open: '{', close: '}' },
];

export function registerTypingRules(): void {
  monaco.languages.setLanguageConfiguration(LANGUAGE, {
    comments: { lineComment: '#' },
    wordPattern: /[\p{L}\p{M}\p{N}_][\p{L}\p{M}\p{N}_.-]*/gu,
    // Quotes and parentheses are mostly prose here, where a second one is never wanted.
    autoClosingPairs: PAIRS,
    autoCloseBefore: ' ,]}\t\n',
    surroundingPairs: [...PAIRS, { open: '"', close: '"' }],
  });
  monaco.editor.addKeybindingRule({
    keybinding: KeyCode.Tab,
    command: 'focusAndAcceptSuggestion',
    when: 'textInputFocus && suggestWidgetVisible && !suggestWidgetHasFocusedSuggestion',
  });
}

function linesAbove(model: monaco.editor.ITextModel, lineNumber: number): LinesAbove {
  return function* () {
    for (let line = lineNumber - 1; line >= 1; line--) yield model.getLineContent(line);
  };
}

function newLineAt(model: monaco.editor.ITextModel, selection: monaco.Selection): monaco.editor.ISingleEditOperation {
  const { startLineNumber, startColumn, endLineNumber, endColumn } = selection;
  const before = model.getLineContent(startLineNumber).slice(0, startColumn - 1);
  const after = model.getLineContent(endLineNumber).slice(endColumn - 1);
  const indent = indentAfterEnter(before, after, linesAbove(model, startLineNumber));
  const isBlank = before.trim() === '';
  // The line that is left keeps no trailing space, and the text that moves down gains no leading space.
  const from = before.replace(/ +$/, '').length + 1;
  const to = isBlank ? endColumn : endColumn + /^ *(?![ \]}])|/.exec(after)![0].length;
  return { range: new monaco.Range(startLineNumber, from, endLineNumber, to), text: `\n${' '.repeat(indent)}` };
}

function breakLine(editor: CodeEditor): void {
  const model = editor.getModel()!;
  editor.trigger('keyboard', 'hideSuggestWidget', null);
  editor.executeEdits(
    'keyboard',
    editor.getSelections()!.map((selection) => newLineAt(model, selection)),
    (undoes) => undoes.map(({ range }) => monaco.Selection.fromPositions(monaco.Range.getEndPosition(range))),
  );
  editor.revealPosition(editor.getPosition()!, monaco.editor.ScrollType.Immediate);
}

function outdent(editor: CodeEditor, by: number): void {
  if (by <= 0) return;
  const { lineNumber, column } = editor.getPosition()!;
  const cursor = monaco.Selection.fromPositions({ lineNumber, column: column - by });
  editor.trigger('keyboard', 'hideSuggestWidget', null);
  editor.executeEdits('keyboard', [{ range: new monaco.Range(lineNumber, 1, lineNumber, 1 + by), text: '' }], [cursor]);
}

/** What Enter indented a line by, and the spaces typed since. */
interface FreshLine {
  lineNumber: number;
  given: number;
  typed: number;
}

function countIndentOnce(editor: CodeEditor, { lineNumber, given, typed }: FreshLine, first: string): void {
  const model = editor.getModel()!;
  const isStillSo = editor.getPosition()!.equals({ lineNumber, column: given + typed + first.length + 1 });
  if (typed === 0 || !isStillSo || editor.getSelections()!.length > 1) return;
  if (!model.getLineContent(lineNumber).startsWith(' '.repeat(given + typed))) return;
  outdent(editor, given + typed - indentAsTyped(given, typed, first === '-', linesAbove(model, lineNumber)));
}

/** Enter can't know that a list's next entry follows, so the line moves left once its dash shows that. */
function alignDash(editor: CodeEditor, typed: string): void {
  const model = editor.getModel()!;
  const { lineNumber, column } = editor.getPosition()!;
  const line = model.getLineContent(lineNumber);
  const [, spaces, id] = /^( +)- (id:)?$/.exec(line) ?? [];
  if (!spaces || column <= line.length || !line.endsWith(typed) || editor.getSelections()!.length > 1) return;
  const indent = (id ? indentOfNewEntry : indentOfDash)(spaces.length, linesAbove(model, lineNumber));
  if (indent === spaces.length) return;
  outdent(editor, spaces.length - indent);
  if (!id) editor.trigger('keyboard', SUGGEST_MORE.id, SUGGEST_MORE.arguments[0]);
}

/** Nor can it know that a list is over, until a key's colon shows that. */
function alignKey(editor: CodeEditor, typed: string): void {
  const model = editor.getModel()!;
  const { lineNumber, column } = editor.getPosition()!;
  const line = model.getLineContent(lineNumber);
  const spaces = /^( +)[\w-]+:$/.exec(line)?.[1];
  if (typed !== ':' || !spaces || column <= line.length || editor.getSelections()!.length > 1) return;
  outdent(editor, spaces.length - indentOfKey(spaces.length, linesAbove(model, lineNumber)));
}

/** A suggestion leaves ` }` after the cursor. One who then types that bracket anyway does not want two. */
function dropSecondCloser(editor: CodeEditor, typed: string): void {
  const { lineNumber, column } = editor.getPosition()!;
  const line = editor.getModel()!.getLineContent(lineNumber);
  const [spare] = /^ +[\]}]/.exec(line.slice(column - 1)) ?? [];
  if (!spare?.endsWith(typed) || openBrackets(line) !== -1 || editor.getSelections()!.length > 1) return;
  editor.executeEdits('keyboard', [
    { range: new monaco.Range(lineNumber, column, lineNumber, column + spare.length), text: '' },
  ]);
}

/** Monaco closes a bracket only once the lines above are coloured, which on a busy machine lags behind the typing. */
function colourUpToCursor(editor: CodeEditor, typed: string): void {
  if (!PAIRS.some(({ open }) => open === typed)) return;
  const { tokenization } = editor.getModel() as unknown as { tokenization: { forceTokenization(line: number): void } };
  tokenization.forceTokenization(editor.getPosition()!.lineNumber);
}

export function helpTyping(editor: CodeEditor): monaco.IDisposable[] {
  const { onWillType, onDidType } = editor as CodeEditor & Record<'onWillType' | 'onDidType', monaco.IEvent<string>>;
  let fresh: FreshLine | undefined;
  return [
    editor.addAction({
      id: 'worldwright.newLine',
      label: 'New Line',
      keybindings: [KeyCode.Enter],
      precondition: '!editorReadonly',
      keybindingContext:
        'editorTextFocus && !codeActionMenuVisible && !(suggestWidgetVisible && suggestWidgetHasFocusedSuggestion)',
      run() {
        breakLine(editor);
        const { lineNumber, column } = editor.getPosition()!;
        fresh = { lineNumber, given: column - 1, typed: 0 };
      },
    }),
    onWillType((typed) => colourUpToCursor(editor, typed)),
    onDidType((typed) => {
      if (fresh && typed === ' ') fresh.typed++;
      else {
        if (fresh) countIndentOnce(editor, fresh, typed);
        fresh = undefined;
      }
    }),
    onDidType((typed) => alignDash(editor, typed)),
    onDidType((typed) => alignKey(editor, typed)),
    onDidType((typed) => dropSecondCloser(editor, typed)),
  ];
}
