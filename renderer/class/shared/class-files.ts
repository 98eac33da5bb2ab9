import { call } from '../../api';
import { openTextFile, saveTextFile } from '../../files';

const ASSIGNMENT_MEGABYTES = 50;
const HAND_IN_MEGABYTES = 5;

/** Resolves to undefined if the user cancels. */
export async function receiveAssignment(): Promise<{ id: string; note?: string } | undefined> {
  const file = await openTextFile('.seglab', ASSIGNMENT_MEGABYTES);
  return file && call('class.receive', file);
}

/** Resolves to whether a file was opened. */
export async function resumeFromHandIn(): Promise<boolean> {
  const file = await openTextFile('.handin', HAND_IN_MEGABYTES);
  if (file) await call('class.resume', file);
  return file !== undefined;
}

export function save({ name, text }: { name: string; text: string }): void {
  saveTextFile(name, text);
}
