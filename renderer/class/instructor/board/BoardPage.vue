<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../../../api';
import { useClass } from '../../shared/class-store';
import ClassHeading from '../../shared/ClassHeading.vue';
import FolderButton from '../../shared/FolderButton.vue';
import InstructorOnly from '../../shared/InstructorOnly.vue';
import LiveBoard from './LiveBoard.vue';
import { t } from './messages';

const { assignment } = defineProps<{ assignment: string }>();
const store = useClass();
const listed = computed(() => store.find(assignment));
const choose = (folder: string): Promise<void> => call('board.choose', { assignment, folder });
</script>

<template>
  <InstructorOnly>
    <LiveBoard v-if="listed?.folder" :key="`${assignment} ${listed.folder}`" :assignment="listed">
      <FolderButton :title="t('The folder of hand-ins')" :start="listed.folder" :use="choose" class="quiet small">
        {{ t('Change the folder') }}
      </FolderButton>
    </LiveBoard>
    <div v-else class="page narrow stack">
      <ClassHeading :title="listed?.title ?? t('This assignment is not on this computer')" />
      <section v-if="listed" class="card stack">
        <h2>{{ t('Where do the hand-ins arrive?') }}</h2>
        <p class="muted">
          {{ t('pick a folder') }}
        </p>
        <div class="row">
          <FolderButton :title="t('The folder of hand-ins')" :use="choose" class="primary">{{
            t('Choose the folder')
          }}</FolderButton>
        </div>
      </section>
    </div>
  </InstructorOnly>
</template>
