<script setup lang="ts">
// The whole picture as a table, for screen readers.
import type { Trace, WorkerId } from '../../../engine/trace/trace';
import { rowCount, rowText, workerName } from '../words';
import { titleOf } from './captions';
import { t } from './messages';
import type { HeldRow, Stream } from './streams';

const props = defineProps<{ trace: Trace; streams: Stream[] }>();

function describe({ cells, sender, worker }: HeldRow): string {
  if (sender === undefined) return rowText(cells);
  return `${rowText(cells)} (${sender === worker ? t('stayed') : t('from {sender}', { sender: workerName(props.trace, sender) })})`;
}

function held({ counts, rows = [] }: Stream, id: WorkerId): string {
  const share = counts?.find(({ worker }) => worker === id);
  if (!share) return '';
  const own = rows.filter(({ worker }) => worker === id).map(describe);
  return rowCount(share.rows) + (own.length > 0 ? `: ${own.join('; ')}` : '');
}
</script>

<template>
  <div class="visually-hidden">
    <table :aria-label="t('Rows on each worker, stage by stage')">
      <thead>
        <tr>
          <th scope="col">{{ t('Stream') }}</th>
          <th v-for="worker in trace.workers" :key="worker.id" scope="col">{{ workerName(trace, worker.id) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="stream in streams" :key="stream.node.id">
          <th scope="row" translate="no">{{ titleOf(trace, stream) }}</th>
          <td v-for="worker in trace.workers" :key="worker.id">{{ held(stream, worker.id) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
