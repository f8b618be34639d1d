import { useDocument } from '../document/document.ts';
import { mirrorIn, mirrorOf } from './mirrors.ts';
import { type CodeEditor, monaco } from './monaco.ts';
import { shownPath, useSourceView } from './source-view.ts';

/** For each file that was left: marks at the top of the view and at the selection. Marks move with later edits. */
const bookmarks = new WeakMap<monaco.editor.ITextModel, string[]>();

function leave(editor: CodeEditor): void {
  const model = editor.getModel();
  if (!model) return;
  const ranges = [
    editor.getVisibleRanges()[0]?.collapseToStart() ?? new monaco.Range(1, 1, 1, 1),
    editor.getSelection()!,
  ];
  const options = { stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges };
  const marks = ranges.map((range) => ({ range, options }));
  bookmarks.set(model, model.deltaDecorations(bookmarks.get(model) ?? [], marks));
}

function enter(editor: CodeEditor, model: monaco.editor.ITextModel | null): void {
  const hadFocus = editor.hasTextFocus();
  editor.setModel(model);
  const [top, selection] = (model && bookmarks.get(model))?.map((id) => model!.getDecorationRange(id)) ?? [];
  if (selection) editor.setSelection(selection);
  if (top && top.startLineNumber > 1)
    editor.setScrollTop(editor.getTopForPosition(top.startLineNumber, top.startColumn));
  if (hadFocus) editor.focus();
}

/** Keeps the chosen tab's file in the editor. */
export function switchFiles(editor: CodeEditor): monaco.IDisposable[] {
  let settings = '';
  const update = (): void => {
    const path = shownPath();
    const refusal = path === undefined ? undefined : useDocument.getState().files.get(path)?.refusal;
    const { wrap } = useSourceView.getState();
    if (settings !== `${path} ${wrap} ${refusal?.code}`) {
      settings = `${path} ${wrap} ${refusal?.code}`;
      editor.updateOptions({
        ariaLabel: `YAML of ${path}. Press F6 to leave.`,
        readOnly: refusal !== undefined,
        wordWrap: wrap ? 'on' : 'off',
      });
    }
    if (path === mirrorIn(editor)?.path) return;
    leave(editor);
    enter(editor, path === undefined ? null : mirrorOf(path).model);
  };
  update();
  return [
    { dispose: useSourceView.subscribe(update) },
    // After the mirrors have heard of the change.
    { dispose: useDocument.subscribe(() => queueMicrotask(update)) },
  ];
}
