// As much of Electron as the shell uses, with the rules that its documentation states. It checks our wiring only.
import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

export function cancellable(fields = {}) {
  return {
    ...fields,
    defaultPrevented: false,
    preventDefault() {
      this.defaultPrevented = true;
    },
  };
}

export function fakeElectron({ firstInstance = true } = {}) {
  let ready = false;
  let becomeReady;
  const readiness = new Promise((resolve) => (becomeReady = resolve));
  const only = (afterReady: boolean, result?: unknown) =>
    vi.fn(() => {
      if (ready !== afterReady) throw new Error(`This must be called ${afterReady ? 'after' : 'before'} "ready".`);
      return result;
    });

  const app = Object.assign(new EventEmitter(), {
    setPath: only(false),
    enableSandbox: only(false),
    requestSingleInstanceLock: vi.fn(() => firstInstance),
    whenReady: () => readiness,
    exit: vi.fn(),
    quit() {
      const event = cancellable();
      app.emit('will-quit', event);
      if (!event.defaultPrevented) app.exit();
    },
  });

  const windows: BrowserWindow[] = [];
  class BrowserWindow extends EventEmitter {
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: vi.fn(),
      executeJavaScript: vi.fn(async () => undefined),
    });
    loadURL = only(true, Promise.resolve());
    focus = vi.fn();
    restore = vi.fn();
    reload = vi.fn();
    isMinimized = () => true;
    isDestroyed = () => !windows.includes(this);

    constructor(readonly options) {
      super();
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }

    close() {
      const event = cancellable();
      this.emit('close', event);
      if (event.defaultPrevented) return;
      windows.splice(windows.indexOf(this), 1);
      this.emit('closed');
      if (windows.length === 0) app.emit('window-all-closed');
    }
  }

  const electron = {
    app,
    BrowserWindow,
    nativeTheme: { shouldUseDarkColors: false },
    ipcMain: { handle: vi.fn() },
    protocol: { registerSchemesAsPrivileged: only(false), handle: only(true) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    dialog: { showErrorBox: vi.fn(), showMessageBox: only(true, Promise.resolve({ response: 0 })) },
    session: {
      defaultSession: {
        setPermissionRequestHandler: only(true),
        setPermissionCheckHandler: only(true),
        setSpellCheckerLanguages: only(true),
        setSpellCheckerEnabled: only(true),
        webRequest: { onBeforeRequest: only(true) },
      },
    },
  };

  return {
    electron,
    windows,
    async emitReady() {
      ready = true;
      becomeReady();
      await new Promise(setImmediate);
    },
    /** `ipcRenderer.invoke` from the given frame. Values are cloned both ways. */
    invokeFrom:
      (senderFrame) =>
      async (channel, ...args) => {
        const [, handler] = electron.ipcMain.handle.mock.calls.find(([name]) => name === channel);
        return structuredClone(await handler({ senderFrame }, ...structuredClone(args)));
      },
  };
}
