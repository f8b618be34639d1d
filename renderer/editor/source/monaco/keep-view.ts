import { monaco } from './monaco.ts';

/** Marks the text at the top of an editor's view, and gives a function that scrolls back to it, wherever edits have moved it. */
export function markView(editor: monaco.editor.ICodeEditor): () => void {
  const model = editor.getModel();
  const top = editor.getVisibleRanges()[0]?.collapseToStart();
  if (!model || !top || editor.getScrollTop() === 0) return () => {};
  const topOf = (range: monaco.Range): number => editor.getTopForPosition(range.startLineNumber, range.startColumn);
  const beyond = editor.getScrollTop() - topOf(top);
  const options = { stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges };
  const marks = model.deltaDecorations([], [{ range: top, options }]);
  return () => {
    const moved = model.getDecorationRange(marks[0]!);
    model.deltaDecorations(marks, []);
    if (moved) editor.setScrollTop(topOf(moved) + beyond, monaco.editor.ScrollType.Immediate);
  };
}
