<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { call } from '../../../api';
import { useHost } from '../../../app/host-store';
import type { Listed } from '../../shared/class-store';
import ClassHeading from '../../shared/ClassHeading.vue';
import ProblemText from '../../shared/ProblemText.vue';
import BoardSummary from './BoardSummary.vue';
import BoardTable from './BoardTable.vue';
import ExportButton from './ExportButton.vue';
import { followBoard } from './follow';
import QuestionPanel from './QuestionPanel.vue';
import { signs } from './signs';
import './signs.css';
import WorkPanel from './WorkPanel.vue';
import { t } from './messages';

const { assignment } = defineProps<{ assignment: Listed }>();
const route = useRoute();
const router = useRouter();
const host = useHost();
const live = followBoard(assignment.id);

/** Empty for all lessons. */
const lesson = ref('');
const lessons = computed(() => new Map(live.board?.questions.map(({ lesson: { id, title } }) => [id, title])));
const cells = computed(() => new Set(live.board?.rows.flatMap((row) => row.cells.map(({ status }) => status))));
const changed = computed(() => live.board?.rows.some((row) => row.cells.some((cell) => cell.changed)));
const graded = computed(() => live.board?.rows.filter(({ totals }) => totals).length ?? 0);
const legend = computed(() =>
  Object.entries(signs()).filter(([status], at) => at < 5 || (status !== 'new' && cells.value.has(status as never))),
);

// The selection is in the address, so that it is still there on the way back from the workbench.
const at = computed(() => live.board?.questions.findIndex(({ key }) => key === route.query.step) ?? -1);
const question = computed(() => live.board?.questions[at.value]);
const row = computed(() => live.board?.rows.find(({ file, totals }) => totals && file === route.query.file));
const select = (step?: string, file?: string): void => void router.replace({ query: { step, file } });
</script>

<template>
  <div class="page board stack">
    <div>
      <ClassHeading :title="assignment.title">
        <select v-if="lessons.size > 1" v-model="lesson" :aria-label="t('Lessons shown')">
          <option value="">{{ t('All lessons') }}</option>
          <option v-for="[id, title] in lessons" :key="id" :value="id">{{ title }}</option>
        </select>
        <ExportButton v-if="live.board?.rows.length" :assignment="assignment.id" :ready="live.news?.waiting === 0" />
      </ClassHeading>
      <div class="row source">
        <span class="muted">{{ t('Following') }}</span><code>{{ assignment.folder }}</code>
        <slot />
        <span class="spacer" />
        <button
          v-if="cells.has('endless') || cells.has('ungraded')"
          class="button quiet small"
          @click="host.attempt(() => call('board.retry', {}))"
        >
          {{ t('Run the stopped answers again') }}
        </button>
        <span class="muted" role="status">
          <template v-if="!live.news?.scanned">{{ t('Reading the folder…') }}</template>
          <template v-else-if="live.news.waiting > 0">{{
            t('Grading: # answers to go', { answers: live.news.waiting })
          }}</template>
          <template v-else>{{ t('# hand-ins graded', { handIns: graded }) }}</template>
        </span>
      </div>
    </div>
    <ProblemText :text="live.failure" />
    <p v-if="live.news?.trouble" class="callout warn" role="alert">
      {{ t('{cause} The board shows what it last read, and goes on trying.', { cause: live.news.trouble }) }}
    </p>
    <div v-if="live.board?.rows.length" class="columns">
      <div class="stack marks">
        <BoardTable :board="live.board" :lesson="lesson" :step="question?.key" :file="row?.file" @select="select" />
        <ul class="row legend muted" :aria-label="t('Signs')">
          <li v-for="[status, { sign, name }] in legend" :key="status">
            <span class="sign" :class="status">{{ sign }}</span> {{ name }}
          </li>
          <li>{{ t('A small number counts attempts.') }}</li>
          <li v-if="changed">* {{ t('Answered before the question changed.') }}</li>
          <li v-if="live.board.questions.some(({ withdrawn }) => withdrawn)">
            {{ t('W: withdrawn, and its marks are kept.') }}
          </li>
        </ul>
      </div>
      <aside class="card stack" :aria-label="t('Details')" tabindex="0">
        <button v-if="question" class="button quiet small close" @click="select()">{{ t('Close') }}</button>
        <WorkPanel
          v-if="question && row"
          :assignment="assignment.id"
          :question="question"
          :row="row"
          :cell="row.cells[at]"
        />
        <QuestionPanel v-else-if="question" :question="question" @select="select" />
        <BoardSummary v-else :board="live.board" :lesson="lesson" @select="select" />
      </aside>
    </div>
    <div v-else-if="live.news?.scanned" class="card empty">
      <h2>{{ t('No hand-ins yet') }}</h2>
      <p class="muted">
        {{ t('how to hand in') }}
      </p>
    </div>
    <details v-if="live.news?.passedOver.count" class="muted">
      <summary>
        {{
          t('Passed over: # other files', {
            files: live.news.passedOver.count,
          })
        }}
      </summary>
      <span translate="no">{{ live.news.passedOver.names.join(', ') }}</span>
    </details>
  </div>
</template>

<style scoped>
.board {
  gap: 0.6rem;
  padding: 1rem 1.5rem 0.75rem;
}

select {
  max-width: 18rem;
}

.source {
  margin-top: 0.2rem;
  font-size: 0.9rem;
  white-space: nowrap;
}

.source code {
  overflow: hidden;
  text-overflow: ellipsis;
}

.source :deep(> .button) {
  color: var(--accent);
}

.columns {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 29%, 32rem);
  gap: 1rem;
  min-height: 16rem;
}

.marks {
  gap: 0.5rem;
}

.legend {
  flex-wrap: wrap;
  gap: 0.2rem 0.9rem;
  margin: 0;
  padding: 0;
  font-size: 0.85rem;
  list-style: none;
}

.legend .sign {
  min-width: 1.6rem;
  height: 1.3rem;
  line-height: 1.3rem;
}

aside {
  position: relative;
  overflow: auto;
  overflow-wrap: anywhere;
}

aside :deep(h2) {
  font-size: 1.05rem;
}

.close {
  position: absolute;
  top: 0.6rem;
  right: 0.5rem;
}

.empty {
  max-width: 40rem;
  margin: 3rem auto;
}

details {
  font-size: 0.85rem;
}
</style>
