import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const raised = { backgroundColor: 'var(--bg-raised)', color: 'var(--text)' };

/** Takes every colour from the app's variables, so one theme serves light and dark. */
export const editorTheme: Extension = [
  EditorView.theme({
    '&': { height: '100%', maxHeight: 'inherit', backgroundColor: 'var(--bg)', color: 'var(--text)' },
    '&.cm-focused': { outline: '1px solid var(--accent)', outlineOffset: '-1px' },
    '.cm-scroller': { fontFamily: 'var(--font-mono)', fontSize: '0.93rem', lineHeight: '1.5', overflow: 'auto' },
    '.cm-content': { padding: '0.5rem 0' },
    '.cm-gutters': { backgroundColor: 'var(--bg)', color: 'var(--text-muted)', border: 'none', paddingLeft: '0.4rem' },
    '.cm-foldGutter': { display: 'none !important' },
    '.cm-line': { paddingLeft: '0.7rem' },
    '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: 'transparent' },
    '.cm-cursor': { borderLeftColor: 'var(--text)' },
    '.cm-selectionBackground': { background: 'color-mix(in srgb, var(--accent) 25%, transparent) !important' },
    '.cm-placeholder': { color: 'var(--text-muted)' },
    '.cm-tooltip': { ...raised, border: '1px solid var(--border)' },
    '.cm-panels': raised,
    '.cm-button': { backgroundImage: 'none', backgroundColor: 'var(--bg)', fontSize: '0.85rem' },
    '.cm-textfield': { backgroundColor: 'var(--bg)', fontSize: '0.85rem' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { backgroundColor: 'var(--accent)', color: 'var(--on-accent)' },
    '.cm-lintRange-error': { backgroundColor: 'var(--bad-soft)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.typeName, tags.null, tags.bool], color: 'var(--syntax-keyword)' },
      { tag: tags.string, color: 'var(--syntax-string)' },
      { tag: tags.number, color: 'var(--syntax-number)' },
      { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
    ]),
  ),
];
