<script setup lang="ts">
import type { Check } from '../../lessons/grading/answer';
import AppIcon from '../components/AppIcon.vue';
import MarkdownText from '../components/MarkdownText.vue';

defineProps<{ checks: Check[] }>();
</script>

<template>
  <ul class="stack" aria-label="Checks">
    <li v-for="(check, at) in checks" :key="at" :class="check.holds ? 'holds' : 'fails'">
      <AppIcon :name="check.holds ? 'check' : 'cross'" />
      <div>
        <strong v-if="!check.holds">Not met: </strong>
        <span v-else class="visually-hidden">Met: </span>
        <MarkdownText :text="check.text" inline />
        <p v-if="check.detail" class="detail">{{ check.detail }}</p>
        <div v-for="({ caption, columns, rows }, table) in check.evidence" :key="table" class="evidence" tabindex="0">
          <table class="data-table">
            <caption class="muted">
              {{
                caption
              }}
            </caption>
            <thead>
              <tr>
                <th v-for="(column, index) in columns" :key="index" scope="col">{{ column }}</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="(row, line) in rows" :key="line">
                <td v-for="(cell, index) in row" :key="index" :class="{ muted: cell === null }">
                  {{ cell?.slice(0, 80) ?? 'NULL' }}
                </td>
              </tr>
            </tbody>
          </table>
        </div>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.5rem;
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.45rem;
}

svg {
  margin-top: 0.2em;
}

.holds svg {
  color: var(--good);
}

.fails :is(svg, strong) {
  color: var(--bad);
}

.detail {
  overflow-wrap: anywhere;
}

.evidence {
  margin-top: 0.3rem;
  overflow-x: auto;
  white-space: nowrap;
}

caption {
  text-align: left;
}

td {
  font: 0.85rem var(--font-mono);
}
</style>
