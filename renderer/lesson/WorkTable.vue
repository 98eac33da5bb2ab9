<script setup lang="ts">
import { computed } from 'vue';
import type { Amount, Score, Standing } from '../../lessons/grading/score';
import { t } from './feedback-messages';
import { sideName } from './sides';

const { score } = defineProps<{ score: Score }>();
const columns = computed(() =>
  score.measures.flatMap((measure) => measure.columns.map((column, at) => ({ ...column, first: at === 0 }))),
);
const hasSides = computed(() => columns.value.length > score.measures.length);
const statements = computed(() => columns.value[0]?.statements.length ?? 0);

const standingText = (standing: Standing): string =>
  ({ better: t('▼ better than par'), par: t('✓ at par'), above: t('▲ above par') })[standing];
const share = (amount?: Amount): string =>
  amount?.share === undefined ? '' : t('(has {percent}%)', { percent: Math.round(100 * amount.share) });
</script>

<template>
  <table :aria-label="t('Measured work')">
    <thead>
      <tr>
        <td />
        <th
          v-for="measure in score.measures"
          :key="measure.name"
          :colspan="measure.columns.length"
          class="measure first"
        >
          {{ measure.name }} <small class="muted">{{ measure.counts }}</small>
        </th>
      </tr>
      <tr v-if="hasSides">
        <td />
        <th v-for="({ side, first }, at) in columns" :key="at" scope="col" :class="[side, { first }]">
          {{ sideName(side) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="number in statements > 1 ? statements : 0" :key="number">
        <th scope="row">{{ t('Statement {number}', { number }) }}</th>
        <td v-for="(column, at) in columns" :key="at" :class="[column.side, { first: column.first }]">
          {{ column.statements[number - 1]?.text }}
          <small class="muted">{{ share(column.statements[number - 1]) }}</small>
        </td>
      </tr>
      <tr class="total">
        <th scope="row">{{ t('Total') }}</th>
        <td v-for="({ side, first, total, standing }, at) in columns" :key="at" :class="[side, { first }]">
          {{ total.text }} <small class="muted">{{ share(total) }}</small>
          <small v-if="standing" class="standing" :class="standing">{{ standingText(standing) }}</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  border-collapse: collapse;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

th,
td {
  padding: 0.15rem 0.4rem;
  font-weight: normal;
  text-align: right;
  vertical-align: top;
  white-space: nowrap;
}

th[scope='row'] {
  padding-left: 0;
  text-align: left;
}

.measure,
.total > * {
  font-weight: 650;
}

.measure {
  text-align: center;
}

.first {
  border-left: 1px solid var(--border);
}

.total {
  border-top: 1px solid var(--border);
}

.answer {
  background: var(--bg-raised);
}

small {
  font-size: var(--text-small);
  font-weight: normal;
}

.measure small,
.standing {
  display: block;
}

.standing {
  color: var(--good);
}

.standing.above {
  color: var(--bad);
}
</style>
