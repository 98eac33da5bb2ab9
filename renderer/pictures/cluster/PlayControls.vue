<script setup lang="ts">
import { computed } from 'vue';
import { t } from './messages';
import type { Playback } from './playback';

const props = defineProps<{ playback: Playback; titles: string[] }>();

const ICONS = {
  Play: 'M4 2.5v11l9.5-5.5z',
  Pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  Replay: 'M8 2.5V0L4 3.5 8 7V4.5a3.75 3.75 0 1 1-3.75 3.75h-2A5.75 5.75 0 1 0 8 2.5z',
};
const NAMES = { Play: () => t('Play'), Pause: () => t('Pause'), Replay: () => t('Replay') };
const last = computed(() => props.titles.length - 1);
const stage = computed(() => props.playback.stage.value);
const position = computed(() => props.playback.position.value);
const action = computed(() => {
  if (props.playback.playing.value) return 'Pause';
  return position.value === last.value ? 'Replay' : 'Play';
});

const back = (): void => props.playback.seek(stage.value - 1);

function forward(): void {
  if (stage.value < last.value) props.playback.show(stage.value + 1);
  else props.playback.seek(last.value);
}

/** The pointer scrubs smoothly, while the arrow keys go by whole stages. */
function stepByKey(event: KeyboardEvent): void {
  const step = { ArrowLeft: back, ArrowDown: back, ArrowRight: forward, ArrowUp: forward }[event.key];
  if (!step) return;
  event.preventDefault();
  step();
}
</script>

<template>
  <div class="play-controls" role="group" :aria-label="t('Playback')">
    <button class="button small play" @click="playback.toggle">
      <svg viewBox="0 0 16 16" aria-hidden="true"><path :d="ICONS[action]" /></svg>{{ NAMES[action]() }}
    </button>
    <button class="button small" :aria-label="t('Previous stage')" :title="t('Previous stage')" @click="back">
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M3 3h2v10H3zM13 3v10L5.5 8z" /></svg>
    </button>
    <button class="button small" :aria-label="t('Next stage')" :title="t('Next stage')" @click="forward">
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M11 3h2v10h-2zM3 3v10l7.5-5z" /></svg>
    </button>
    <input
      type="range"
      :aria-label="t('Stage')"
      :aria-valuetext="
        t('{stage} of {total}: {title}', { stage: stage + 1, total: titles.length, title: titles[stage] ?? '' })
      "
      min="0"
      :max="last"
      step="0.01"
      :value="position"
      @input="playback.seek(($event.target as HTMLInputElement).valueAsNumber)"
      @keydown="stepByKey"
    />
    <span class="muted">{{ t('Stage {stage} of {total}', { stage: stage + 1, total: titles.length }) }}</span>
  </div>
</template>

<style scoped>
.play-controls {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.3rem;
  font-size: 0.8rem;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.button {
  height: 1.75rem;
}

.play {
  min-width: 5.6rem;
}

/* As wide as its longest word, so that the slider holds still. */
.play:lang(ja) {
  min-width: 6.2rem;
}

svg {
  flex: none;
  width: 0.9rem;
  height: 0.9rem;
  fill: currentColor;
}

input {
  flex: 1;
  min-width: 4rem;
  margin: 0 0.4rem;
}
</style>
