import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog, Menu } from 'electron';
import { createHost } from './host/host';
import { startEngineEarly } from './host/worker-engine';
import { claimInstance } from './instance';
import { builtInCourses, engineFiles, userDataFolder } from './locations';
import { menuTemplate } from './menu';
import { t } from './messages';
import { watchSaves } from './saving';
import { confineContents, confineSession } from './security';
import { registerScheme, serveCalls, servePages } from './transport';
import { bringForward, chooseFolder, openWindow } from './window';

const ASSIGNMENT_FILE = /\.seglab$/i;

const dataFolder = userDataFolder();
const named = namedAssignment();
// A second instance's own arguments may arrive changed, so it sends the file's full path.
if (claimInstance(dataFolder, { assignment: named })) start();
else app.quit();

function start(): void {
  const firstEngine = startEngineEarly(engineFiles);
  const host = createHost({
    dataFolder,
    coursesFolder: builtInCourses,
    engineFiles,
    chooseFolder,
    onLanguage: showMenu,
  });
  const openAssignment = (path: string): void => host.navigate(`/class/open?path=${encodeURIComponent(path)}`);
  if (named) openAssignment(named);

  function showMenu(): void {
    if (app.isReady()) Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate((route) => host.navigate(route))));
  }

  registerScheme();
  app.on('web-contents-created', (_event, contents) => confineContents(contents));
  // On macOS this may come before `ready`. The host keeps the route until a page asks.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openAssignment(path);
    bringForward();
  });
  app.on('second-instance', (_event, _argv, _folder, sent) => {
    const { assignment } = (sent ?? {}) as { assignment?: unknown };
    if (typeof assignment === 'string') openAssignment(assignment);
    bringForward();
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => {
      void firstEngine.kill(new Error('The lab is closing.'));
      app.exit();
    });
  });

  // A top-level await here would never end: `ready` waits for this module.
  app
    .whenReady()
    .then(() => {
      host.useSystemLanguages(app.getPreferredSystemLanguages());
      confineSession();
      watchSaves();
      servePages();
      serveCalls(host);
      showMenu();
      openWindow();
    })
    .catch((error: unknown) => {
      dialog.showErrorBox(t('Segment Lab could not start'), String(error));
      app.exit(1);
    });
}

/** A Linux desktop may pass the file as a URL. */
function namedAssignment(): string | undefined {
  const word = process.argv.findLast((candidate) => ASSIGNMENT_FILE.test(candidate));
  if (word === undefined) return undefined;
  try {
    return fileURLToPath(word);
  } catch {
    return resolve(word);
  }
}
