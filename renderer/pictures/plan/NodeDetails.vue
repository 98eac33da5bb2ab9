<script setup lang="ts">
import { computed } from 'vue';
import type { Alternative } from '../../../engine/trace/greenplum-reasons';
import type { PlanNode, Trace } from '../../../engine/trace/trace';
import { detailText } from '../../../engine/trace/wording/details';
import { isRepeat } from '../../clicks';
import { planNodes } from '../../../engine/trace/tree';
import RichText from '../../components/RichText.vue';
import FlowMatrix from '../parts/FlowMatrix.vue';
import { alternativeText } from '../../../engine/trace/wording/greenplum-reasons';
import { bytes } from '../../../engine/trace/wording/numbers';
import { reasonText } from '../../../engine/trace/wording/reasons';
import { t } from './messages';
import { joinServedBy } from './plan-lines';
import { nodeFacts } from './node-facts';

const props = defineProps<{ trace: Trace; node: PlanNode; forcible?: boolean }>();
defineEmits<{ force: [hint: string] }>();

const VERDICTS: Record<Alternative['verdict'], () => string> = {
  chosen: () => t('✓ Chosen'),
  lost: () => t('Lost'),
  illegal: () => t('✗ Not valid'),
};
const alternatives = computed(() => {
  const ways = props.node.alternatives ?? joinServedBy(planNodes(props.trace.root), props.node)?.alternatives ?? [];
  return ways.map((way) => ({ ...way, words: alternativeText(way) }));
});
</script>

<template>
  <div class="node-details">
    <p v-if="node.exchange?.reason" class="why">
      <RichText
        :parts="t.rich('why', { engine: trace.engine, reason: reasonText(trace.engine, node.exchange.reason) })"
      />
    </p>
    <div class="figures">
      <dl>
        <template v-for="(detail, index) in node.details.map(detailText)" :key="index">
          <dt translate="no">{{ detail.name }}</dt>
          <dd>
            <code>{{ detail.value }}</code>
          </dd>
        </template>
        <template v-for="fact in nodeFacts(trace, node)" :key="fact.name">
          <dt>{{ fact.name }}</dt>
          <dd>{{ fact.value }}</dd>
        </template>
      </dl>
      <FlowMatrix v-if="node.exchange?.flows && node.exchange.kind !== 'gather'" :trace="trace" :node="node" />
    </div>
    <template v-if="alternatives.length">
      <strong>{{ t('Ways to bring the join’s inputs together') }}</strong>
      <ul>
        <li v-for="(way, index) in alternatives" :key="index" :class="way.verdict">
          <span class="verdict">{{ VERDICTS[way.verdict]() }}</span>
          <span class="way">
            <strong>{{ way.words.label }}</strong>
            <template v-if="way.estimatedBytes !== undefined">
              · {{ t('delivers an estimated {size}', { size: bytes(way.estimatedBytes) }) }}</template
            >
            <span class="muted"> · {{ way.words.why }}</span>
          </span>
          <button
            v-if="forcible && way.hint"
            class="button small"
            :aria-label="t('Run this way: {way}', { way: way.words.label })"
            @click="isRepeat($event) || $emit('force', way.hint)"
          >
            {{ t('Run this way') }}
          </button>
        </li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.node-details {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
  padding: 0.5rem 0.75rem;
  font-size: 0.9rem;
  line-height: 1.35;
  white-space: normal;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0.35rem 1rem;
}

dl {
  display: grid;
  flex: 1 1 18rem;
  grid-template-columns: fit-content(10rem) 1fr;
  gap: 0.1rem 0.75rem;
  margin: 0;
}

dt {
  color: var(--text-muted);
}

dd {
  margin: 0;
  overflow-wrap: anywhere;
  white-space: pre-line;
}

ul {
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  align-items: baseline;
  gap: 0.6rem;
  padding: 0.25rem 0;
  border-top: 1px solid var(--border);
}

.verdict {
  flex: 0 0 5.2rem;
  color: var(--text-muted);
  font-weight: 600;
}

.chosen .verdict {
  color: var(--good);
}

.illegal .verdict {
  color: var(--bad);
}

.way {
  flex: 1;
}
</style>
