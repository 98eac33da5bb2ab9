<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { RunView } from '../../electron/host/run-view';
import { runNoteText } from '../../engine/trace/wording/halts';
import { declinedText } from '../../engine/trace/wording/optimizers';
import { labRemarks } from './lab-remarks';
import { t } from './messages';
import { oneLine } from './results';

/** With `namesOptimizers`, each statement says which one planned it. */
const { run } = defineProps<{ run: RunView; namesOptimizers?: boolean }>();
const scroller = useTemplateRef<HTMLElement>('scroller');

const remarks = computed(() => labRemarks(run));

function printed({ text, ending }: RunView['statements'][number]['output'][number]): string {
  const rest = ending === undefined ? '' : `\n[${t('The lab shows no more of this output. It ends with:')}]\n${ending}`;
  return (text + rest).replace(/^\n+|\n+$/g, '');
}

// Bring the first error into view, or else as much as fits of the last thing that was printed.
watchPostEffect(() => {
  const failed = run.statements.findIndex(({ error }) => error);
  const last = run.statements.findLastIndex(({ output }) => output.length > 0);
  const target = scroller.value?.querySelectorAll('section')[failed >= 0 ? failed : last];
  scroller.value?.scrollTo({ top: target ? target.offsetTop - 8 : 0, left: 0 });
});
</script>

<template>
  <div ref="scroller" class="output" tabindex="0" role="region" :aria-label="t('Output')">
    <p v-if="run.omitted" class="muted">
      {{ t('omitted', { omitted: run.omitted }) }}
    </p>
    <p v-if="run.statements.length === 0 && !run.skipped" class="muted">{{ t('There was no statement to run.') }}</p>
    <section v-for="(statement, at) in run.statements" :key="at">
      <p v-if="run.statements.length > 1 || run.skipped" class="echo" translate="no">{{ oneLine(statement.text) }}</p>
      <p v-if="statement.trace?.declined" class="planned muted">{{ declinedText(statement.trace.declined) }}</p>
      <p v-else-if="namesOptimizers && statement.trace?.optimizer" class="planned muted">
        {{
          t('planned by, as a sentence', {
            optimizer: statement.trace.optimizer,
          })
        }}
      </p>
      <p v-if="statement.cut" class="callout">
        {{ t('first rows', statement.cut) }}
      </p>
      <pre
        v-for="(chunk, index) in statement.output"
        :key="index"
        :class="{ error: statement.error, notice: chunk.stream === 'stderr' }"
        >{{ printed(chunk) }}</pre>
      <p v-if="remarks[at]" class="remark muted">{{ remarks[at] }}</p>
    </section>
    <section v-if="run.skipped" class="skipped">
      <p class="callout warn">
        {{ t('skipped', { skipped: run.skipped.count }) }}
      </p>
      <p v-for="(text, at) in run.skipped.first" :key="at" class="echo" translate="no">{{ oneLine(text) }}</p>
      <p v-if="run.skipped.count > run.skipped.first.length" class="muted">
        {{ t('And {more, number} more.', { more: run.skipped.count - run.skipped.first.length }) }}
      </p>
    </section>
    <section v-if="run.note">
      <p class="callout">{{ runNoteText(run.note) }}</p>
    </section>
  </div>
</template>

<style scoped>
.output {
  position: relative;
  height: 100%;
  overflow: auto;
  padding: 0.7rem 0.9rem;
  outline-offset: -2px;
}

section + section {
  margin-top: 0.75rem;
}

pre,
.echo {
  margin: 0;
  font: 0.9rem/1.35 var(--font-mono);
}

.echo {
  margin-bottom: 0.2rem;
  overflow: hidden;
  color: var(--text-muted);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.echo::before {
  content: '› ';
}

.planned {
  margin-bottom: 0.2rem;
  font-size: 0.9rem;
}

.remark {
  margin-top: 0.2rem;
  font-size: 0.9rem;
}

.callout {
  margin-bottom: 0.4rem;
}

.notice {
  color: var(--warn);
  white-space: pre-wrap;
}

.error {
  color: var(--bad);
  white-space: pre-wrap;
}
</style>
