<script setup lang="ts">
import { computed } from 'vue';
import type { Trace } from '../../engine/trace/trace';
import { t } from './messages';
import { executionsOf } from './timeline/executions';
import { count } from '../../engine/trace/wording/numbers';

const props = defineProps<{ trace: Trace }>();

const executions = computed(() => executionsOf(props.trace.timeline ?? []));
const counters = computed(() => Object.entries(props.trace.statistics ?? {}).filter(([, value]) => value !== 0));
</script>

<template>
  <div class="timeline-view" role="group" :aria-label="t('What the statement did, in order')" tabindex="0">
    <div class="executions">
      <p v-if="!trace.executed" class="muted">
        {{ t('This statement was only explained. Run it to see what it does.') }}
      </p>
      <p v-else-if="!executions.length" class="muted">{{ t('This statement scanned no table and wrote no block.') }}</p>
      <div v-for="execution in executions" :key="execution.number" class="execution">
        <p class="heading">
          <b>{{
            executions.length > 1
              ? t('Execution {number} of {total}', { number: execution.number, total: executions.length })
              : t('One execution')
          }}</b>
          <span v-if="execution.blocksScanned" class="muted">
            ·
            {{ t('blocks scanned', { blocks: execution.blocksScanned }) }}</span
          >
          <small v-if="execution === executions[0]" class="scale muted">{{
            t('A bar’s length is blocks, not time')
          }}</small>
        </p>
        <ol>
          <li v-for="(step, index) in execution.steps" :key="index" :class="step.kind">
            <span class="words">{{ step.text }}</span>
            <span class="track" :style="{ '--start': `${100 * step.start}%`, '--length': `${100 * step.length}%` }">
              <i :class="step.length > 0 ? 'bar' : 'moment'" />
            </span>
            <span class="figures">{{ step.figures }}</span>
          </li>
        </ol>
      </div>
    </div>
    <p v-if="counters.length" class="heading counters">
      <b>{{ t('Added to the session’s statistics') }}</b>
    </p>
    <dl v-if="counters.length">
      <div v-for="[name, value] in counters" :key="name">
        <dt translate="no">{{ name }}</dt>
        <dd>+{{ count(value) }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.timeline-view {
  position: relative;
  height: 100%;
  overflow: auto;
  padding: 0.5rem 0.75rem;
  outline-offset: -2px;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}

.execution + .execution {
  margin-top: 0.4rem;
}

.heading {
  padding-bottom: 0.15rem;
  border-bottom: 1px solid var(--border);
}

ol {
  margin: 0;
  padding: 0;
}

li {
  --event: var(--text-muted);
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 12rem;
  align-items: center;
  gap: 0.75rem;
  padding: 0.15rem 0;
}

.scan,
.index-scan,
.rowid-access {
  --event: var(--accent);
}

.create-segment {
  --event: var(--warn);
}

.restart {
  --event: var(--bad);
}

.write {
  --event: var(--good);
}

.words {
  color: var(--event);
  font-weight: 600;
}

.track {
  position: relative;
  height: 1.1rem;
  border-radius: 0.2rem;
  background: var(--bg-raised);
}

.track i {
  position: absolute;
  left: var(--start);
  background: var(--event);
}

.bar {
  width: max(var(--length), 3px);
  height: 100%;
  border-radius: 0.2rem;
}

.moment {
  top: 0.25rem;
  width: 0.6rem;
  height: 0.6rem;
  transform: translateX(-50%) rotate(45deg);
}

.figures {
  font-size: var(--text-small);
  text-align: right;
}

.scale {
  float: right;
  font-size: var(--text-small);
}

.counters {
  margin-top: 0.5rem;
}

dl {
  margin: 0.2rem 0 0;
  columns: 16rem;
  column-gap: 1.5rem;
  font-size: var(--text-small);
}

dl div {
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
  break-inside: avoid;
}

dt {
  color: var(--text-muted);
}

dd {
  margin: 0;
  font-weight: 600;
}
</style>
