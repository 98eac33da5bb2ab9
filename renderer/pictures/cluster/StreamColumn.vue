<script setup lang="ts">
// One stream on every lane: its rows or their counts, and the routes by which they came.
import { computed, type CSSProperties } from 'vue';
import { workerColor } from '../colors';
import RowCells from '../parts/RowCells.vue';
import { count } from '../../../engine/trace/wording/numbers';
import { rowCount } from '../words';
import { chipStyle, rem } from './chip-style';
import JoinLinks from './JoinLinks.vue';
import type { Chip, Column, Layout } from './layout';
import { t } from './messages';
import RouteLines from './RouteLines.vue';
import { along, ribbons, rowRoutes, staggered } from './routes';
import { makesPairs } from './streams';

/** `progress` runs from 0, before the stream's stage, to 1, when it is complete. */
const props = defineProps<{ layout: Layout; column: Column; progress: number }>();

const isJoin = computed(() => props.column.stream.node.kind === 'join');
const exchange = computed(() => props.column.stream.node.exchange);
const routes = computed(() => (props.column.chips ? rowRoutes : ribbons)(props.layout, props.column));
const travelled = computed(() => routes.value.map((_, index) => staggered(props.progress, index, routes.value.length)));
/** Ribbons are uncovered from the left, so that a thousand of them are not drawn again for each frame. */
const uncovered = computed(() => {
  const [start = 0, end = 0] = [routes.value[0]?.from.x, routes.value[0]?.to.x];
  return `inset(0 ${rem(props.layout.width - start - (end - start) * Math.min(1, props.progress * 1.4))} 0 0)`;
});
/** Counts and results wait for the rows that make them. */
const arrival = computed(() => {
  const start = exchange.value || isJoin.value ? 0.7 : 0;
  return staggered((props.progress - start) / (1 - start), 0, 1);
});

const shares = computed(() =>
  props.layout.lanes.flatMap((lane) => {
    const held = props.column.stream.counts?.find(({ worker }) => worker === lane.id);
    const fed = props.column.stream.inputs.some(({ counts }) => counts?.some(({ worker }) => worker === lane.id));
    return held ? [{ lane, rows: held.rows, fed }] : [];
  }),
);

function styleOf(chip: Chip, index: number): CSSProperties {
  const [route, share = 1] = [routes.value[index], travelled.value[index]];
  if (!route) return chipStyle(chip, chip, arrival.value);
  // The chip starts over its original and ends at the tip of its trail.
  const tip = along(route, share);
  return chipStyle(chip, { x: tip.x - chip.width * (1 - share), y: tip.y }, share * 30);
}

const fate = ({ row }: Chip): string | undefined => {
  if (row.sender === undefined) return undefined;
  return row.sender === row.worker ? 'stayed' : 'crossed';
};

function tooltip({ row }: Chip): string {
  const values = row.cells.map((cell, index) => `${props.column.stream.columns[index]} = ${cell ?? 'NULL'}`);
  const sender = props.layout.lanes.find(({ id }) => id === row.sender);
  if (sender)
    values.push(row.sender === row.worker ? t('Stayed in place') : t('Came from {sender}', { sender: sender.name }));
  return values.join('\n');
}
</script>

<template>
  <div v-if="progress > 0" class="stream-column">
    <RouteLines v-if="exchange && column.chips" :routes="routes" :size="layout" :drawn="travelled" />
    <div v-else-if="exchange" class="ribbons" :style="{ clipPath: uncovered }">
      <RouteLines :routes="routes" :size="layout" />
    </div>
    <JoinLinks v-if="isJoin" :layout="layout" :column="column" :progress="progress" />
    <div
      v-for="{ lane, rows, fed } in shares"
      :key="lane.id"
      class="share"
      :class="{ dense: lane.height < 1, low: lane.height < 1.9 }"
      :title="`${lane.name}: ${rowCount(rows)}`"
      :style="{
        '--worker': workerColor(lane.id),
        left: rem(column.x),
        top: rem(lane.y),
        width: rem(column.width),
        height: rem(lane.height),
        opacity: Math.ceil(arrival),
      }"
    >
      <span v-if="fed && !exchange && !layout.dense" class="link" :style="{ width: rem(column.gap) }"> → </span>
      <template v-if="rows === 0">
        <span class="none" :class="{ unmet: makesPairs(column.stream) }">
          {{ makesPairs(column.stream) ? t('no pair') : t('no rows') }}
        </span>
      </template>
      <template v-else-if="!column.chips">
        <span class="amount">{{ count(rows) }}</span>
        <i
          v-if="rows <= layout.fullBar"
          class="bar"
          :style="{ width: rem(layout.barWidth), '--share': `${(100 * arrival * rows) / layout.fullBar}%` }"
        />
      </template>
    </div>
    <span
      v-for="(chip, index) in column.chips"
      :key="index"
      class="chip"
      :class="[fate(chip), { copy: exchange?.kind === 'broadcast', joined: isJoin }]"
      :style="styleOf(chip, index)"
      :title="tooltip(chip)"
      translate="no"
    >
      <RowCells :cells="chip.row.cells" :keys="column.stream.keys" />
    </span>
  </div>
</template>

<style scoped src="./chip.css"></style>
<style scoped>
.share,
.chip {
  position: absolute;
  top: 0;
  left: 0;
}

.ribbons {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

.chip {
  z-index: 1;
}

.share {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  font-size: 0.85rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
  text-align: center;
}

.link {
  position: absolute;
  right: 100%;
  color: var(--text-muted);
  font-size: 1rem;
}

.amount {
  font-weight: 600;
}

.bar {
  height: 0.45rem;
  border-radius: 0.12rem;
  background: linear-gradient(to right, var(--worker) max(var(--share), 1.5px), transparent 0)
    color-mix(in srgb, var(--worker) 16%, transparent);
}

.low {
  font-size: 0.75rem;
  line-height: 1.1;
}

.low .bar {
  height: 0.22rem;
}

.dense span {
  display: none;
}

.dense .bar {
  height: 80%;
}

.none {
  color: var(--text-muted);
  font-size: 0.9em;
}

.none.unmet {
  font-style: italic;
}
</style>
