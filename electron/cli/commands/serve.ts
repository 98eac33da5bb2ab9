import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startEngineEarly } from '../../host/worker-engine';
import { builtInCourses, engineFiles, rendererFolder, userDataFolder } from '../../locations';
import { integerOption, type Command } from '../command';
import { print } from '../print';
import type { LabServer } from '../server';

const USUAL_PORT = 7432;

export const command: Command = {
  summary: 'Serve the lab to a browser on this computer',
  help: `
Usage: segment-lab serve [OPTION]...

Serves the lab on 127.0.0.1 and prints its address. Ctrl-C stops it.
The address carries a secret: whoever has it can use the lab as you.

  --port N          the port; 0 takes any free one (default: ${USUAL_PORT}, or a free one if that is taken)
  --data FOLDER     where progress is kept (default: the desktop app's folder)
  --courses FOLDER  a folder of courses to offer in place of the built-in ones`,

  async run(args) {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string' }, data: { type: 'string' }, courses: { type: 'string' } },
    });
    const port = values.port === undefined ? undefined : integerOption('--port', values.port, 0, 65535);
    startEngineEarly(engineFiles);
    const [{ createHost }, { loadSecret }, { startServer }] = await Promise.all([
      import('../../host/host'),
      import('../secret'),
      import('../server'),
    ]);
    const dataFolder = resolve(values.data ?? userDataFolder());
    const { secret, trouble } = await loadSecret(dataFolder);
    const host = createHost({
      dataFolder,
      coursesFolder: resolve(values.courses ?? builtInCourses),
      engineFiles,
    });
    const ended = new Promise((end) => ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, end)));
    const server = await listen((at) => startServer(host, rendererFolder, secret, at), port);
    if (trouble)
      await print(
        `This address lasts only until you stop the lab: its secret cannot be kept in ${dataFolder}. ${trouble}\n`,
        'stderr',
      );
    await print(`Segment Lab is at ${server.url} (Ctrl-C stops it)\n`);
    await ended;
    await server.close();
    return 0;
  },
};

async function listen(start: (port: number) => Promise<LabServer>, port?: number): Promise<LabServer> {
  try {
    return await start(port ?? USUAL_PORT);
  } catch (cause) {
    if (port === undefined) return start(0);
    const taken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Error(`port ${port} is ${taken ? 'in use' : 'closed to you'}; choose another with --port`, { cause });
  }
}
