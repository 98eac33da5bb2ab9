import type { MenuItemConstructorOptions as Item } from 'electron';

const SEPARATOR: Item = { type: 'separator' };

export function menuTemplate(navigate: (route: string) => void): Item[] {
  const go = (label: string, route: string, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => navigate(route),
  });
  const mac = process.platform === 'darwin';
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [go('Settings', '/settings', 'CmdOrCtrl+,'), SEPARATOR, { role: mac ? 'close' : 'quit' }],
    },
    { role: 'editMenu' },
    {
      label: '&Go',
      submenu: [
        go('Courses', '/', 'CmdOrCtrl+1'),
        go('Greenplum Sandbox', '/sandbox/greenplum', 'CmdOrCtrl+2'),
        go('Oracle Sandbox', '/sandbox/oracle', 'CmdOrCtrl+3'),
        go('Read a Plan', '/plan', 'CmdOrCtrl+4'),
        go('Class', '/class', 'CmdOrCtrl+5'),
        SEPARATOR,
        go('Search', '/search'),
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'reload' },
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        // The role's own key is Plus, which needs Shift. An item has one key, so each further key has a hidden item.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
        { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: [go('Glossary', '/glossary'), go('About the Models', '/about')] },
  ];
}

export function editingItems(editable: boolean): Item[] {
  if (!editable) return [{ role: 'copy' }];
  return [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, SEPARATOR, { role: 'selectAll' }];
}
