import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL } from './channel';

contextBridge.exposeInMainWorld('segmentLab', {
  call: (method: unknown, input: unknown): Promise<unknown> => ipcRenderer.invoke(CALL_CHANNEL, method, input),
});
