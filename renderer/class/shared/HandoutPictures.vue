<script setup lang="ts">
import { computed } from 'vue';
import type { Paper } from '../../../lessons/class/paper';
import PlanTree from '../../pictures/PlanTree.vue';
import TablesView from '../../pictures/TablesView.vue';
import { t } from './handout-messages';

const { paper, rightNodes } = defineProps<{ paper: Paper; rightNodes: number[] }>();
const marks = computed(() => Object.fromEntries(rightNodes.map((node) => [node, 'right' as const])));
</script>

<template>
  <figure v-if="paper.tables?.length">
    <figcaption class="eyebrow">{{ t('The tables, before anything runs') }}</figcaption>
    <TablesView :tables="paper.tables" />
  </figure>
  <figure v-if="paper.prompt?.type === 'node'">
    <figcaption class="eyebrow">{{ t('The plan') }}</figcaption>
    <PlanTree :trace="paper.prompt.trace" :marks="marks" printed />
  </figure>
  <figure v-if="paper.starter">
    <figcaption class="eyebrow">{{ t('The plan of the SQL above') }}</figcaption>
    <PlanTree :trace="paper.starter" printed />
  </figure>
  <figure v-for="({ trace }, at) in paper.work?.plans[0]?.statements" :key="at">
    <figcaption class="eyebrow">
      {{ t('Statement {number}', { number: at + 1 }) }}
      <template v-for="{ name, columns } in paper.work?.measures" :key="name">
        · {{ t('{measure}: {amount}', { measure: name, amount: columns[0]?.statements[at]?.text ?? '' }) }}
      </template>
    </figcaption>
    <PlanTree :trace="trace" printed />
  </figure>
</template>

<style scoped>
figure {
  margin: 0.55em 0 0;
  break-inside: avoid;
  /* Bars and blocks are backgrounds, which a printer leaves out unless it is told. */
  print-color-adjust: exact;
}

figure > :deep(div) {
  height: auto;
  overflow: visible;
}

figure :deep(thead th) {
  position: static;
}

@media print {
  figure > :deep(div) {
    zoom: 0.8;
  }
}
</style>
