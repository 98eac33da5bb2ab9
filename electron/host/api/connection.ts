import { z } from 'zod';
import { RemoteSession, type ServerView } from '../connection/remote-session';
import { requestSchema, resolveTarget } from '../connection/target';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import { keepShown, toRunView } from '../run-view';
import type { Services } from '../services';
import { scriptSchema } from './steps';

const onServer = z.object({ id: z.string() });

/** The app's only use of the network. Nothing about a connection is stored. */
export function connectionApi({ jobs, signals, onClose }: Services) {
  let session: RemoteSession | undefined;

  async function replace(next?: RemoteSession): Promise<void> {
    const previous = session;
    session = next;
    signals.wake();
    await previous?.close();
  }
  onClose(replace);

  function shown(id: string): RemoteSession {
    if (session?.view().id !== id) throw new Error('That connection has ended, and nothing was run.');
    return session;
  }

  return {
    'connection.status': procedure(z.object({}), (): { server?: ServerView; environmentHost?: string } => ({
      server: session?.view(),
      environmentHost: process.env.PGHOST,
    })),

    'connection.open': procedure(requestSchema.extend({ job: jobSchema }), ({ job, ...request }) =>
      jobs.run(job, async ({ signal }) => {
        const opened = await RemoteSession.open(
          await resolveTarget(request, process.env),
          () => signals.wake(),
          signal,
        );
        await (signal?.aborted ? opened.close() : replace(opened));
        return opened.view();
      }),
    ),

    'connection.allowWrites': procedure(onServer.extend({ writable: z.boolean() }), ({ id, writable }) => {
      shown(id).setWritable(writable);
      signals.wake();
    }),

    'connection.run': procedure(onServer.extend({ job: jobSchema, sql: scriptSchema }), ({ id, job, sql }) =>
      jobs
        .run(job, async (supervision) => toRunView(await shown(id).run(sql, { ...supervision, keep: keepShown() })))
        .finally(() => signals.wake()),
    ),

    'connection.close': procedure(z.object({}), () => replace()),
  };
}
