import { session } from '../../session/session.ts';
import { markView } from './keep-view.ts';
import { mirrorIn, mirrorOf } from './mirrors.ts';
import { type CodeEditor, monaco } from './monaco.ts';

/** For each file that was left, what puts its selection and its view back. Both move with later edits. */
type Returns = WeakMap<monaco.editor.ITextModel, () => void>;

function leave(editor: CodeEditor, returns: Returns): void {
  const model = editor.getModel();
  if (!model) return;
  const restoreView = markView(editor);
  const options = { stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges };
  const marks = model.deltaDecorations([], [{ range: editor.getSelection()!, options }]);
  returns.set(model, () => {
    returns.delete(model);
    editor.setSelection(model.getDecorationRange(marks[0]!)!);
    model.deltaDecorations(marks, []);
    restoreView();
  });
}

function enter(editor: CodeEditor, model: monaco.editor.ITextModel | null, returns: Returns): void {
  const hadFocus = editor.hasTextFocus();
  editor.setModel(model);
  if (model) returns.get(model)?.();
  if (hadFocus) editor.focus();
}

/** Keeps the chosen tab's file in the editor. */
export function switchFiles(editor: CodeEditor): monaco.IDisposable[] {
  const returns: Returns = new WeakMap();
  let settings = '';
  const update = (): void => {
    const path = session.sourceView.shownPath();
    const refusal = path === undefined ? undefined : session.document.state.files.get(path)?.refusal;
    const { wrap } = session.sourceView.state;
    if (settings !== `${path} ${wrap} ${refusal?.code}`) {
      settings = `${path} ${wrap} ${refusal?.code}`;
      editor.updateOptions({
        ariaLabel: `YAML of ${path}. Press F6 to leave.`,
        readOnly: refusal !== undefined,
        wordWrap: wrap ? 'on' : 'off',
      });
    }
    if (path === mirrorIn(editor)?.path) return;
    leave(editor, returns);
    enter(editor, path === undefined ? null : mirrorOf(path).model, returns);
  };
  update();
  return [
    { dispose: session.sourceView.subscribe(update) },
    // After the mirrors have heard of the change.
    { dispose: session.document.subscribe(() => queueMicrotask(update)) },
  ];
}
