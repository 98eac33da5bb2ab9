<script setup lang="ts">
import { computed } from 'vue';
import type { Board, BoardCell, BoardRow } from '../../../../lessons/class/board';
import { sentences } from '../../../../engine/trace/wording/lists';
import { isComposing } from '../../../composition';
import { signs } from './signs';
import { t } from './messages';

const { board, lesson, step, file } = defineProps<{ board: Board; lesson: string; step?: string; file?: string }>();
defineEmits<{ select: [step: string, file?: string] }>();

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

const shown = computed(signs);
const columns = computed(() =>
  board.questions
    .map((question, at) => ({ ...question, at, first: question.lesson.id !== board.questions[at - 1]?.lesson.id }))
    .filter((question) => !lesson || question.lesson.id === lesson),
);
const groups = computed(() =>
  columns.value
    .filter(({ first }) => first)
    .map(({ lesson: { id, title } }) => ({ id, title, span: columns.value.filter((c) => c.lesson.id === id).length })),
);
const asked = computed(() => board.questions.filter(({ withdrawn }) => !withdrawn).length);

function describe({ name }: BoardRow, number: string, { status, attempts, changed }: BoardCell): string {
  const facts = [
    shown.value[status].name,
    attempts > 1 && t('# attempts', { attempts }),
    changed && t('before it changed'),
  ];
  return t('{name}, {number}: {facts}', { name, number, facts: facts.filter(Boolean).join(', ') });
}

/** The table is one stop for Tab, and the arrows move inside it. */
function move(event: KeyboardEvent): void {
  if (isComposing(event)) return;
  const [down, right] = ARROWS[event.key] ?? [];
  const [row, column] = (event.target as HTMLElement).dataset.at?.split(' ').map(Number) ?? [];
  if (down === undefined || right === undefined || row === undefined || column === undefined) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement)
    .querySelector<HTMLElement>(`[data-at="${row + down} ${column + right}"]`)
    ?.focus();
}
</script>

<template>
  <div class="scroller" @keydown="move">
    <table :aria-label="t('Learners by questions. The arrow keys move between answers.')">
      <thead>
        <tr>
          <th scope="col" rowspan="2" class="name">{{ t('Learner') }}</th>
          <th scope="col" rowspan="2" class="total">
            {{ t('Marks') }}<br /><span class="muted">{{ t('of {marks}', { marks: asked }) }}</span>
          </th>
          <th scope="col" rowspan="2" class="right" :title="t('Tasks solved and predictions that were right')">
            {{ t('Right') }}
          </th>
          <th
            v-for="{ id, title, span } in groups"
            :key="id"
            scope="colgroup"
            :colspan="span"
            class="lesson first"
            :title="title"
          >
            {{ title }}
          </th>
          <td rowspan="2" class="rest" />
        </tr>
        <tr>
          <th v-for="(column, x) in columns" :key="column.key" scope="col" :class="{ first: column.first }">
            <button
              class="sign"
              :class="{ chosen: column.key === step && !file }"
              :data-at="`-1 ${x}`"
              :tabindex="x === 0 ? 0 : -1"
              :title="column.title"
              :aria-label="`${column.number} ${column.title}`"
              @click="$emit('select', column.key)"
            >
              {{ column.number }}
            </button>
          </th>
        </tr>
      </thead>
      <tbody
        v-for="(row, y) in board.rows"
        :key="row.file"
        v-memo="[JSON.stringify(row), y, lesson, asked, row.file === file && step]"
        :data-file="row.file"
      >
        <tr>
          <th scope="row" class="name" :title="row.file">
            <span v-if="row.stuck" class="stuck">{{ t('Stuck') }}</span>
            <bdi translate="no" :class="{ muted: !row.totals }">{{ row.name || row.file }}</bdi>
          </th>
          <template v-if="row.totals">
            <td class="total" data-testid="marks">
              {{ row.totals.marks }}{{ row.totals.undecided > 0 ? '+' : ''
              }}<small v-if="row.totals.outOf !== asked" class="muted">{{
                ` ${t('of {marks}', { marks: row.totals.outOf })}`
              }}</small>
            </td>
            <td class="right">{{ row.totals.tasksSolved + row.totals.predictionsRight }}</td>
            <td v-for="({ key, at, number, first }, x) in columns" :key="key" :class="{ first }">
              <button
                v-if="row.cells[at]"
                class="sign"
                :class="[row.cells[at].status, { chosen: key === step && row.file === file }]"
                :data-at="`${y} ${x}`"
                tabindex="-1"
                :aria-label="describe(row, number, row.cells[at])"
                @click="$emit('select', key, row.file)"
              >
                {{ shown[row.cells[at].status].sign }}{{ row.cells[at].changed ? '*' : ''
                }}<small v-if="row.cells[at].attempts > 1">{{ row.cells[at].attempts }}</small>
              </button>
            </td>
            <td />
          </template>
          <td v-else :colspan="columns.length + 3" class="muted ungraded">{{ t('Not graded') }}</td>
        </tr>
        <tr v-if="row.notes.length > 0">
          <td :colspan="columns.length + 4" class="notes">
            <p>
              {{ sentences(...row.notes) }} <span v-if="row.name" class="muted" translate="no">{{ row.file }}</span>
            </p>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  --name: 12rem;

  container-type: inline-size;
  overflow: auto;
  scroll-padding: 4rem 0 0 calc(var(--name) + 4rem);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

table {
  min-width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.12rem;
  background: var(--bg);
  font-weight: 500;
  text-align: center;
}

thead {
  position: sticky;
  z-index: 2;
  top: 0;
}

thead :is(th, td) {
  background: var(--bg-raised);
  font-size: 0.85rem;
}

tbody tr:first-child > * {
  border-top: 1px solid var(--border);
}

.first {
  border-left: 1px solid var(--border);
}

.name,
.total {
  position: sticky;
  z-index: 1;
}

.name {
  left: 0;
  min-width: var(--name);
  max-width: var(--name);
  padding-left: 0.7rem;
  line-height: 1.25;
  text-align: left;
  overflow-wrap: anywhere;
}

.lesson {
  max-width: 0;
  overflow: hidden;
  padding: 0.3rem 0.4rem 0;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.total {
  left: var(--name);
  min-width: 3.4rem;
  font-weight: 650;
  white-space: nowrap;
}

.right {
  min-width: 3.2rem;
}

.rest {
  width: 100%;
}

button {
  cursor: pointer;
}

button:hover,
.chosen {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.stuck {
  margin-right: 0.35rem;
  padding: 0.05rem 0.4rem;
  border-radius: 1rem;
  background: var(--warn-soft);
  color: var(--warn);
  font-size: 0.8rem;
  font-weight: 650;
}

.ungraded,
.notes {
  font-size: 0.88rem;
  font-weight: 400;
  text-align: left;
}

.ungraded {
  padding: 0.3rem 0.7rem 0.1rem;
}

.notes {
  padding: 0 0.7rem 0.3rem;
  color: var(--warn);
}

.notes p {
  position: sticky;
  left: 0.7rem;
  max-width: calc(100cqw - 1.4rem);
  overflow-wrap: anywhere;
}
</style>
