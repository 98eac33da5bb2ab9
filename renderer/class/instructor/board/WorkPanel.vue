<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { RouteLocationRaw } from 'vue-router';
import type { OutputOf } from '../../../../electron/host/api';
import type { BoardCell, BoardQuestion, BoardRow, Totals } from '../../../../lessons/class/board';
import { call } from '../../../api';
import { useHost } from '../../../app/host-store';
import MarkdownText from '../../../components/MarkdownText.vue';
import RichText from '../../../components/RichText.vue';
import { sentences } from '../../../../engine/trace/wording/lists';
import { moment } from '../../shared/words';
import { questionLabel, signs } from './signs';
import { t } from './messages';

const props = defineProps<{ assignment: string; question: BoardQuestion; row: BoardRow; cell?: BoardCell }>();
const host = useHost();
const work = shallowRef<OutputOf<'board.work'>>();
const place = computed(() => ({ file: props.row.file, step: props.question.key }));

watch(
  () => JSON.stringify([place.value, props.row]),
  async (_, __, onCleanup) => {
    let stale = false;
    onCleanup(() => (stale = true));
    const loaded = await host.attempt(() => call('board.work', { assignment: props.assignment, ...place.value }));
    if (!stale) work.value = loaded;
  },
  { immediate: true },
);

/** The latest first. Of predictions only the first counts. */
const attempts = computed(() => {
  const all = work.value?.attempts.map((attempt, index) => ({ ...attempt, index })) ?? [];
  return all.filter(({ answer, verdict }) => 'sql' in answer || verdict).reverse();
});
const draft = computed(() => {
  const answer = attempts.value[0]?.answer;
  return answer && 'sql' in answer && answer.sql === work.value?.draft ? undefined : work.value?.draft;
});

function inAll({ tasksSolved, predictionsRight, hinted, revealed }: Totals): string {
  const { savedAt = 0, file, formerNames = [] } = props.row;
  return sentences(
    t('in all', { tasksSolved, predictionsRight, hinted, revealed }),
    t('Saved {moment} in {file}.', { moment: moment(savedAt), file }),
    formerNames.length > 0 && t('Earlier named {names}.', { names: formerNames.join(', ') }),
  );
}

function workbench(attempt?: number): RouteLocationRaw {
  return { path: `/class/board/${props.assignment}/work`, query: { ...place.value, attempt } };
}
</script>

<template>
  <div>
    <p class="eyebrow">
      {{ questionLabel(question) }}
    </p>
    <h2>{{ t('{name}: {title}', { name: row.name, title: question.title }) }}</h2>
  </div>
  <p v-if="cell" class="row">
    <span class="sign" :class="cell.status" aria-hidden="true">{{ signs()[cell.status].sign }}</span>
    {{ signs()[cell.status].name }} · {{ t('# attempts', { attempts: cell.attempts }) }} ·
    {{ t('# hints', { hints: work?.hints ?? 0 }) }}
  </p>
  <div v-if="draft" class="attempt stack">
    <p class="muted">{{ t('In the editor, not checked') }}</p>
    <pre class="script">{{ draft.trim() }}</pre>
    <RouterLink :to="workbench()">{{ t('Open in the workbench') }}</RouterLink>
  </div>
  <div v-for="({ answer, at, verdict, earlier, index }, place) in attempts" :key="index" class="attempt stack">
    <div v-if="earlier && earlier.issue !== attempts[place - 1]?.earlier?.issue" class="callout">
      {{
        question.withdrawn
          ? t('The question has been withdrawn since. This is graded as issue {issue} asked it:', {
              issue: earlier.issue,
            })
          : t('The question has changed since. This is graded as issue {issue} asked it:', { issue: earlier.issue })
      }}
      <MarkdownText :text="earlier.question" inline />
    </div>
    <p>
      <span class="muted">{{ moment(at) }} · </span>
      <span v-if="!verdict" class="muted">{{ t('not run again') }}</span>
      <MarkdownText v-else :text="verdict.text || t('Right.')" inline />
    </p>
    <p v-if="verdict?.detail" class="muted">{{ verdict.detail }}</p>
    <p v-if="answer.type === 'verdict'">
      {{ answer.present ? t('Verdict: the bug is there.') : t('Verdict: the bug is not there.') }}
    </p>
    <p v-else-if="answer.type === 'sql' && answer.cause === 'none'">{{ t('Says that nothing is wrong.') }}</p>
    <p v-else-if="answer.type === 'sql' && answer.cause">
      <RichText :parts="t.rich('The cause named: <code>{cause}</code>', { cause: answer.cause })" />
    </p>
    <template v-if="'sql' in answer">
      <pre class="script">{{ answer.sql.trim() }}</pre>
      <RouterLink :to="workbench(index)">{{ t('Open in the workbench') }}</RouterLink>
    </template>
  </div>
  <span class="spacer" />
  <p v-if="row.totals" class="muted totals">{{ inAll(row.totals) }}</p>
</template>

<style scoped>
.attempt {
  gap: 0.3rem;
  padding-top: 0.6rem;
  border-top: 1px solid var(--border);
}

a {
  align-self: start;
}

.totals {
  font-size: 0.88rem;
}
</style>
