import { onScopeDispose } from 'vue';

/** What a key, a clicker or the notes window asks of the presenter. */
export type Command = 'forward' | 'back' | 'skip' | 'hint' | 'blank';

export interface Showing {
  assignment?: string;
  step?: string;
  /** What the next press of the clicker does. */
  next: string;
  blank: boolean;
}

/** The notes window says `hello` when it opens. `showing` is absent once the presentation has ended. */
type Message = { type: 'hello' } | { type: 'command'; command: Command } | { type: 'state'; showing?: Showing };

/** Keeps the presenter and its notes window in step. `farewell` is sent when the page goes away. */
export function useChannel(listen: (message: Message) => void, farewell?: Message): (message: Message) => void {
  const channel = new BroadcastChannel('presenter');
  channel.onmessage = ({ data }: MessageEvent<Message>) => listen(data);
  onScopeDispose(() => {
    if (farewell) channel.postMessage(farewell);
    channel.close();
  });
  return (message) => channel.postMessage(message);
}
