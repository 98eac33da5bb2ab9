<script setup lang="ts">
// How the file is written. Each control shows what the lab found, until the user says otherwise.
import type { Choices, Question, Separator } from '../../../electron/host/csv/choices';
import type { CsvForm } from './csv-form';
import { ENCODINGS, type Encoding } from './csv-text';
import { t } from './messages';

const SEPARATORS: Record<Separator, () => string> = {
  comma: () => t('Comma'),
  semicolon: () => t('Semicolon'),
  tab: () => t('Tab'),
  bar: () => t('Bar |'),
  none: () => t('None'),
};
const ANSWERS: { [About in Question['about']]: Record<NonNullable<Choices[About]>, () => string> } = {
  shortLines: { fill: () => t('Fill such lines up with NULL'), skip: () => t('Leave such lines out') },
  decimal: { point: () => t('The decimal sign is a point'), comma: () => t('The decimal sign is a comma') },
  dateOrder: { dmy: () => t('The day comes first'), mdy: () => t('The month comes first') },
};

const { form } = defineProps<{ form: CsvForm }>();

const control = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
const lineIn = (event: Event): number | undefined => Math.max(0, Math.floor(Number(control(event).value))) || undefined;
</script>

<template>
  <div class="row layout">
    <label>
      {{ t('Encoding') }}
      <select :value="form.encoding" @change="form.setEncoding(control($event).value as Encoding)">
        <option v-for="(label, encoding) in ENCODINGS" :key="encoding" :value="encoding">{{ label() }}</option>
      </select>
    </label>
    <label>
      {{ t('Separator') }}
      <select
        :value="form.choices.separator ?? form.view?.separator"
        @change="form.choose({ separator: control($event).value as Separator })"
      >
        <option v-for="(label, separator) in SEPARATORS" :key="separator" :value="separator">{{ label() }}</option>
      </select>
    </label>
    <label>
      {{ t('First line') }}
      <input
        type="number"
        min="1"
        :placeholder="`${form.view?.firstLine ?? ''}`"
        @input="form.choose({ firstLine: lineIn($event) })"
      />
    </label>
    <label>
      {{ t('Last line') }}
      <input type="number" min="1" :placeholder="t('end')" @input="form.choose({ lastLine: lineIn($event) })" />
    </label>
    <label class="row header">
      <input
        type="checkbox"
        :checked="form.choices.header ?? form.view?.header"
        @change="form.choose({ header: control($event).checked })"
      />
      {{ t('The first line has the names') }}
    </label>
  </div>
  <div
    v-for="{ about, text } in form.view?.questions"
    :key="about"
    class="callout question"
    :class="{ warn: !form.choices[about] }"
    role="radiogroup"
    :aria-label="text"
  >
    <p>{{ text }}</p>
    <label v-for="(label, answer) in ANSWERS[about]" :key="answer">
      <input
        type="radio"
        :name="about"
        :checked="form.choices[about] === answer"
        @change="form.choose({ [about]: answer })"
      />
      {{ label() }}
    </label>
  </div>
</template>

<style scoped>
.layout {
  flex-wrap: wrap;
  align-items: end;
  gap: 0.3rem 0.8rem;
}

.layout label:not(.header) {
  display: grid;
  font-size: 0.9rem;
}

input[type='number'] {
  width: 6rem;
  padding-block: 0.15rem;
}

input::placeholder {
  color: var(--text-muted);
}

.header {
  padding-bottom: 0.2rem;
}

.question {
  padding-block: 0.3rem;
}

.question label {
  display: inline-block;
  margin-right: 1.2rem;
}
</style>
