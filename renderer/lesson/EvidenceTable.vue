<script setup lang="ts">
import type { Evidence } from '../../lessons/grading/compare';

/** A longer cell wraps, so that it does not push the other columns out of sight. */
const UNBROKEN_CHARACTERS = 24;
const SHOWN_CHARACTERS = 160;

defineProps<{ evidence: Evidence }>();

function shorten(cell: string): string {
  return cell.length > SHOWN_CHARACTERS ? `${cell.slice(0, SHOWN_CHARACTERS)}…` : cell;
}
</script>

<template>
  <p class="muted" aria-hidden="true">{{ evidence.caption }}</p>
  <div tabindex="0">
    <table class="data-table" :aria-label="evidence.caption">
      <thead translate="no">
        <tr>
          <th v-for="(column, index) in evidence.columns" :key="index" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody translate="no">
        <tr v-for="(row, line) in evidence.rows" :key="line">
          <td
            v-for="(cell, index) in row"
            :key="index"
            :class="{ muted: cell === null, long: cell && cell.length > UNBROKEN_CHARACTERS }"
          >
            {{ shorten(cell ?? 'NULL') }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
p {
  margin-top: 0.4rem;
  font-size: 0.9rem;
}

div {
  overflow-x: auto;
}

td {
  font: 0.85rem var(--font-mono);
  white-space: nowrap;
}

.long {
  min-width: 10rem;
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
