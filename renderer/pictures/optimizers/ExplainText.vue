<script setup lang="ts">
defineProps<{ text: string }>();

/** Where a line's own words begin, after its indentation and arrow. */
const startOf = (line: string): number => /^\s*(?:->\s+)?/.exec(line)?.[0].length ?? 0;

/** The node, and then its figures. */
const partsOf = (line: string): string[] => line.split(/(?= {2}\((?:slice|cost))/);
</script>

<template>
  <pre
    tabindex="0"
  ><span v-for="(line, at) in text.split('\n')" :key="at" :style="{ '--start': `${startOf(line)}ch` }"><i v-for="(part, index) in partsOf(line)" :key="index" :class="{ muted: index > 0 }">{{ part }}</i></span></pre>
</template>

<style scoped>
pre {
  margin: 0;
  overflow: auto;
  padding: 0.4rem 0.6rem;
  font-size: var(--text-small);
  outline-offset: -2px;
}

/* Half a pane is narrower than a line, so each wraps under its own start. Only a deep plan scrolls sideways. */
span {
  display: block;
  min-width: calc(var(--start) + 28ch);
  padding-left: calc(var(--start) + 1ch);
  text-indent: calc(-1ch - var(--start));
  white-space: pre-wrap;
}

i {
  font-style: normal;
}
</style>
