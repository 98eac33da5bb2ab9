<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue';
import { messageOf } from '../api';
import ModalDialog from '../components/ModalDialog.vue';
import { openTextFile } from '../files';
import { useJob } from '../workbench/job';
import { t } from './messages';
import { liftPassword } from './url-password';
import { useServer } from './server-store';

const URL_FORM = 'postgresql://user@host:5432/database';

const emit = defineEmits<{ close: [] }>();
const server = useServer();
const { form } = server;
const password = ref('');
const job = useJob();
onBeforeUnmount(() => {
  job.stop();
  hidePassword();
});

function hidePassword(): void {
  const lifted = liftPassword(form.url);
  form.url = lifted.url;
  password.value = lifted.password ?? password.value;
}

/** While someone types, it is not yet clear which @ ends the password. */
function onInput(event: Event): void {
  const { data, isComposing } = event as InputEvent;
  if (data?.length !== 1 && !isComposing) hidePassword();
}

async function chooseAuthority(): Promise<void> {
  const file = await openTextFile('.crt,.pem,.cer', 2).catch((error: unknown) => void (job.error = messageOf(error)));
  if (file) Object.assign(form, { authority: file.text, authorityName: file.name });
}

async function connect(): Promise<void> {
  if (job.busy) return;
  hidePassword();
  if (await job.run((id) => server.open(password.value, id).then(() => true))) emit('close');
}
</script>

<template>
  <ModalDialog :title="t('Connect to a real server')" @close="emit('close')">
    <form id="connect" class="stack" @submit.prevent="connect">
      <p class="muted">
        {{ t('what a connection is for') }}
      </p>
      <label class="field">
        {{ t('Connection URL') }}
        <input
          v-model="form.url"
          :placeholder="URL_FORM"
          translate="no"
          autocomplete="off"
          spellcheck="false"
          @input="onInput"
          @blur="hidePassword"
        />
      </label>
      <small v-if="server.environmentHost" class="muted">
        {{ t('Leave it empty to use the PG* variables, which name {host}.', { host: server.environmentHost }) }}
      </small>
      <label class="field">{{ t('Password') }} <input v-model="password" type="password" autocomplete="off" /></label>
      <fieldset class="stack">
        <legend class="eyebrow">{{ t('Encryption') }}</legend>
        <label class="row"
          ><input v-model="form.plainText" type="radio" name="encryption" :value="false" />{{
            t('TLS, with the certificate checked')
          }}</label
        >
        <div class="row authority">
          <button type="button" class="button small" :disabled="form.plainText" @click="chooseAuthority">
            {{ t('Choose a CA file') }}
          </button>
          <span v-if="form.authorityName" class="muted" translate="no">{{ form.authorityName }}</span>
          <span v-else class="muted">{{ t('Needed for a private or self-signed certificate.') }}</span>
          <button
            v-if="form.authority"
            type="button"
            class="button quiet small"
            @click="form.authority = form.authorityName = ''"
          >
            {{ t('Remove') }}
          </button>
        </div>
        <label class="row"
          ><input v-model="form.plainText" type="radio" name="encryption" :value="true" />{{
            t('Plain text: others on the network can read everything')
          }}</label
        >
      </fieldset>
      <p v-if="job.error" class="callout bad" role="alert">{{ job.error }}</p>
    </form>
    <template #action>
      <button form="connect" class="button primary" :aria-disabled="job.busy">
        {{ job.busy ? t('Connecting…') : t('Connect') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  width: min(34rem, 80vw);
  gap: 0.7rem;
}

.field {
  display: grid;
  gap: 0.15rem;
}

.field input {
  font-family: var(--font-mono);
}

input::placeholder {
  color: var(--text-muted);
}

fieldset {
  gap: 0.45rem;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: 0.3rem;
  padding: 0;
}

.authority {
  margin-left: 1.9rem;
  font-size: 0.9rem;
}
</style>
