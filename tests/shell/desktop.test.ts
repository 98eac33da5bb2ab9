import { EventEmitter } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../support/host';
import { cancellable } from './fake-electron';
import { HOME, launch } from './launch';

const opening = (path) => `/class/open?path=${encodeURIComponent(path)}`;

describe('the built main and preload, against a fake Electron', () => {
  test('open one sandboxed window whose page reaches the engine', async () => {
    const { windows, dialog, bridgeIn, call } = await launch();
    expect(dialog.showErrorBox).not.toHaveBeenCalled();
    expect(windows).toHaveLength(1);
    expect(windows[0].loadURL).toHaveBeenCalledWith(HOME);
    expect(windows[0].options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    });
    expect(bridgeIn(null)).toEqual({ segmentLab: { call: expect.any(Function) } });
    const run = await call('sandbox.run', { engine: 'greenplum', job: 'a', sql: 'select 6 * 7;' });
    expect(run.statements[0].output[0].text).toContain('42');
  });

  test('leave --no-sandbox to whoever started them', async () => {
    const { app, windows } = await launch({ args: ['--no-sandbox'] });
    expect(app.enableSandbox).not.toHaveBeenCalled();
    expect(windows[0].options.webPreferences.sandbox).toBe(true);
  });

  test('serve the page and all that it names, under a CSP, and nothing else', async () => {
    const { fetchPage } = await launch();
    const page = await fetchPage(HOME);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';");
    const named = [...(await page.text()).matchAll(/(?:src|href)="(\.[^"]+)"/g)].map(([, path]) => path);
    expect(named.length).toBeGreaterThan(1);
    for (const path of named) expect((await fetchPage(new URL(path, HOME).href)).status).toBe(200);
    for (const url of [`${HOME}..%2Fmain%2Fcli.js`, `${HOME}%zz`, 'app://other/index.html']) {
      expect((await fetchPage(url)).status).toBe(404);
    }
  });

  test('answer only a top frame of their own', async () => {
    const { bridgeIn } = await launch();
    for (const frame of [null, { url: 'app://lab.example/', parent: null }, { url: HOME, parent: {} }]) {
      expect(await bridgeIn(frame).segmentLab.call('app.settings', {})).toMatchObject({ ok: false });
    }
  });

  test('deny navigation, webviews, and every window but the notes', async () => {
    const [{ webContents, options }] = (await launch()).windows;
    const prevented = (name, url?) => {
      const event = cancellable({ url });
      webContents.emit(name, event);
      return event.defaultPrevented;
    };
    expect(prevented('will-frame-navigate', 'https://example.invalid/')).toBe(true);
    expect(prevented('will-frame-navigate', 'file:///dropped.sql')).toBe(true);
    expect(prevented('will-frame-navigate', `${HOME}#/about`)).toBe(false);
    expect(prevented('will-attach-webview')).toBe(true);

    const [[open]] = webContents.setWindowOpenHandler.mock.calls;
    expect(open({ url: `${HOME}#/notes` })).toMatchObject({
      action: 'allow',
      overrideBrowserWindowOptions: { webPreferences: options.webPreferences },
    });
    for (const url of [HOME, 'about:blank', 'https://example.invalid/#/notes']) {
      expect(open({ url })).toEqual({ action: 'deny' });
    }
  });

  test('grant full screen and copying, and neither other permissions nor the network', async () => {
    const { defaultSession } = (await launch()).session;
    const [[request]] = defaultSession.setPermissionRequestHandler.mock.calls;
    const [[check]] = defaultSession.setPermissionCheckHandler.mock.calls;
    const granted = (permission, requestingUrl = HOME) =>
      new Promise((answer) => request({}, permission, answer, { requestingUrl }));
    expect(await granted('fullscreen')).toBe(true);
    expect(await granted('fullscreen', 'https://example.invalid/')).toBe(false);
    expect(await granted('openExternal')).toBe(false);
    for (const origin of [HOME, 'app://lab']) expect(check(null, 'clipboard-sanitized-write', origin)).toBe(true);
    expect(check(null, 'clipboard-read', HOME)).toBe(false);

    const [[filter, onRequest]] = defaultSession.webRequest.onBeforeRequest.mock.calls;
    expect(filter.urls).toContain('https://*/*');
    expect(await new Promise((answer) => onRequest({}, answer))).toEqual({ cancel: true });
  });

  test('send each menu item’s route to the page', async () => {
    const { Menu, call } = await launch();
    const [[menus]] = Menu.setApplicationMenu.mock.calls;
    const routes = [];
    for (const { click } of menus.flatMap(({ submenu = [] }) => submenu).filter(({ click }) => click)) {
      click();
      routes.push((await call('app.news')).destination);
    }
    expect(routes.sort().join(' ')).toBe(
      '/ /about /class /glossary /plan /practice /sandbox/greenplum /sandbox/oracle /search /settings',
    );
  });

  test('word the whole menu in the system’s language, and then in the one that Settings names', async () => {
    const { Menu, call } = await launch({ languages: ['de-DE', 'ru-RU', 'en-US'] });
    const labels = (items = Menu.setApplicationMenu.mock.lastCall[0]) =>
      items
        .filter(({ type, role, visible = true }) => !type && visible && role !== 'appMenu')
        .flatMap(({ label, submenu = [] }) => [label ?? 'no label', ...labels(submenu)]);
    expect(labels().length).toBeGreaterThan(25);
    expect(labels().filter((label) => !/[а-я]/.test(label))).toEqual([]);
    expect((await call('app.settings')).spoken).toBe('ru');
    await call('app.setLanguage', { language: 'ja' });
    expect(labels().filter((label) => !/[ぁ-龠]/.test(label))).toEqual([]);
  });

  test('open an assignment from the arguments, from the system and from a second instance', async () => {
    const { app, call, windows } = await launch({ args: ['--flag', 'week 1 & 2.SEGLAB'] });
    expect((await call('app.news')).destination).toBe(opening(resolve('week 1 & 2.SEGLAB')));
    app.emit('open-file', cancellable(), '/home/a.seglab');
    expect((await call('app.news')).destination).toBe(opening('/home/a.seglab'));

    const second = await launch({ args: ['b.seglab'], lockIn: () => 'taken' });
    expect(second.windows).toEqual([]);
    expect(second.app.exit).toHaveBeenCalled();
    app.emit('second-instance', {}, [], '/', second.app.requestSingleInstanceLock.mock.calls[0][0]);
    expect((await call('app.news')).destination).toBe(opening(resolve('b.seglab')));
    expect(windows[0].restore).toHaveBeenCalled();
    expect(windows[0].focus).toHaveBeenCalled();
  });

  test('open an assignment that the desktop names by a URL', async () => {
    const path = resolve('week #1, 100% ü.seglab');
    const args = [pathToFileURL(path).href];
    expect((await (await launch({ args })).call('app.news')).destination).toBe(opening(path));
    const second = await launch({ args, lockIn: () => 'taken' });
    expect(second.app.requestSingleInstanceLock).toHaveBeenCalledWith({ assignment: path });
  });

  test('open one window for a data folder that cannot hold the lock', async () => {
    const data = scratchFolder();
    const onStick = (elsewhere) => (profile) => (profile.startsWith(data) ? 'impossible' : elsewhere);
    const first = await launch({ data, lockIn: onStick('free') });
    expect(first.windows).toHaveLength(1);
    expect((await first.call('app.settings')).dataFolder).toBe(data);

    const second = await launch({ data, appData: first.appData, lockIn: onStick('taken') });
    expect(second.app.getPath('userData')).toBe(first.app.getPath('userData'));
    expect(second.windows).toEqual([]);
  });

  test.each(['impossible', 'half made'] as const)('open when the lock is %s everywhere', async (lock) => {
    const { app, windows } = await launch({ lockIn: () => lock });
    onTestFinished(() => rmSync(app.getPath('userData'), { recursive: true }));
    expect(windows).toHaveLength(1);
    expect(app.exit).not.toHaveBeenCalled();
  });

  test.skipIf(process.platform === 'win32')('keep a new data folder and the profile in it private', async () => {
    const { data } = await launch({ data: join(scratchFolder(), 'data') });
    for (const folder of [data, join(data, 'window')]) expect(statSync(folder).mode & 0o777).toBe(0o700);
  });

  test.each([
    ['completed', []],
    ['cancelled', []],
    ['interrupted', ['/stick/marks.csv was not saved.']],
  ])('name the save dialog, and report only a failure when the save is %s', async (state, messages) => {
    const { session, dialog } = await launch();
    const item = Object.assign(new EventEmitter(), {
      getFilename: () => 'marks.csv',
      getSavePath: () => '/stick/marks.csv',
      setSaveDialogOptions: vi.fn(),
    });
    session.defaultSession.emit('will-download', cancellable(), item);
    expect(item.setSaveDialogOptions).toHaveBeenCalledWith({ title: 'Save marks.csv' });
    item.emit('done', {}, state);
    expect(dialog.showMessageBox.mock.calls.map(([{ message }]) => message)).toEqual(messages);
  });

  test('zoom with Ctrl+= and the number pad, and list each zoom once', async () => {
    const [[menus]] = (await launch()).Menu.setApplicationMenu.mock.calls;
    const zooms = menus.flatMap(({ submenu = [] }) => submenu).filter(({ role }) => role?.startsWith('zoom'));
    expect(Object.fromEntries(zooms.map(({ accelerator, role }) => [accelerator, role]))).toMatchObject({
      'CmdOrCtrl+=': 'zoomIn',
      'CmdOrCtrl+numadd': 'zoomIn',
      'CmdOrCtrl+numsub': 'zoomOut',
    });
    expect(zooms.filter(({ visible = true }) => visible)).toMatchObject([{ role: 'zoomIn' }, { role: 'zoomOut' }]);
  });

  test('let the page save its draft when the window closes, and write it before the exit', async () => {
    const { app, windows, call, data } = await launch();
    windows[0].webContents.executeJavaScript.mockImplementation(async () => {
      void call('sandbox.draft', { engine: 'oracle', text: 'my last words' });
    });
    const onDiskAtExit = new Promise((resolve) =>
      app.exit.mockImplementationOnce(() =>
        resolve(readFileSync(join(data, 'learners/default/sandbox-oracle-editor.json'), 'utf8')),
      ),
    );
    windows[0].close();
    expect(await onDiskAtExit).toContain('my last words');
  });

  test('offer to reload a crashed page', async () => {
    const [window] = (await launch()).windows;
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await vi.waitFor(() => expect(window.reload).toHaveBeenCalled());
  });

  test('open even when the data folder cannot be made, and say that nothing is saved', async () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    const { call } = await launch({ data: join(file, 'data') });
    await call('app.setTheme', { theme: 'dark' });
    expect(JSON.stringify((await call('app.news')).notices)).toContain('Not saved');
  });
});
