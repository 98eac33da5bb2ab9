// What a page may do, after Electron's security checklist: all that is not named here is denied.
import { session, type WebContents, type WebPreferences } from 'electron';
import { preloadFile } from './locations';
import { HOME, isOwn } from './transport';

const PERMISSIONS = ['fullscreen', 'clipboard-sanitized-write'];
const NETWORK = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`);

export const WEB_PREFERENCES: WebPreferences = {
  preload: preloadFile,
  // Not `app.enableSandbox()`: that takes back --no-sandbox after Linux's zygote has started with it.
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
};

export function confineSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(PERMISSIONS.includes(permission) && isOwn(requestingUrl)),
  );
  defaultSession.setPermissionCheckHandler(
    (_contents, permission, origin) => PERMISSIONS.includes(permission) && isOwn(`${origin}/`),
  );
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, (_request, answer) => answer({ cancel: true }));
  // With any language set, the spell checker downloads its dictionary.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}

export function confineContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    if (!isOwn(event.url)) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(({ url }) => {
    if (url !== `${HOME}#/notes`) return { action: 'deny' };
    return {
      action: 'allow',
      overrideBrowserWindowOptions: { autoHideMenuBar: true, webPreferences: WEB_PREFERENCES },
    };
  });
}
