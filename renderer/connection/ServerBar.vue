<script setup lang="ts">
import type { ServerView } from '../../electron/host/connection/remote-session';
import { useHost } from '../app/host-store';
import ConfirmButton from '../components/ConfirmButton.vue';
import RichText from '../components/RichText.vue';
import { t } from './messages';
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
    :aria-label="t('Server')"
  >
    <p v-if="server.lost" class="spacer" role="alert">
      <RichText :parts="t.rich('lost', { address: server.address, cause: server.lost })">
        <template #code="{ text }"
          ><strong
            ><code>{{ text }}</code></strong
          ></template
        >
      </RichText>
    </p>
    <p v-else class="spacer" role="status">
      <strong>{{ t('Real server') }}</strong> <code>{{ server.address }}</code> · {{ server.product }} ·
      {{ server.encrypted ? 'TLS' : t('not encrypted') }} ·
      <strong>{{ server.writable ? t('writes allowed') : t('read-only') }}</strong>
      <strong v-if="server.inTransaction"> · {{ t('in a transaction') }}</strong>
    </p>
    <button v-if="server.lost" class="button small" @click="$emit('reconnect')">{{ t('Connect again') }}</button>
    <button v-else-if="server.writable" class="button small" :disabled="busy" @click="allowWrites(false)">
      {{ t('Make read-only') }}
    </button>
    <ConfirmButton
      v-else
      class="small"
      :disabled="busy"
      :question="t('Allow writes on the real server?')"
      :consequence="
        t('Statements will change {address} for good, as they would in psql. The lab cannot undo them.', {
          address: server.address,
        })
      "
      :action="t('Allow writes on this server')"
      @confirm="allowWrites(true)"
    >
      {{ t('Allow writes') }}
    </ConfirmButton>
    <ConfirmButton
      v-if="server.inTransaction && !server.lost"
      class="small"
      :question="t('Leave the open transaction?')"
      :consequence="t('The server will roll it back.')"
      :action="t('Roll back and disconnect')"
      @confirm="close"
    >
      {{ t('Back to the model') }}
    </ConfirmButton>
    <button v-else class="button small" @click="close">{{ t('Back to the model') }}</button>
  </section>
</template>

<style scoped>
.server-bar {
  padding-block: 0.35rem;
  border-radius: 0;
  border-bottom: 1px solid var(--border);
}
</style>
