<script setup lang="ts">
import type { SkillView } from '../../electron/host/practice/desk';
import RichText from '../components/RichText.vue';
import { t } from './messages';

defineProps<{ skill: SkillView }>();
</script>

<template>
  <p class="muted">
    <RichText :parts="t.rich('Taught in <link>{lesson}</link>', { lesson: skill.taughtIn.lesson })"
      ><template #link="{ text }"
        ><RouterLink :to="`/lesson/${skill.taughtIn.key}`" :title="skill.taughtIn.title">{{
          text
        }}</RouterLink></template
      ></RichText
    >
  </p>
</template>
