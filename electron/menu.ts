// Electron's roles have only English labels, so every item brings its own.
import type { MenuItemConstructorOptions as Item } from 'electron';
import { t } from './messages';

const SEPARATOR: Item = { type: 'separator' };

const role = (role: Item['role'], label: string): Item => ({ role, label });

export function menuTemplate(navigate: (route: string) => void): Item[] {
  const go = (label: string, route: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => navigate(route),
  });
  const mac = process.platform === 'darwin';
  const [close, quit] = [role('close', t('Close Window')), role('quit', t('Quit'))];
  const application = [
    role('about', t('About Segment Lab')),
    SEPARATOR,
    role('services', t('Services')),
    SEPARATOR,
    role('hide', t('Hide Segment Lab')),
    role('hideOthers', t('Hide Others')),
    role('unhide', t('Show All')),
    SEPARATOR,
    quit,
  ];
  return [
    ...(mac ? [{ role: 'appMenu', submenu: application } as const] : []),
    { label: t('&File'), submenu: [go(t('Settings'), '/settings', 'CmdOrCtrl+,'), SEPARATOR, mac ? close : quit] },
    {
      label: t('&Edit'),
      submenu: [role('undo', t('Undo')), role('redo', t('Redo')), SEPARATOR, ...editingItems(true)],
    },
    {
      label: t('&Go'),
      submenu: [
        go(t('Courses'), '/', 'CmdOrCtrl+1'),
        go(t('Greenplum Sandbox'), '/sandbox/greenplum', 'CmdOrCtrl+2'),
        go(t('Oracle Sandbox'), '/sandbox/oracle', 'CmdOrCtrl+3'),
        go(t('Read a Plan'), '/plan', 'CmdOrCtrl+4'),
        go(t('Class'), '/class', 'CmdOrCtrl+5'),
        go(t('Practice'), '/practice', 'CmdOrCtrl+6'),
        SEPARATOR,
        go(t('Search'), '/search'),
      ],
    },
    {
      label: t('&View'),
      submenu: [
        role('reload', t('Reload')),
        SEPARATOR,
        role('resetZoom', t('Actual Size')),
        role('zoomIn', t('Zoom In')),
        role('zoomOut', t('Zoom Out')),
        // The role's own key is Plus, which needs Shift. An item has one key, so each further key has a hidden item.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
        { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
        SEPARATOR,
        role('togglefullscreen', t('Toggle Full Screen')),
      ],
    },
    {
      ...role('windowMenu', t('&Window')),
      submenu: [
        role('minimize', t('Minimize')),
        ...(mac ? [role('zoom', t('Zoom')), SEPARATOR, role('front', t('Bring All to Front'))] : [close]),
      ],
    },
    { ...role('help', t('&Help')), submenu: [go(t('Glossary'), '/glossary'), go(t('About the Models'), '/about')] },
  ];
}

export function editingItems(editable: boolean): Item[] {
  const copy = role('copy', t('Copy'));
  if (!editable) return [copy];
  return [role('cut', t('Cut')), copy, role('paste', t('Paste')), SEPARATOR, role('selectAll', t('Select All'))];
}
