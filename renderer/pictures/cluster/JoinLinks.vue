<script setup lang="ts">
// A join under way: partners are tied together, and then glide into the row that they make.
import { computed, type CSSProperties } from 'vue';
import { rowText } from '../words';
import { chipStyle } from './chip-style';
import type { Chip, Column, Layout } from './layout';
import { meetingsOf } from './partners';
import RouteLines from './RouteLines.vue';
import { along, inputColumns, staggered, type Route } from './routes';

const props = defineProps<{ layout: Layout; column: Column; progress: number }>();

const inputs = computed(() => inputColumns(props.layout, props.column));
const sideBySide = computed(() => {
  const [first, second] = inputs.value.map((input) => props.layout.columns.indexOf(input));
  return first !== undefined && second === first + 1;
});
const meetings = computed(() => {
  const chips = [...inputs.value, props.column].flatMap((column) => column.chips ?? []);
  return meetingsOf(props.column.stream).flatMap(({ partners, result }) => {
    const [first, second] = chips.filter(({ row }) => partners.includes(row));
    const made = chips.find(({ row }) => row === result);
    return first && second && made ? [{ first, second, made }] : [];
  });
});
const ties = computed(() =>
  meetings.value.map(({ first, second }): Route => ({
    from: { x: first.x + first.width, y: first.y },
    to: second,
    sender: first.row.worker,
    stays: false,
  })),
);
const untiedLanes = computed(() =>
  props.layout.lanes.filter(
    ({ id }) =>
      props.column.stream.counts?.some(({ worker }) => worker === id) &&
      !ties.value.some(({ sender }) => sender === id),
  ),
);

function ghostStyle(chip: Chip, made: Chip, second: boolean): CSSProperties {
  const t = staggered((props.progress - 0.25) / 0.6, 0, 1);
  const to = { x: made.x + made.width / 2 - (second ? 0 : chip.width), y: made.y };
  return chipStyle(chip, along({ from: chip, to }, t), Math.min(t * 20, (1 - props.progress) / 0.15));
}
</script>

<template>
  <template v-if="sideBySide && inputs[1] && !layout.dense">
    <RouteLines :routes="ties" :size="layout" :drawn="ties.map(() => Math.min(1, progress * 4))" />
    <span
      v-for="lane in untiedLanes"
      :key="lane.id"
      class="sign"
      :style="{ left: `${inputs[1].x - inputs[1].gap / 2}rem`, top: `${lane.y + lane.height / 2}rem` }"
    >
      ⋈
    </span>
  </template>
  <template v-for="({ first, second, made }, index) in progress < 1 ? meetings : []" :key="index">
    <span class="chip" :style="ghostStyle(first, made, false)">{{ rowText(first.row.cells) }}</span>
    <span class="chip" :style="ghostStyle(second, made, true)">{{ rowText(second.row.cells) }}</span>
  </template>
</template>

<style scoped src="./chip.css"></style>
<style scoped>
.sign,
.chip {
  position: absolute;
  top: 0;
  left: 0;
}

.sign {
  color: var(--text-muted);
  line-height: 1;
  transform: translate(-50%, -50%);
}

.chip {
  z-index: 2;
}
</style>
