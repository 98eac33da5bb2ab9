import { z } from 'zod';
import { Runner } from '../../engine/runtime/runner';
import { createApi } from './api';
import { Classroom } from './class/classroom';
import { Jobs } from './jobs';
import { Library } from './library';
import { t } from './library-messages';
import { Preferences } from './preferences';
import type { Procedure, Reply } from './procedure';
import type { HostOptions, Services } from './services';
import { Signals } from './signals';
import { DataFolder } from './storage/data-folder';
import { startWorkerEngine } from './worker-engine';

/** All that a transport needs. */
export interface Host {
  /** Never rejects. Inputs and values survive JSON. */
  call(method: unknown, input: unknown): Promise<Reply>;
  /** The system's languages, best first. The lab follows them unless its settings name one. */
  useSystemLanguages(preferred: string[]): void;
  /** Sends the page to one of its routes. */
  navigate(route: string): void;
  /** Stops the engines, and waits for writes that are under way. */
  close(): Promise<void>;
}

export function createHost(options: HostOptions): Host {
  const signals = new Signals();
  const data = new DataFolder(options.dataFolder, signals);
  const preferences = new Preferences(data, signals, options.onLanguage);
  const library = new Library(options.coursesFolder, signals, async () => (await classroom.register.read()).authoring);
  const classroom: Classroom = new Classroom(data, library, signals);
  const closers: (() => unknown)[] = [() => library.close()];
  const services: Services = {
    options,
    signals,
    data,
    preferences,
    library,
    jobs: new Jobs(),
    classroom,
    study: (stage) => classroom.study(stage),
    startEngine(disk) {
      if (closed) throw new Error(t('The lab is closing.'));
      return startWorkerEngine(options.engineFiles, disk);
    },
    newRunner() {
      const runner = new Runner(services.startEngine);
      closers.push(() => runner.close());
      return runner;
    },
    onClose: (close) => closers.push(close),
  };
  let closed = false;
  const api = new Map<unknown, Procedure<unknown, unknown>>(Object.entries(createApi(services)));
  const calls = new Set<Promise<Reply>>();

  async function dispatch(method: unknown, input: unknown): Promise<Reply> {
    const procedure = api.get(method);
    if (!procedure || closed) return { ok: false, error: closed ? t('The lab is closing.') : 'There is no such call.' };
    await preferences.loaded;
    const parsed = procedure.schema.safeParse(input);
    if (!parsed.success) return { ok: false, error: z.prettifyError(parsed.error).replaceAll('✖ ', '') };
    try {
      return { ok: true, value: await procedure.run(parsed.data as never) };
    } catch (error) {
      return { ok: false, error: error instanceof Error ? error.message : String(error) };
    }
  }

  return {
    call(method, input) {
      const reply = dispatch(method, input).finally(() => calls.delete(reply));
      calls.add(reply);
      return reply;
    },
    useSystemLanguages: (preferred) => preferences.useSystemLanguages(preferred),
    navigate: (route) => signals.navigate(route),
    async close() {
      closed = true;
      services.jobs.stopAll();
      signals.wake();
      await Promise.allSettled([...closers.map((close) => Promise.resolve(close())), ...calls]);
      await data.settle();
    },
  };
}
