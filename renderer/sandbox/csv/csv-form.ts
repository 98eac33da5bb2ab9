// The state of the dialog that loads a CSV file. The host reads the file again after each choice, and in a new language.
import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue';
import type { InputOf, OutputOf } from '../../../electron/host/api';
import type { Choices } from '../../../electron/host/csv/choices';
import { freeName, nameFrom } from '../../../engine/trace/sql-names';
import { call, messageOf } from '../../api';
import { spoken } from '../../app/language';
import { useJob } from '../../workbench/job';
import { decode, markedEncoding, type Encoding } from './csv-text';

export type CsvRequest = Omit<InputOf<'csv.load'>, 'job'>;
export type CsvView = OutputOf<'csv.read'>;

export interface CsvForm {
  readonly encoding: Encoding;
  readonly choices: Choices;
  name: string;
  policy: 'key' | 'randomly' | 'replicated';
  /** The places of the key's columns, in the order in which they were picked. */
  readonly key: number[];
  readonly view: CsvView | undefined;
  readonly reading: boolean;
  readonly problem: string | undefined;
  readonly spread: OutputOf<'csv.spread'> | undefined;
  readonly spreadProblem: string | undefined;
  /** Whether the file is read, and nothing about it is left open. */
  readonly settled: boolean;
  /** Undefined until the table can be made. */
  readonly request: CsvRequest | undefined;
  setEncoding(encoding: Encoding): void;
  choose(change: Choices): void;
  toggleKey(place: number): void;
}

function tableNameFor(fileName: string, taken: string[]): string {
  return freeName(nameFrom(fileName.replace(/\.\w+$/, ''), 'table') ?? 'loaded', new Set(taken));
}

export function useCsvForm(fileName: string, bytes: Uint8Array, taken: string[]): CsvForm {
  const encoding = ref(markedEncoding(bytes));
  const choices = ref<Choices>({});
  const [name, policy, key] = [ref(tableNameFor(fileName, taken)), ref<CsvForm['policy']>('key'), ref([0])];
  const [file, view, spread] = [ref<string>(), shallowRef<CsvView>(), shallowRef<CsvForm['spread']>()];
  const [reading, failure] = [ref(true), ref<string>()];
  const placing = useJob();
  let sent: { encoding: Encoding; file: Promise<string> } | undefined;
  let latest = 0;

  function release(): void {
    sent?.file.then((id) => call('csv.close', { file: id })).catch(() => undefined);
  }

  async function read(): Promise<void> {
    const request = ++latest;
    reading.value = true;
    try {
      // A refusal is asked for again, as it may be in another language by now.
      if (sent?.encoding !== encoding.value || failure.value) {
        const text = decode(bytes, encoding.value);
        release();
        sent = { encoding: encoding.value, file: call('csv.open', { text }) };
      }
      const id = await sent.file;
      const found = await call('csv.read', { file: id, choices: choices.value });
      if (request !== latest) return;
      [file.value, view.value, failure.value] = [id, found, undefined];
      const { length } = found.columns;
      if (length > 0 && key.value.some((place) => place >= length)) key.value = [0];
    } catch (error) {
      if (request !== latest) return;
      [view.value, failure.value] = [undefined, messageOf(error)];
    }
    reading.value = false;
  }

  const settled = computed(() => {
    const open = view.value?.questions.some(({ about }) => !choices.value[about]);
    return !reading.value && view.value !== undefined && !view.value.problem && !open;
  });
  const request = computed((): CsvRequest | undefined => {
    const distribution = policy.value === 'key' ? key.value : policy.value;
    if (!settled.value || !file.value || distribution.length === 0) return undefined;
    return { file: file.value, choices: choices.value, name: name.value.trim(), distribution };
  });

  async function place(): Promise<void> {
    placing.stop();
    placing.lookAway();
    spread.value = undefined;
    const { file, choices, distribution } = request.value ?? {};
    if (!file || !choices || !Array.isArray(distribution)) return;
    const placed = await placing.run((job) => call('csv.spread', { job, file, choices, key: distribution }));
    if (placed) spread.value = placed;
  }

  watch([encoding, choices, spoken], read, { immediate: true, flush: 'sync' });
  watch([settled, policy, key], place);
  onScopeDispose(() => {
    placing.stop();
    release();
  });
  return reactive({
    ...{ encoding, choices, name, policy, key, view, reading, spread, settled, request },
    problem: computed(() => failure.value ?? view.value?.problem),
    spreadProblem: computed(() => placing.error),
    setEncoding: (chosen: Encoding) => void (encoding.value = chosen),
    // Another separator makes other columns.
    choose: (change: Choices) =>
      void (choices.value = { ...choices.value, ...change, ...(change.separator && { types: {} }) }),
    toggleKey(place: number) {
      const kept = policy.value === 'key' ? key.value : [];
      key.value = kept.includes(place) ? kept.filter((each) => each !== place) : [...kept, place];
      policy.value = 'key';
    },
  });
}
