<script setup lang="ts">
import type { ServerView } from '../../electron/host/connection/remote-session';
import { useHost } from '../app/host-store';
import ConfirmButton from '../components/ConfirmButton.vue';
import { useServer } from './server-store';

defineProps<{ server: ServerView; busy: boolean }>();
defineEmits<{ reconnect: [] }>();
const host = useHost();
const store = useServer();

const allowWrites = (writable: boolean): unknown => host.attempt(() => store.allowWrites(writable));
const close = (): unknown => host.attempt(() => store.close());
</script>

<template>
  <section
    class="server-bar callout row"
    :class="{ warn: server.writable && !server.lost, bad: server.lost }"
    aria-label="Server"
  >
    <p v-if="server.lost" class="spacer" role="alert">
      <strong
        >The connection to <code>{{ server.address }}</code> is lost</strong
      >
      ({{ server.lost }}). Nothing runs until you choose.
    </p>
    <p v-else class="spacer" role="status">
      <strong>Real server</strong> <code>{{ server.address }}</code> · {{ server.product }} ·
      {{ server.encrypted ? 'TLS' : 'not encrypted' }} ·
      <strong>{{ server.writable ? 'writes allowed' : 'read-only' }}</strong>
      <strong v-if="server.inTransaction"> · in a transaction</strong>
    </p>
    <button v-if="server.lost" class="button small" @click="$emit('reconnect')">Connect again</button>
    <button v-else-if="server.writable" class="button small" :disabled="busy" @click="allowWrites(false)">
      Make read-only
    </button>
    <ConfirmButton
      v-else
      class="small"
      :disabled="busy"
      question="Allow writes on the real server?"
      :consequence="`Statements will change ${server.address} for good, as they would in psql. The lab cannot undo them.`"
      action="Allow writes on this server"
      @confirm="allowWrites(true)"
    >
      Allow writes
    </ConfirmButton>
    <ConfirmButton
      v-if="server.inTransaction && !server.lost"
      class="small"
      question="Leave the open transaction?"
      consequence="The server will roll it back."
      action="Roll back and disconnect"
      @confirm="close"
    >
      Back to the model
    </ConfirmButton>
    <button v-else class="button small" @click="close">Back to the model</button>
  </section>
</template>

<style scoped>
.server-bar {
  padding-block: 0.35rem;
  border-radius: 0;
  border-bottom: 1px solid var(--border);
}
</style>
