import type { Output } from '../../engine/core/session';

const BROKEN_PIPE_STATUS = 141;

/** Resolves once the system has the text, so that the two streams stay in order and an exit cuts nothing off. */
export function print(text: string, stream: Output['stream'] = 'stdout'): Promise<void> {
  return new Promise((resolve) => process[stream].write(text, () => resolve()));
}

/** A reader that has left, as `head` does, ends the command without a word. Any other failure is told. */
export function exitWhenOutputFails(): void {
  process.stderr.on('error', () => process.exit(BROKEN_PIPE_STATUS));
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(BROKEN_PIPE_STATUS);
    console.error(`segment-lab: the output could not be written (${error.message})`);
    process.exit(1);
  });
}
