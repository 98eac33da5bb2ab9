<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { language, LANGUAGES, type Language } from '../../engine/trace/language/language';
import { sentences } from '../../engine/trace/wording/lists';
import { call, messageOf } from '../api';
import { useCourses } from '../app/courses-store';
import { useHost } from '../app/host-store';
import ConfirmButton from '../components/ConfirmButton.vue';
import RichText from '../components/RichText.vue';
import { openTextFile, saveTextFile } from '../files';
import { t } from './settings-messages';
import SpareDrafts from './SpareDrafts.vue';

/** Each under its own name, so that it can be found from any other. */
const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ru: 'Русский', ja: '日本語' };
const PROGRESS_MEGABYTES = 100;

const host = useHost();
const courses = useCourses();
const report = ref<{ tone: 'good' | 'bad'; text: string }>();
// This page stays when the language changes.
watch(language, () => (report.value = undefined));

const themes = computed(
  () =>
    [
      { theme: 'system', name: t('As the system') },
      { theme: 'light', name: t('Light') },
      { theme: 'dark', name: t('Dark') },
    ] as const,
);
const shortcuts = computed(() => [
  ['Ctrl+Enter', t('Run the editor’s text, or the part that is selected')],
  ['Ctrl+Space', t('Offer tables, columns and keywords. Pick one with the arrows, then Enter.')],
  ['Ctrl+Z', t('Undo, also after a reset or an opened file')],
  ['Ctrl+K', t('Search')],
  [t('Tab, arrows, Enter'), t('Reach and use every control, pictures included')],
]);
const whereSaved = computed(() =>
  t.rich('Your answers and drafts are saved as you work, in <code>{folder}</code>. An import adds to what is there.', {
    folder: host.settings?.dataFolder ?? '',
  }),
);

async function act(work: () => Promise<string | undefined>): Promise<void> {
  try {
    const text = await work();
    report.value = text ? { tone: 'good', text } : undefined;
  } catch (error) {
    report.value = { tone: 'bad', text: messageOf(error) };
  }
}

async function exportProgress(): Promise<undefined> {
  saveTextFile('segment-lab-progress.json', await call('progress.export', {}));
}

async function importProgress(): Promise<string | undefined> {
  const file = await openTextFile('.json', PROGRESS_MEGABYTES);
  if (!file) return undefined;
  const { steps, drills, spareDrafts } = await call('progress.import', { text: file.text }).catch((error: unknown) => {
    throw new Error(sentences(t('Nothing was imported from {file}.', { file: file.name }), messageOf(error)));
  });
  return sentences(
    t('imported', { steps, drills }),
    spareDrafts > 0 &&
      t('You have {drafts, plural, one {# spare draft} other {# spare drafts}}, below.', { drafts: spareDrafts }),
  );
}

async function resetProgress(): Promise<string> {
  await call('progress.reset', {});
  return t('Your progress was erased.');
}
</script>

<template>
  <div class="page narrow stack">
    <h1>{{ t('Settings') }}</h1>
    <section class="card stack">
      <h2>{{ t('Language') }}</h2>
      <div class="row" role="radiogroup" :aria-label="t('Language')">
        <label v-for="code in ['system', ...LANGUAGES] as const" :key="code" class="button">
          <input
            type="radio"
            name="language"
            :checked="host.settings?.language === code"
            @change="host.attempt(() => call('app.setLanguage', { language: code }))"
          />
          <template v-if="code === 'system'">{{ t('As the system') }}</template>
          <span v-else :lang="code" translate="no">{{ LANGUAGE_NAMES[code] }}</span>
        </label>
      </div>
    </section>
    <section class="card stack">
      <h2>{{ t('Theme') }}</h2>
      <div class="row" role="radiogroup" :aria-label="t('Theme')">
        <label v-for="{ theme, name } in themes" :key="theme" class="button">
          <input
            type="radio"
            name="theme"
            :checked="host.settings?.theme === theme"
            @change="host.attempt(() => call('app.setTheme', { theme }))"
          />
          {{ name }}
        </label>
      </div>
    </section>
    <section class="card stack">
      <h2>{{ t('Progress') }}</h2>
      <p class="where"><RichText :parts="whereSaved" /></p>
      <div class="row">
        <button class="button" @click="act(exportProgress)">{{ t('Export progress') }}</button>
        <button class="button" @click="act(importProgress)">{{ t('Import progress') }}</button>
        <ConfirmButton
          v-if="courses.outline?.allows.restart"
          class="danger"
          :question="t('Erase all progress?')"
          :consequence="
            t(
              'Your answers and your SQL in every lesson will be erased, and so will your practice. The sandboxes stay.',
            )
          "
          :action="t('Erase all progress')"
          @confirm="act(resetProgress)"
        >
          {{ t('Reset progress') }}
        </ConfirmButton>
      </div>
      <p v-if="report" class="callout" :class="report.tone" role="status">{{ report.text }}</p>
    </section>
    <SpareDrafts />
    <section class="card stack">
      <h2>{{ t('Keyboard') }}</h2>
      <table class="data-table">
        <tbody>
          <tr v-for="[keys, effect] in shortcuts" :key="keys">
            <th scope="row">
              <kbd>{{ keys }}</kbd>
            </th>
            <td>{{ effect }}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted">{{ t('On a Mac, use ⌘ for Ctrl.') }}</p>
    </section>
    <RouterLink to="/about">{{ t('About Segment Lab, and where its models end') }}</RouterLink>
  </div>
</template>

<style scoped>
label input {
  margin: 0;
}

.where {
  overflow-wrap: anywhere;
}
</style>
