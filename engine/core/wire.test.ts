import { expect, test } from 'vitest';
import { MessageReader, readRow } from './wire';

function dataRow(cells: (string | null)[]) {
  const number = (value: number, size = 4) => {
    const bytes = Buffer.alloc(size);
    bytes.writeIntBE(value, 0, size);
    return bytes;
  };
  const values = cells.flatMap((cell) =>
    cell === null ? number(-1) : [number(Buffer.byteLength(cell)), Buffer.from(cell)],
  );
  const body = Buffer.concat([number(cells.length, 2), ...values]);
  return Buffer.concat([Buffer.from('D'), number(body.length + 4), body]);
}

test('rows come out whole, wherever the chunks end and although their memory is used again', () => {
  const rows = [['é', null, ''], [], ['\uFEFFmark', '😀'.repeat(9)]];
  const stream = Buffer.concat(rows.map(dataRow));
  for (let size = 1; size <= stream.length; size++) {
    const found: unknown[] = [];
    const reader = new MessageReader((_, body) => found.push(readRow(body)));
    const memory = Buffer.alloc(size);
    for (let at = 0; at < stream.length; at += size) reader.read(memory.subarray(0, stream.copy(memory, 0, at)));
    expect(found).toEqual(rows);
  }
});
