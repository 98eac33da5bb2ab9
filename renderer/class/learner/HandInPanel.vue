<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../../api';
import { useAction } from '../shared/action';
import { save } from '../shared/class-files';
import { useClass } from '../shared/class-store';
import FolderButton from '../shared/FolderButton.vue';
import ProblemText from '../shared/ProblemText.vue';
import { moment } from '../shared/words';

const store = useClass();
const action = useAction();
const delivery = computed(() => store.state?.delivery);
const deliverTo = (folder?: string): Promise<void> => call('class.deliverTo', { folder });
</script>

<template>
  <section class="stack hand-in" aria-label="Hand in">
    <h3>Hand in</h3>
    <p v-if="!delivery" class="muted">
      Save a file when you are done, or pick the class's folder (a share or a stick) and it is kept up to date there.
    </p>
    <p v-else class="callout" :class="{ warn: delivery.trouble, good: delivery.at && !delivery.trouble }" role="status">
      <template v-if="delivery.trouble"><strong>Behind.</strong> {{ delivery.trouble }} It catches up in </template>
      <template v-else-if="delivery.at"><strong>Up to date</strong> at {{ moment(delivery.at) }}, in </template>
      <template v-else>Writing to </template>
      <code>{{ delivery.folder }}</code>
    </p>
    <div class="row">
      <button class="button" @click="action.run(async () => save(await call('class.handIn', {})))">
        Save a hand-in file
      </button>
      <FolderButton title="Where to keep your hand-in" :start="delivery?.folder" :use="deliverTo">
        {{ delivery ? 'Change the folder' : 'Keep it in a folder' }}
      </FolderButton>
      <button v-if="delivery" class="button quiet" @click="action.run(() => deliverTo())">Stop updating</button>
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
