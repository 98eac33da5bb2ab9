<script setup lang="ts">
// A join under way: partners are tied together, and then glide into the row that they make.
import { computed, type CSSProperties } from 'vue';
import RowCells from '../parts/RowCells.vue';
import { chipStyle, rem } from './chip-style';
import type { Chip, Column, Layout, Point } from './layout';
import { meetingsOf } from './partners';
import { along, curve, inputColumns, staggered } from './routes';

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
/** A tie that passed behind another row would seem to start from it, so only single stacks get ties. */
const ties = computed(() => {
  const stacked = inputs.value.every(({ chips = [] }) => chips.every(({ x }) => x === chips[0]?.x));
  return (stacked ? meetings.value : []).map(({ first, second }) => ({
    from: { x: first.x + first.width, y: first.y },
    to: second,
    worker: first.row.worker,
  }));
});
const untiedLanes = computed(() =>
  props.layout.lanes.filter(
    ({ id }) =>
      props.column.stream.counts?.some(({ worker }) => worker === id) &&
      !ties.value.some(({ worker }) => worker === id),
  ),
);
const at = ({ x, y }: Point): CSSProperties => ({ left: rem(x), top: rem(y) });

function ghostStyle(chip: Chip, made: Chip, second: boolean): CSSProperties {
  const t = staggered((props.progress - 0.25) / 0.6, 0, 1);
  const to = { x: made.x + made.width / 2 - (second ? 0 : chip.width), y: made.y };
  const { x, y } = along({ from: chip, to }, t);
  // They hop over the rows in between.
  return chipStyle(chip, { x, y: y - Math.sin(Math.PI * t) * 1.3 }, Math.min(t * 20, (1 - props.progress) / 0.15));
}
</script>

<template>
  <template v-if="sideBySide && inputs[1] && !layout.dense">
    <svg :viewBox="`0 0 ${layout.width} ${layout.height}`" :style="{ width: rem(layout.width) }">
      <path v-for="(tie, index) in ties" :key="index" :d="curve(tie, Math.min(1, progress * 4))" />
    </svg>
    <span v-for="(tie, index) in ties" :key="`tie ${index}`" class="sign equal" :style="at(along(tie, 0.5))">=</span>
    <span
      v-for="lane in untiedLanes"
      :key="lane.id"
      class="sign"
      :style="at({ x: inputs[1].x - inputs[1].gap / 2, y: lane.y + lane.height / 2 })"
    >
      ⋈
    </span>
  </template>
  <template v-for="({ first, second, made }, index) in progress < 1 ? meetings : []" :key="index">
    <span class="chip" :style="ghostStyle(first, made, false)"
      ><RowCells :cells="first.row.cells" :keys="inputs[0]?.stream.keys ?? []"
    /></span>
    <span class="chip" :style="ghostStyle(second, made, true)"
      ><RowCells :cells="second.row.cells" :keys="inputs[1]?.stream.keys ?? []"
    /></span>
  </template>
</template>

<style scoped src="./chip.css"></style>
<style scoped>
svg,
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

svg {
  fill: none;
  stroke: var(--text);
  stroke-width: 0.09;
  pointer-events: none;
}

.equal {
  width: 0.95rem;
  border-radius: 50%;
  background: var(--text);
  color: var(--bg);
  font-size: 0.8rem;
  font-weight: 700;
  line-height: 0.95rem;
  text-align: center;
}

.chip {
  z-index: 2;
  box-shadow: 0 0.15rem 0.4rem rgb(0 0 0 / 30%);
}
</style>
