// What the keys do in the SQL editor, where that differs from CodeMirror's basic setup.
import { autocompletion } from '@codemirror/autocomplete';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

function startLine(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection('\n'), { scrollIntoView: true, userEvent: 'input' });
  return true;
}

/** The text is what was typed, as at a psql prompt. */
export const literalTyping: Extension = [
  // Enter accepts a completion only once the user has picked one.
  autocompletion({ selectOnOpen: false }),
  // A bracket that closes itself is doubled when its partner is typed on a later line.
  Prec.high(EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }])),
  // Indentation would become part of a string or of COPY's data, and hide the `\.` that ends it.
  Prec.high(keymap.of([{ key: 'Enter', run: startLine, shift: startLine }])),
];

/** Ctrl+Enter, once however long it is held. A keymap is not told that a key repeats. */
export function runKey(run: () => void): Extension {
  return Prec.highest(
    EditorView.domEventHandlers({
      keydown({ key, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
        if (key !== 'Enter' || !(ctrlKey || metaKey) || altKey || shiftKey) return false;
        if (!repeat) run();
        return true;
      },
    }),
  );
}

/** For the capture phase. CodeMirror ignores keys only once a composition has changed the text. */
export function leaveToInputMethod(event: KeyboardEvent): void {
  if (event.isComposing) event.stopPropagation();
}
