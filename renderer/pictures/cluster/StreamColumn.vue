<script setup lang="ts">
// One stream on every lane: its rows or their counts, and the routes by which they came.
import { computed, type CSSProperties } from 'vue';
import { workerColor } from '../colors';
import { count, counted, rowText } from '../words';
import { makesPairs } from './captions';
import { CHIP_HEIGHT, type Chip, type Column, type Layout } from './layout';
import RouteLines from './RouteLines.vue';
import { along, ribbons, rowRoutes, staggered } from './routes';

/** `progress` runs from 0, before the stream's stage, to 1, when it is complete. */
const props = defineProps<{ layout: Layout; column: Column; progress: number }>();

const rem = (value: number): string => `${value}rem`;
const exchange = computed(() => props.column.stream.node.exchange);
const routes = computed(() => (props.column.chips ? rowRoutes : ribbons)(props.layout, props.column));
const revealed = computed(() => {
  const { x, gap, width } = props.column;
  const edge = props.progress === 1 ? x + width : x - gap + (gap + width / 2) * Math.min(1, props.progress * 1.3);
  return `inset(0 ${rem(props.layout.width - edge)} 0 0)`;
});
/** Counts wait for the ribbons to arrive. */
const arrival = computed(() => staggered(exchange.value ? props.progress * 2.5 - 1.5 : props.progress, 0, 1));

const shares = computed(() =>
  props.layout.lanes.flatMap((lane) => {
    const held = props.column.stream.counts?.find(({ worker }) => worker === lane.id);
    return held ? [{ lane, rows: held.rows }] : [];
  }),
);

function chipStyle(chip: Chip, index: number): CSSProperties {
  const t = staggered(props.progress, index, props.column.chips?.length ?? 1);
  const route = routes.value[index];
  const start = route ? { x: route.from.x - chip.width, y: route.from.y } : { x: chip.x - 2.5, y: chip.y };
  const { x, y } = along({ from: start, to: chip }, t);
  return {
    '--worker': workerColor(chip.row.sender ?? chip.row.worker),
    width: rem(chip.width),
    height: rem(CHIP_HEIGHT),
    transform: `translate(${rem(x)}, ${rem(y - CHIP_HEIGHT / 2)})`,
    opacity: Math.min(1, route ? t * 30 : t * 1.5),
  };
}

const fate = ({ row }: Chip): string | undefined => {
  if (row.sender === undefined) return undefined;
  return row.sender === row.worker ? 'stayed' : 'crossed';
};

function tooltip({ row }: Chip): string {
  const values = row.cells.map((cell, index) => `${props.column.stream.columns[index]} = ${cell ?? 'NULL'}`);
  const sender = props.layout.lanes.find(({ id }) => id === row.sender);
  if (sender) values.push(row.sender === row.worker ? 'Stayed in place' : `Came from ${sender.name}`);
  return values.join('\n');
}
</script>

<template>
  <div v-if="progress > 0" class="stream-column">
    <svg
      v-if="routes.length"
      :viewBox="`0 0 ${layout.width} ${layout.height}`"
      :style="{ width: rem(layout.width), height: rem(layout.height), clipPath: revealed }"
    >
      <RouteLines :routes="routes" />
    </svg>
    <div
      v-for="{ lane, rows } in shares"
      :key="lane.id"
      class="share"
      :class="{ dense: lane.height < 1, low: lane.height < 1.9 }"
      :title="`${lane.name}: ${counted(rows, 'row')}`"
      :style="{
        '--worker': workerColor(lane.id),
        left: rem(column.x),
        top: rem(lane.y),
        width: rem(column.width),
        height: rem(lane.height),
        opacity: arrival,
      }"
    >
      <span
        v-if="column.stream.stage > 0 && !exchange && !layout.dense"
        class="link"
        :style="{ width: rem(column.gap) }"
      >
        {{ column.stream.node.kind === 'join' ? '⋈' : '→' }}
      </span>
      <template v-if="rows === 0">
        <span class="none" :class="{ unmet: makesPairs(column.stream) }">
          {{ makesPairs(column.stream) ? 'no pair' : 'no rows' }}
        </span>
      </template>
      <template v-else-if="!column.chips">
        <span class="amount">{{ count(rows) }}</span>
        <i class="bar" :style="{ '--share': `${(100 * arrival * rows) / layout.most}%` }" />
      </template>
    </div>
    <span
      v-for="(chip, index) in column.chips"
      :key="index"
      class="chip"
      :class="[fate(chip), { copy: exchange?.kind === 'broadcast', joined: column.stream.node.kind === 'join' }]"
      :style="chipStyle(chip, index)"
      :title="tooltip(chip)"
    >
      {{ rowText(chip.row.cells) }}
    </span>
  </div>
</template>

<style scoped src="./chip.css"></style>
<style scoped>
svg,
.share,
.chip {
  position: absolute;
  top: 0;
  left: 0;
}

svg {
  pointer-events: none;
}

.chip {
  z-index: 1;
}

.share {
  display: flex;
  flex-direction: column;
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
