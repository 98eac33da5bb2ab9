<script setup lang="ts">
import { computed } from 'vue';
import type { RichPart } from '../../../engine/trace/language/translator';
import { call } from '../../api';
import RichText from '../../components/RichText.vue';
import { useAction } from '../shared/action';
import { save } from '../shared/class-files';
import { useClass, type ClassState } from '../shared/class-store';
import FolderButton from '../shared/FolderButton.vue';
import ProblemText from '../shared/ProblemText.vue';
import { moment } from '../shared/words';
import { t } from './messages';

const store = useClass();
const action = useAction();
const delivery = computed(() => store.state?.delivery);
const deliverTo = (folder?: string): Promise<void> => call('class.deliverTo', { folder });

function describe({ folder, trouble, at }: NonNullable<ClassState['delivery']>): RichPart[] {
  if (trouble) return t.rich('behind', { trouble, folder });
  if (at) return t.rich('up to date', { moment: moment(at), folder });
  return t.rich('Writing to <code>{folder}</code>', { folder });
}
</script>

<template>
  <section class="stack hand-in" :aria-label="t('Hand in')">
    <h3>{{ t('Hand in') }}</h3>
    <p v-if="!delivery" class="muted">
      {{ t('two ways') }}
    </p>
    <p v-else class="callout" :class="{ warn: delivery.trouble, good: delivery.at && !delivery.trouble }" role="status">
      <RichText :parts="describe(delivery)" />
    </p>
    <div class="row">
      <button class="button" @click="action.run(async () => save(await call('class.handIn', {})))">
        {{ t('Save a hand-in file') }}
      </button>
      <FolderButton :title="t('Where to keep your hand-in')" :start="delivery?.folder" :use="deliverTo">
        {{ delivery ? t('Change the folder') : t('Keep it in a folder') }}
      </FolderButton>
      <button v-if="delivery" class="button quiet" @click="action.run(() => deliverTo())">
        {{ t('Stop updating') }}
      </button>
    </div>
    <ProblemText :text="action.error" />
  </section>
</template>

<style scoped>
.hand-in {
  gap: 0.5rem;
}

h3 {
  font-size: 1rem;
}

.row {
  flex-wrap: wrap;
}
</style>
