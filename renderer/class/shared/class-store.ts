import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { OutputOf } from '../../../electron/host/api';
import { call } from '../../api';
import { useHost } from '../../app/host-store';

export type ClassState = OutputOf<'class.state'>;
export type Listed = ClassState['shelf'][number];

/** Who works on this computer, and which assignments it has. */
export const useClass = defineStore('class', () => {
  const state = shallowRef<ClassState>();

  let latest = 0;
  async function load(): Promise<void> {
    const request = ++latest;
    const loaded = await call('class.state', {});
    if (request === latest) state.value = loaded;
  }

  useHost().follow(['class'], load);

  function find(id: unknown): Listed | undefined {
    return state.value?.shelf.find((shelved) => shelved.id === id);
  }

  /** The form of an assignment, while its page is mounted anew in another language. */
  const carriedForm = shallowRef<Record<string, string>>();

  return { state, load, find, carriedForm };
});
