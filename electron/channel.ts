/** The only IPC channel. It carries `Host.call`. */
export const CALL_CHANNEL = 'segment-lab:call';
