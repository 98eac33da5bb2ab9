// As much of Electron as the shell uses, with the rules that its documentation states. It checks our wiring only.
import { EventEmitter } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

/** What becomes of the single-instance lock: ours, another's, impossible as on FAT, or linked but with no socket. */
export type Lock = 'free' | 'taken' | 'impossible' | 'half made';

export function fakeElectron(appData: string, lockIn: (profile: string) => Lock, languages = ['en-US']) {
  const paths = { appData, userData: appData };
  let ready = false;
  let becomeReady;
  const readiness = new Promise((resolve) => (becomeReady = resolve));
  const only = (afterReady: boolean, result?: unknown) =>
    vi.fn(() => {
      if (ready !== afterReady) throw new Error(`This must be called ${afterReady ? 'after' : 'before'} "ready".`);
      return result;
    });

  const app = Object.assign(new EventEmitter(), {
    getPath: (name) => paths[name],
    setPath(name, path) {
      only(false)();
      paths[name] = path;
    },
    enableSandbox: only(false),
    requestSingleInstanceLock: vi.fn(() => {
      const lock = lockIn(paths.userData);
      const link = (pid) => symlinkSync(`host-${pid}`, join(paths.userData, 'SingletonLock'));
      if (process.platform === 'win32') {
        if (lock === 'taken') writeFileSync(join(paths.userData, 'lockfile'), '');
      } else if (lock === 'taken') link(process.pid + 1);
      else if (lock === 'half made') link(process.pid);
      return lock === 'free';
    }),
    getPreferredSystemLanguages: () => languages,
    isReady: () => ready,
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
      defaultSession: Object.assign(new EventEmitter(), {
        setPermissionRequestHandler: only(true),
        setPermissionCheckHandler: only(true),
        setSpellCheckerLanguages: only(true),
        setSpellCheckerEnabled: only(true),
        webRequest: { onBeforeRequest: only(true) },
      }),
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
