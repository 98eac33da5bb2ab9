import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { OutputOf } from '../../electron/host/api';
import type { HostNews, Notice, Topic } from '../../electron/host/signals';
import { call, messageOf } from '../api';
import { NotAdmitted } from '../http';
import { spoken } from './language';

const RETRY_MS = 1000;
const OWN_NOTICE = 'page';

/** The host's news: what changed, and what the user should be told. */
export const useHost = defineStore('host', () => {
  const router = useRouter();
  const news = shallowRef<HostNews>();
  const settings = shallowRef<OutputOf<'app.settings'>>();
  const lost = ref(false);
  /** The host is lost because it wants a secret that this browser lacks. */
  const refused = ref(false);
  const problem = ref<string>();

  const notices = computed<Notice[]>(() => [
    ...(news.value?.notices ?? []),
    ...(problem.value ? [{ key: OWN_NOTICE, text: problem.value }] : []),
  ]);

  async function listen(): Promise<never> {
    for (;;) {
      try {
        const latest: HostNews = await call('app.news', { stamp: lost.value ? undefined : news.value?.stamp });
        news.value = latest;
        lost.value = refused.value = false;
        await router.isReady();
        // The notes window never leaves its page.
        const route = router.currentRoute.value.path === '/notes' ? undefined : latest.destination;
        if (route && (await call('app.claim', { route }))) await router.push(route);
      } catch (error) {
        lost.value = true;
        refused.value = error instanceof NotAdmitted;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** Calls `load` now, when one of the topics or the language changes, and when the host is back after a loss. */
  function follow(topics: Topic[], load: () => Promise<unknown>): void {
    const revisions = (): string =>
      [lost.value, spoken.value, ...topics.map((topic) => news.value?.revisions[topic] ?? 0)].join();
    watch(revisions, () => lost.value || void attempt(load), { immediate: true });
  }

  function whenBack(retry: () => unknown): void {
    watch(lost, () => lost.value || retry());
  }

  /** Runs something whose failure has no better place than the notice bar. */
  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!lost.value && !(error instanceof NotAdmitted)) problem.value = messageOf(error);
      return undefined;
    }
  }

  function dismiss(key: string): void {
    if (key === OWN_NOTICE) problem.value = undefined;
    else void attempt(() => call('app.dismiss', { key }));
  }

  void listen();
  follow(['settings'], async () => {
    settings.value = await call('app.settings', {});
    document.documentElement.dataset.theme = settings.value.theme;
    spoken.value = settings.value.spoken;
  });
  router.afterEach(() => (problem.value = undefined));

  return { news, settings, lost, refused, problem, notices, follow, whenBack, attempt, dismiss };
});
