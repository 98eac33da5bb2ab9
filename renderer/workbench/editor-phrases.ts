import { EditorState, type Extension } from '@codemirror/state';
import { t } from './editor-messages';

/** All that the parts of CodeMirror's basic setup show or announce. `$` stands for a number. */
const PHRASES = [
  'Find',
  'Replace',
  'next',
  'previous',
  'all',
  'match case',
  'regexp',
  'by word',
  'replace',
  'replace all',
  'close',
  'current match',
  'on line',
  'replaced $ matches',
  'replaced match on line $',
  'Go to line',
  'go',
  'Completions',
  'Diagnostics',
  'No diagnostics',
  'Control character',
  'Selection deleted',
  'Fold line',
  'Unfold line',
  'Folded lines',
  'Unfolded lines',
  'to',
  'folded code',
  'unfold',
] as const;

export const editorPhrases = (): Extension =>
  EditorState.phrases.of(Object.fromEntries(PHRASES.map((phrase) => [phrase, t(phrase)])));
