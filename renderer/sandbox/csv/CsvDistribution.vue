<script setup lang="ts">
// The table's name and distribution, and where that would put the file's rows.
import { computed } from 'vue';
import type { RichPart } from '../../../engine/trace/language/translator';
import { isSkewed, skew } from '../../../engine/trace/skew';
import RichText from '../../components/RichText.vue';
import WorkerBars from '../../pictures/parts/WorkerBars.vue';
import { rowText, segmentName, times } from '../../pictures/words';
import type { CsvForm, CsvView } from './csv-form';
import { t } from './messages';

const { form, view } = defineProps<{ form: CsvForm; view: CsvView; segments: number }>();
const name = defineModel<string>('name', { required: true });
const policy = defineModel<CsvForm['policy']>('policy', { required: true });

const key = computed(() => form.key.map((place) => view.columns[place]?.name).join(', '));
const copies = computed(() =>
  t('Every segment gets a copy of all {rows, plural, one {# row} other {# rows}}.', { rows: view.rows }),
);

function summaryOf({ rowsByWorker, keys, commonest }: NonNullable<CsvForm['spread']>): RichPart[] {
  const ratio = { times: times(skew(rowsByWorker)) };
  const balance = isSkewed(rowsByWorker)
    ? t('Skew: the busiest segment gets {times} the average.', ratio)
    : t('The busiest segment gets {times} the average.', ratio);
  if (!commonest || commonest.rows === 1) return t.rich('values of the key', { balance, keys });
  const value = rowText(commonest.values).slice(0, 40);
  return t.rich('values of the key, and the commonest', { balance, keys, rows: commonest.rows, value });
}
</script>

<template>
  <div class="row choice">
    <label class="row">{{ t('Table') }} <input v-model="name" autocomplete="off" spellcheck="false" /></label>
    <div class="row" role="radiogroup" :aria-label="t('Distributed')">
      <span>{{ t('Distributed') }}</span>
      <label
        ><input v-model="policy" type="radio" name="policy" value="key" /> {{ t('by ({keys})', { keys: key }) }}</label
      >
      <label><input v-model="policy" type="radio" name="policy" value="randomly" /> {{ t('randomly') }}</label>
      <label><input v-model="policy" type="radio" name="policy" value="replicated" /> {{ t('replicated') }}</label>
    </div>
  </div>
  <div class="card" role="status" :aria-label="t('Rows on each segment')">
    <p v-if="!form.settled" class="muted">{{ t('The rows of each segment show here once the file is read.') }}</p>
    <p v-else-if="policy === 'randomly'">
      {{ t('spread randomly', { rows: Math.round(view.rows / segments) }) }}
    </p>
    <p v-else-if="policy === 'replicated'">{{ copies }}</p>
    <p v-else-if="form.key.length === 0">{{ t('Tick the columns of the key.') }}</p>
    <p v-else-if="!form.spread" :class="{ muted: !form.spreadProblem }">
      {{ form.spreadProblem ?? t('Placing the rows…') }}
    </p>
    <template v-else>
      <p>
        <RichText :parts="summaryOf(form.spread)">
          <template #b="{ text }"
            ><b :class="{ skew: isSkewed(form.spread.rowsByWorker) }">{{ text }}</b></template
          >
        </RichText>
      </p>
      <WorkerBars :counts="form.spread.rowsByWorker" :name-of="segmentName" />
    </template>
  </div>
</template>

<style scoped>
.choice,
.choice div {
  flex-wrap: wrap;
}

.choice {
  gap: 0.3rem 1.5rem;
}

label.row input {
  width: 13rem;
  font-family: var(--font-mono);
}

.card {
  display: grid;
  flex: none;
  align-content: center;
  gap: 0.2rem;
  min-height: 4.6rem;
  padding: 0.4rem 0.75rem;
}

.card :deep(.columns) {
  flex: 1;
  height: 2rem;
}

.skew {
  color: var(--warn);
}
</style>
