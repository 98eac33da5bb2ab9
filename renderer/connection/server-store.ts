import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import type { ServerView } from '../../electron/host/connection/remote-session';
import type { JobTicket } from '../../electron/host/jobs';
import { call } from '../api';
import { useHost } from '../app/host-store';
import { t } from './messages';

/** The real server that the Greenplum sandbox uses in the model's place, if any. */
export const useServer = defineStore('server', () => {
  const host = useHost();
  const shown = shallowRef<ServerView>();
  // Only the user goes back to the model: a session that the host no longer has stays on the screen, as lost.
  const gone = ref(false);
  const current = computed(() =>
    shown.value && gone.value ? { ...shown.value, lost: shown.value.lost ?? t('the lab has closed it') } : shown.value,
  );
  /** Its last run. */
  const run = shallowRef<JobTicket>();
  /** Until the host has answered, nobody can say where a statement would run. */
  const known = ref(false);
  const environmentHost = ref<string>();
  /** What was last entered, for connecting again. The password is not part of it. */
  const form = reactive({ url: '', authority: '', authorityName: '', plainText: false });

  let latest = 0;
  async function refresh(): Promise<void> {
    const request = ++latest;
    const status = await call('connection.status', {});
    if (request !== latest) return;
    shown.value = status.server ?? shown.value;
    gone.value = !status.server;
    run.value = status.run;
    environmentHost.value = status.environmentHost;
    known.value = true;
  }
  watch(
    () => host.news?.stamp,
    () => host.attempt(refresh),
    { immediate: true },
  );

  async function open(password: string, job: string): Promise<void> {
    const { url, authority, plainText } = form;
    await call('connection.open', { url, password, authority, plainText, job });
    await refresh();
  }

  async function close(): Promise<void> {
    await call('connection.close', {});
    latest++;
    shown.value = undefined;
  }

  async function allowWrites(writable: boolean): Promise<void> {
    await call('connection.allowWrites', { id: current.value?.id ?? '', writable });
    await refresh();
  }

  return { current, run, known, environmentHost, form, open, close, allowWrites };
});
