<script setup lang="ts">
import { computed } from 'vue';
import type { IndexMap } from '../../../engine/core/session';
import { sum } from '../../../engine/trace/figures';
import { inSeries } from '../../../engine/trace/wording/lists';
import { levelsOf, touchedText, type Level, type Touched } from './lookups';
import { t } from './oracle-messages';
import TouchedMarks from './TouchedMarks.vue';

const props = defineProps<{ tree: NonNullable<IndexMap['tree']>; touched?: Touched }>();

/** Up to so many blocks in a level, each is drawn. */
const DETAILED_BLOCKS = 128;

const levels = computed(() => levelsOf(props.tree, props.touched));
const entries = computed(() => sum(props.tree.entries));
const summary = computed(() =>
  t('Height {height}: {levels}', {
    height: levels.value.length,
    levels: inSeries(...levels.value.map(({ name }) => name)),
  }),
);
const hasEmpty = computed(() => levels.value.some(({ empty }) => empty.length > 0));

/** The left and right ends of a level, or of what was touched in it, in hundredths of the drawing's width. */
function ends({ share, touched }: Level, onlyTouched: boolean): number[] {
  const [first, last] = [touched[0], touched.at(-1)];
  const [from, to] = onlyTouched && first && last ? [first.left, last.left + last.width] : [0, 1];
  return [from, to].map((place) => 100 * ((1 - share) / 2 + share * place));
}

function fan(depth: number, onlyTouched: boolean): string {
  const [above = [], below = []] = levels.value.slice(depth - 1, depth + 1).map((level) => ends(level, onlyTouched));
  return `${above[0]},0 ${above[1]},0 ${below[1]},1 ${below[0]},1`;
}
</script>

<template>
  <div class="index-tree">
    <div class="drawing" role="img" :aria-label="summary" :style="{ maxWidth: `${tree.entries.length * 2.4}rem` }">
      <template v-for="(level, depth) in levels" :key="depth">
        <svg v-if="depth > 0" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="fan" :points="fan(depth, false)" />
          <polygon v-if="level.touched.length" class="way" :points="fan(depth, true)" />
        </svg>
        <div class="level" :style="{ width: `${100 * level.share}%` }" :title="level.name">
          <i v-for="block in level.blocks <= DETAILED_BLOCKS ? level.blocks : 0" :key="block" class="block" />
          <i
            v-for="{ left, width } in level.empty"
            :key="`empty ${left}`"
            class="empty"
            :style="{ left: `${100 * left}%`, width: `${100 * width}%` }"
          />
          <TouchedMarks :spans="level.touched" />
        </div>
      </template>
    </div>
    <ul class="legend muted">
      <li>{{ summary }}</li>
      <li>
        {{ t('entries', { entries, deleted: tree.deleted }) }}
      </li>
      <li v-if="hasEmpty"><i class="swatch empty" />{{ t('no live entry') }}</li>
      <li v-if="touched" class="found"><i class="swatch" />{{ touchedText(touched) }}</li>
    </ul>
  </div>
</template>

<style scoped src="./strip-legend.css"></style>
<style scoped>
svg {
  display: block;
  width: 100%;
  height: 1.1rem;
  overflow: visible;
}

.fan {
  fill: var(--accent-soft);
}

.way {
  fill: color-mix(in srgb, var(--text) 25%, transparent);
  stroke: var(--text);
  vector-effect: non-scaling-stroke;
}

.level {
  position: relative;
  display: flex;
  height: 0.9rem;
  margin-inline: auto;
  outline: 1px solid var(--text-muted);
  background: color-mix(in srgb, var(--accent) 75%, var(--bg));
}

.block {
  flex: 1;
  box-shadow: inset -1px 0 var(--border);
}

.level .empty {
  position: absolute;
  inset-block: 0;
}
</style>
