<script setup lang="ts">
import type { ColumnType } from '../../../electron/host/csv/choices';
import type { CsvForm, CsvView } from './csv-form';
import { t } from './messages';

const TYPES = Object.keys({
  ...{ text: 0, integer: 0, bigint: 0, numeric: 0, 'double precision': 0 },
  ...{ boolean: 0, date: 0, timestamp: 0, timestamptz: 0 },
} satisfies Record<ColumnType, 0>);

const { form } = defineProps<{ form: CsvForm; view: CsvView }>();

function setType(place: number, { target }: Event): void {
  form.choose({ types: { ...form.choices.types, [place]: (target as HTMLSelectElement).value as ColumnType } });
}
</script>

<template>
  <div class="columns" role="group" :aria-label="t('Columns')">
    <ul v-if="view.notes.length > 0" :aria-label="t('Notes')">
      <li v-for="note in view.notes" :key="note">{{ note }}</li>
    </ul>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">{{ t('Key') }}</th>
          <th scope="col">{{ t('Column') }}</th>
          <th scope="col">{{ t('Type') }}</th>
          <th scope="col">{{ t('First values, as they will be stored') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, heading, type, examples }, place) in view.columns" :key="place">
          <td>
            <input
              type="checkbox"
              :aria-label="t('{column} is in the key', { column: name })"
              :checked="form.policy === 'key' && form.key.includes(place)"
              @change="form.toggleKey(place)"
            />
          </td>
          <th scope="row" translate="no" :title="heading">
            <code>{{ name }}</code>
          </th>
          <td>
            <select
              :aria-label="t('Type of {column}', { column: name })"
              :value="form.choices.types?.[place] ?? type"
              @change="setType(place, $event)"
            >
              <option v-for="each in TYPES" :key="each" translate="no">{{ each }}</option>
            </select>
          </td>
          <td class="examples">
            <code v-for="(value, at) in examples" :key="at" :class="{ muted: value === null }">{{
              value ?? 'NULL'
            }}</code>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.columns {
  min-height: 7rem;
  overflow: auto;
}

table {
  width: 100%;
}

.data-table :is(th, td) {
  vertical-align: middle;
}

tbody th {
  max-width: 14rem;
  overflow-wrap: anywhere;
}

select {
  padding-block: 0.15rem;
}

.examples {
  width: 55%;
  max-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.examples code {
  margin-right: 0.3rem;
  padding: 0.1rem 0.3rem;
  border-radius: 0.2rem;
  background: var(--bg-sunken);
}

.examples .muted {
  font-style: italic;
}

ul {
  margin: 0 0 0.4rem;
  padding-left: 1.2rem;
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
</style>
