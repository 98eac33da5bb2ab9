<script setup lang="ts">
import { computed } from 'vue';
import type { Board, BoardQuestion } from '../../../../lessons/class/board';
import type { ClassSkill } from '../../../../lessons/class/rounds';
import RichText from '../../../components/RichText.vue';
import { t } from './messages';

const HARDEST_SHOWN = 5;
const WEAKEST_SHOWN = 3;

const { board, lesson } = defineProps<{ board: Board & { skills: ClassSkill[] }; lesson: string }>();
defineEmits<{ select: [step: string, file?: string] }>();

const stuck = computed(() =>
  board.rows.flatMap(({ name, file, stuck: where }) => {
    const question = where && board.questions[where.question];
    return question ? [{ ...where, name, file, question }] : [];
  }),
);
const slips = ({ wrong }: BoardQuestion): number => wrong.reduce((sum, { learners }) => sum + learners, 0);
const hardest = computed(() =>
  board.questions
    .filter((question) => slips(question) > 0 && (!lesson || question.lesson.id === lesson))
    .sort((a, b) => slips(b) - slips(a))
    .slice(0, HARDEST_SHOWN),
);
const weakest = computed(() => board.skills.filter(({ right, answered }) => right < answered).slice(0, WEAKEST_SHOWN));
</script>

<template>
  <section aria-labelledby="stuck">
    <h2 id="stuck">{{ t('Stuck now') }}</h2>
    <button v-for="one in stuck" :key="one.file" @click="$emit('select', one.question.key, one.file)">
      <RichText
        :parts="
          t.rich('<who>{name}</who> on {number} {title}', {
            name: one.name,
            number: one.question.number,
            title: one.question.title,
          })
        "
      >
        <template #who="{ text }"
          ><strong translate="no">{{ text }}</strong></template
        > </RichText
      >{{ ' ' }}
      <span class="muted">{{
        t('# attempts in # min', {
          attempts: one.attempts,
          minutes: Math.max(1, one.minutes),
        })
      }}</span>
    </button>
    <p v-if="stuck.length === 0" class="muted">{{ t('Nobody.') }}</p>
  </section>
  <section v-if="board.skills.length > 0" aria-labelledby="weakest">
    <h2 id="weakest">{{ t('Weakest skills') }}</h2>
    <button v-for="skill in weakest" :key="skill.hardest" @click="$emit('select', skill.hardest)">
      {{ skill.title }}
      <span class="muted">
        {{
          t('# of # answers right', {
            right: skill.right,
            answered: skill.answered,
          })
        }}
        <template v-if="skill.taughtIn">· {{ t('taught in “{lesson}”', { lesson: skill.taughtIn.lesson }) }}</template>
      </span>
    </button>
    <p v-if="weakest.length === 0" class="muted">{{ t('Every drill so far was answered rightly.') }}</p>
  </section>
  <section aria-labelledby="hardest">
    <h2 id="hardest">{{ t('Most often wrong') }}</h2>
    <button v-for="question in hardest" :key="question.key" @click="$emit('select', question.key)">
      <strong>{{ question.number }}</strong> {{ question.title }}
      <span class="muted"
        >{{ t('# wrong answers', { wrong: slips(question) }) }} ·
        {{ t('{right} of {answered} right', { right: question.right, answered: question.answered }) }}</span
      >
    </button>
    <p v-if="hardest.length === 0" class="muted">{{ t('No wrong answers so far.') }}</p>
  </section>
  <span class="spacer" />
  <p class="muted rule">
    {{ t('rules') }}
  </p>
</template>

<style scoped>
h2 {
  margin-bottom: 0.25rem;
}

button {
  display: block;
  width: calc(100% + 1rem);
  margin-inline: -0.5rem;
  padding: 0.3rem 0.5rem;
  border: none;
  border-radius: var(--radius);
  background: none;
  line-height: 1.35;
  text-align: left;
  cursor: pointer;
}

button:hover {
  background: var(--bg-hover);
}

button .muted,
.rule {
  display: block;
  font-size: 0.88rem;
}
</style>
