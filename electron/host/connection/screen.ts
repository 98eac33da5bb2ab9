// Stands between a server's socket and pg, which trusts what it reads. It throws in the socket's handler at a
// message that it does not expect, and loops or allocates without end on one that is malformed.
import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import type { Connection } from 'pg';
import { MessageReader, ProtocolError } from './message-reader';

/** pg calls `attachListeners` with the socket that it will read: the plain one, or the one inside TLS. */
type Attaching = Connection & { attachListeners(source: EventEmitter): void };

/** Hands pg one checked message at a time. Whatever goes wrong ends the connection, with the cause as its error. */
export function screenMessages(connection: Connection): void {
  const attach = (connection as Attaching).attachListeners.bind(connection);
  (connection as Attaching).attachListeners = (socket: Duplex): void => {
    const [reader, screened] = [new MessageReader(), new EventEmitter()];
    attach(screened);
    socket.on('data', (chunk: Buffer) => {
      try {
        for (const message of reader.read(chunk)) if (!socket.destroyed) screened.emit('data', message);
      } catch (error) {
        socket.destroy(error instanceof ProtocolError ? error : new ProtocolError());
      }
    });
  };
}
