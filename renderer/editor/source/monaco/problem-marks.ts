import type { Problem } from '../../../../shared/format/problems.ts';
import { session } from '../../session/session.ts';
import { mirrorIn } from './mirrors.ts';
import { afterPause, type CodeEditor, monaco } from './monaco.ts';

/** Monaco draws no more than these in a file, so it is given those around what is on screen. */
const MOST_MARKS = 500;

function markerOf(problem: Problem): monaco.editor.IMarkerData {
  return {
    severity: problem.severity === 'error' ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
    message: problem.message,
    startLineNumber: problem.line,
    startColumn: problem.column,
    endLineNumber: problem.endLine,
    endColumn: problem.endColumn,
  };
}

/** The only marks are the loader's problems, so a file that plays is never flagged. */
export function markProblems(editor: CodeEditor): monaco.IDisposable[] {
  let tooMany = false;
  const mark = afterPause(0, () => {
    const mirror = mirrorIn(editor);
    const { problems, revision } = session.world.state;
    // Until the loader has caught up, the old marks move with the text.
    if (!mirror || revision !== session.document.state.revision) return;
    const own = problems.filter(({ file }) => file === mirror.path);
    if (own.length === 0 && monaco.editor.getModelMarkers({ resource: mirror.model.uri, take: 1 }).length === 0) return;
    tooMany = own.length > MOST_MARKS;
    const top = editor.getVisibleRanges()[0]?.startLineNumber ?? 1;
    const above = own.filter(({ line }) => line < top).length;
    const first = Math.max(0, Math.min(above - MOST_MARKS / 2, own.length - MOST_MARKS));
    monaco.editor.setModelMarkers(mirror.model, 'loader', own.slice(first, first + MOST_MARKS).map(markerOf));
  });
  const afterScrolling = afterPause(150, mark);
  mark();
  return [
    mark,
    afterScrolling,
    editor.onDidChangeModel(mark),
    editor.onDidScrollChange(() => tooMany && afterScrolling()),
    { dispose: session.world.subscribe(mark) },
  ];
}
