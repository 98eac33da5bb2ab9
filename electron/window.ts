import { setTimeout as sleep } from 'node:timers/promises';
import { BrowserWindow, dialog, Menu, nativeTheme } from 'electron';
import { editingItems } from './menu';
import { t } from './messages';
import { WEB_PREFERENCES } from './security';
import { HOME } from './transport';

const ANNOUNCE_LEAVING = `document.dispatchEvent(new Event('visibilitychange')); dispatchEvent(new Event('pagehide'))`;
const LEAVING_MS = 2000;

let mainWindow: BrowserWindow | undefined;

export function openWindow(): void {
  const window = new BrowserWindow({
    title: 'Segment Lab',
    width: 1360,
    height: 860,
    minWidth: 720,
    minHeight: 480,
    // The page's own background, so that nothing flashes before it is drawn.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16191f' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  mainWindow = window;
  window.on('closed', () => (mainWindow = undefined));
  window.once('close', (event) => {
    // A call from a frame that is already going away has no sender to check, so drafts are saved a moment sooner.
    event.preventDefault();
    const announced = window.webContents.executeJavaScript(ANNOUNCE_LEAVING).catch(() => undefined);
    void Promise.race([announced, sleep(LEAVING_MS)]).then(() => window.isDestroyed() || window.close());
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText !== '') Menu.buildFromTemplate(editingItems(isEditable)).popup({ window });
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window, reason);
  });
  // It also rejects when the page moves on before it has loaded, which is no failure.
  window.loadURL(HOME).catch(() => undefined);
}

export function bringForward(): void {
  if (mainWindow?.isMinimized()) mainWindow.restore();
  mainWindow?.focus();
}

export async function chooseFolder(title: string): Promise<string | undefined> {
  if (!mainWindow) return undefined;
  const { filePaths } = await dialog.showOpenDialog(mainWindow, {
    title,
    message: title,
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0];
}

async function offerReload(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: t('The page has stopped ({reason}).', { reason }),
    detail: t('Your answers and tables are kept.'),
    buttons: [t('Reload'), t('Quit')],
  });
  if (response === 0) window.reload();
  else window.destroy();
}
