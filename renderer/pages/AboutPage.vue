<script setup lang="ts">
import { language } from '../../engine/trace/language/language';
import MarkdownText from '../components/MarkdownText.vue';
import en from './about/en.md?raw';
import ja from './about/ja.md?raw';
import ru from './about/ru.md?raw';
import { t } from './messages';
</script>

<template>
  <div class="page narrow stack" tabindex="0" role="region" :aria-label="t('About')">
    <h1>{{ t('About Segment Lab') }}</h1>
    <MarkdownText :text="{ en, ru, ja }[language()]" />
  </div>
</template>
