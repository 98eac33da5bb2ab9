<script setup lang="ts">
import { PLSQL, PostgreSQL, sql, SQLDialect } from '@codemirror/lang-sql';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, placeholder } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import type { TableInfo } from '../../engine/core/session';
import type { EngineName } from '../../engine/trace/trace';
import { partitionsOf } from '../pictures/tables/reads';
import { editorPhrases } from './editor-phrases';
import { editorTheme } from './editor-theme';
import { t } from './messages';
import type { EditorError } from './results';
import { leaveToInputMethod, literalTyping, runKey } from './typing';

const {
  engine,
  tables = [],
  errors = [],
} = defineProps<{ engine: EngineName; tables?: TableInfo[]; errors?: EditorError[] }>();
const text = defineModel<string>({ required: true });
/** `selection` is the selected text with its offset, and undefined when nothing is selected. */
const emit = defineEmits<{ run: []; select: [selection?: { sql: string; offset: number }] }>();

// PostgreSQL's own list has hundreds of words, such as `a` and `name`, that lessons use for columns.
const GREENPLUM = SQLDialect.define({
  ...PostgreSQL.spec,
  keywords: `all alter analyze and any as asc begin between by case cast commit copy create cross default delete desc
    distinct distributed drop else end except exists expand explain filter from full group having in index inner insert
    intersect into is join key lateral left like limit not offset on or order outer over partition primary randomly
    recursive replicated reset returning right rollback select set show table temp then truncate union unique update
    using values view when where with`.replace(/\s+/g, ' '),
});
const ORACLE = SQLDialect.define({ ...PLSQL.spec, caseInsensitiveIdentifiers: true });

const parent = useTemplateRef<HTMLElement>('parent');
const language = new Compartment();
const wording = new Compartment();
const words = computed((): Extension => [
  editorPhrases(),
  placeholder(t('Type SQL here. Ctrl+Enter runs it.')),
  EditorView.contentAttributes.of({ 'aria-label': t('SQL editor'), tabindex: '0' }),
]);
let view: EditorView | undefined;

function languageSupport(): Extension {
  const fold = (name: string): string =>
    engine === 'oracle' && name === name.toUpperCase() ? name.toLowerCase() : name;
  const schema = Object.fromEntries<string[]>(
    tables.flatMap(({ name, columns, partitioning }) => {
      const names = columns.map((column) => fold(column.name));
      const inSchema = name.slice(0, name.lastIndexOf('.') + 1);
      const partitions = partitionsOf(partitioning).map(({ relation }) => inSchema + relation);
      return [fold(name), ...partitions].map((each) => [each, names]);
    }),
  );
  const support = sql({
    dialect: engine === 'oracle' ? ORACLE : GREENPLUM,
    schema,
    upperCaseKeywords: engine === 'greenplum',
  });
  // The library offers a column only after its table's name and a dot.
  return [support, support.language.data.of({ autocomplete: [...new Set(Object.values(schema).flat())] })];
}

onMounted(() => {
  view = new EditorView({
    parent: parent.value ?? undefined,
    doc: text.value,
    extensions: [
      runKey(() => emit('run')),
      literalTyping,
      basicSetup,
      editorTheme,
      EditorView.lineWrapping,
      language.of(languageSupport()),
      wording.of(words.value),
      EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
        if (docChanged) text.value = state.doc.toString();
        const { from, to } = state.selection.main;
        if (docChanged || selectionSet)
          emit('select', from === to ? undefined : { sql: state.sliceDoc(from, to), offset: from });
      }),
    ],
  });
});
onBeforeUnmount(() => view?.destroy());

// Replaced as an edit, so that Undo brings back what a reset or an opened file took away.
watch(text, (insert) => {
  if (!view || insert === view.state.doc.toString()) return;
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    selection: { anchor: 0 },
    scrollIntoView: true,
  });
});
watch(words, () => view?.dispatch({ effects: wording.reconfigure(words.value) }));
watch([() => engine, () => tables], () => view?.dispatch({ effects: language.reconfigure(languageSupport()) }));
watch(
  () => errors,
  () => {
    if (!view) return;
    const { state } = view;
    const diagnostics = errors.map(({ from: position, message }) => {
      const from = Math.max(0, Math.min(position, state.doc.length - 1));
      return {
        from,
        to: Math.min(state.doc.length, Math.max(from + 1, state.wordAt(from)?.to ?? 0)),
        message,
        severity: 'error' as const,
      };
    });
    view.dispatch(setDiagnostics(state, diagnostics), {
      effects: diagnostics.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from)),
    });
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="parent" class="sql-editor" @keydown.capture="leaveToInputMethod" />
</template>
