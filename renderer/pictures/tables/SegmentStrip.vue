<script setup lang="ts">
import { computed } from 'vue';
import type { SegmentMap } from '../../../engine/core/session';
import { blockCount, rowCount } from '../words';
import { extentMap, stateText } from './extent-map';
import { touchedSpans, touchedText, type Touched } from './lookups';
import { t } from './oracle-messages';
import TouchedMarks from './TouchedMarks.vue';

const props = defineProps<{ segment: SegmentMap; touched?: Touched }>();

const map = computed(() => extentMap(props.segment));
const share = (blocks: number, whole: number): string => `${(100 * blocks) / whole}%`;
</script>

<template>
  <div class="segment-strip">
    <div
      class="drawing"
      role="img"
      :aria-label="
        t('{blocks}, of which {below, number} lie below the high-water mark', {
          blocks: blockCount(map.blocks),
          below: segment.highWaterMark,
        })
      "
      :style="{ maxWidth: `${map.blocks * 2.4}rem` }"
    >
      <div class="strip" :class="{ detailed: map.detailed }">
        <div
          v-for="(extent, index) in segment.extents"
          :key="index"
          class="extent"
          :style="{ width: share(extent.blocks, map.blocks) }"
        >
          <div
            v-for="(run, position) in extent.runs"
            :key="position"
            class="run"
            :class="run.state"
            :style="{ width: share(run.blocks, extent.blocks) }"
            :title="
              t('Extent {index}: {blocks}, {state} ({rows})', {
                index,
                blocks: blockCount(run.blocks),
                state: stateText(run.state),
                rows: rowCount(run.rows),
              })
            "
          >
            <i v-for="block in map.detailed ? run.blocks : 0" :key="block" />
          </div>
        </div>
        <TouchedMarks :spans="touchedSpans(segment, touched)" />
      </div>
      <div class="mark" :class="{ late: map.mark > 0.5 && map.blocks > 8 }" :style="{ left: `${100 * map.mark}%` }">
        <span>{{ t('High-water mark: {blocks} below it', { blocks: blockCount(segment.highWaterMark) }) }}</span>
      </div>
    </div>
    <ul class="legend muted">
      <li>{{ t('{sizes}:', { sizes: map.sizes }) }}</li>
      <li v-for="total in map.totals" :key="total.state">
        <i class="swatch" :class="total.state" />{{
          t('{blocks, number} {state}', { blocks: total.blocks, state: stateText(total.state) })
        }}
      </li>
      <li v-if="touched" class="found"><i class="swatch" />{{ touchedText(touched) }}</li>
    </ul>
  </div>
</template>

<style scoped src="./strip-legend.css"></style>
<style scoped>
.drawing {
  position: relative;
  padding-top: 1.35rem;
}

.strip {
  position: relative;
  display: flex;
  height: var(--strip-height, 1.8rem);
}

/* The outline lies over the blocks, so that widths stay true however narrow an extent is. */
.extent {
  position: relative;
  display: flex;
}

.extent::after {
  content: '';
  position: absolute;
  inset: 0 -1px 0 0;
  border: 1px solid var(--text-muted);
  pointer-events: none;
}

.detailed .extent::after {
  inset: -0.15rem -1px;
  border: 2px solid var(--text-muted);
  border-radius: 0.2rem;
}

.run {
  display: flex;
}

.run i {
  flex: 1;
  box-shadow: inset -1px 0 var(--border);
}

.metadata {
  background: var(--border-strong);
}

.data {
  background: color-mix(in srgb, var(--accent) 75%, var(--bg));
}

.unused {
  background: var(--bg);
}

.mark {
  position: absolute;
  inset-block: 0.1rem -0.2rem;
  margin-left: -1px;
  border-left: 3px solid var(--warn);
  color: var(--warn);
  font-size: var(--text-small);
  font-weight: 600;
  line-height: 1.2;
}

.mark span {
  position: absolute;
  left: 0.3rem;
  white-space: nowrap;
}

.mark.late span {
  right: 0.45rem;
  left: auto;
}
</style>
