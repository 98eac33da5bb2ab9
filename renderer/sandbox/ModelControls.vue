<script setup lang="ts">
import type { ModelView } from '../../electron/host/step-view';
import type { LIMITS } from '../../engine/core/limits';
import type { Sandbox } from './sandbox';

const MOST_SEGMENTS: typeof LIMITS.segments = 32;
const BUGS = [
  { bug: '9078678', effect: 'EXPLAIN hides parallel DML' },
  { bug: '9329566', effect: 'The first INSERT reads twice' },
] as const;

const { sandbox } = defineProps<{ sandbox: Sandbox; model: ModelView }>();

function resize({ target }: Event): void {
  void sandbox.resize(Number((target as HTMLSelectElement).value));
}
</script>

<template>
  <label v-if="model.segments" class="row" title="Your tables are rebuilt on the new cluster">
    Segments
    <select :value="model.segments" :disabled="sandbox.job.busy" @change="resize">
      <option v-for="segments in MOST_SEGMENTS" :key="segments">{{ segments }}</option>
    </select>
  </label>
  <fieldset v-else :disabled="sandbox.job.busy">
    <legend class="eyebrow">Bugs</legend>
    <label v-for="{ bug, effect } in BUGS" :key="bug" class="row">
      <input
        type="checkbox"
        :checked="model.bugs?.includes(bug)"
        @change="sandbox.switchBug(bug, !model.bugs?.includes(bug))"
      />
      <span
        >Bug {{ bug }}<br /><small class="muted">{{ effect }}</small></span
      >
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

fieldset label {
  margin-top: 0.3rem;
  line-height: 1.25;
}

legend {
  padding: 0;
}
</style>
