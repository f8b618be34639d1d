import { TextAreaState } from 'monaco-editor/esm/vs/editor/browser/controller/editContext/textArea/textAreaEditContextState.js';

/**
 * Monaco copies a selection made from right to left into its hidden text box with the ends swapped, which the browser takes
 * for no selection. The first key that is typed over it is then lost.
 */
export function mendBackwardSelections(): void {
  const stateOf = TextAreaState.fromScreenReaderContentState;
  TextAreaState.fromScreenReaderContentState = (content) => {
    const ends = [content.selectionStart, content.selectionEnd];
    return stateOf({ ...content, selectionStart: Math.min(...ends), selectionEnd: Math.max(...ends) });
  };
}
