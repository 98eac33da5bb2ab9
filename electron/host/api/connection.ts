import { z } from 'zod';
import { t } from '../connection/messages';
import type { RemoteSession, ServerView } from '../connection/remote-session';
import { requestSchema, resolveTarget } from '../connection/target';
import { remembering } from '../history';
import { jobSchema, type JobTicket } from '../jobs';
import { procedure } from '../procedure';
import { keepShown, toRunView, type RunView } from '../run-view';
import type { Services } from '../services';
import { scriptSchema } from '../typed-script';

const onServer = z.object({ id: z.string() });
const PLACE = 'server';

/** The app's only use of the network. Nothing about a connection is stored, nor anything typed for a server: it may hold passwords. */
export function connectionApi({ jobs, signals, study, onClose }: Services) {
  let session: RemoteSession | undefined;
  let editor = { learner: '', text: '', history: [] as string[] };

  /** It outlasts a lost connection and a reload, but does not pass to the next learner. */
  async function ownEditor(): Promise<typeof editor> {
    const { folder } = await study();
    if (editor.learner !== folder) editor = { learner: folder, text: '', history: [] };
    return editor;
  }

  async function replace(next?: RemoteSession): Promise<void> {
    const previous = session;
    session = next;
    jobs.forget(PLACE);
    signals.wake();
    await previous?.close();
  }
  onClose(replace);

  function shown(id: string): RemoteSession {
    if (session?.view().id !== id) throw new Error(t('That connection has ended, and nothing was run.'));
    return session;
  }

  return {
    'connection.status': procedure(
      z.object({}),
      (): { server?: ServerView; run?: JobTicket; environmentHost?: string } => ({
        server: session?.view(),
        run: jobs.at(PLACE),
        environmentHost: process.env.PGHOST,
      }),
    ),

    'connection.open': procedure(requestSchema.extend({ job: jobSchema }), ({ job, ...request }) =>
      jobs.run(job, async ({ signal }) => {
        // The driver is slow to load, and most launches never connect.
        const { RemoteSession } = await import('../connection/remote-session');
        const opened = await RemoteSession.open(
          await resolveTarget(request, process.env),
          () => signals.wake(),
          signal,
        );
        await (signal.aborted ? opened.close() : replace(opened));
        return opened.view();
      }),
    ),

    'connection.allowWrites': procedure(onServer.extend({ writable: z.boolean() }), ({ id, writable }) => {
      shown(id).setWritable(writable);
      signals.wake();
    }),

    'connection.run': procedure(onServer.extend({ job: jobSchema, sql: scriptSchema }), ({ id, job, sql }) => {
      const server = shown(id);
      editor.history = remembering(sql, editor.history);
      const run = jobs.run(
        job,
        async (supervision) => toRunView(await server.run(sql, { ...supervision, keep: keepShown() })),
        { place: PLACE },
      );
      signals.wake();
      return run.finally(() => signals.wake());
    }),

    /** For a page that did not start the run. */
    'connection.result': procedure(z.object({ job: jobSchema }), ({ job }) => jobs.result<RunView>(PLACE, job)),

    'connection.editor': procedure(z.object({}), async () => {
      const { text, history } = await ownEditor();
      return { text, history };
    }),

    'connection.draft': procedure(z.object({ text: scriptSchema }), async ({ text }) => {
      (await ownEditor()).text = text;
      return true;
    }),

    'connection.clearHistory': procedure(z.object({}), () => void (editor.history = [])),

    'connection.close': procedure(z.object({}), () => replace()),
  };
}
