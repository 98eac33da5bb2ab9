// The page saves a file as a download. A browser names its dialog and shows a failure; Electron does neither.
import { dialog, session } from 'electron';
import { t } from './messages';

export function watchSaves(): void {
  session.defaultSession.on('will-download', (_event, item) => {
    const name = item.getFilename();
    item.setSaveDialogOptions({ title: t('Save {name}', { name }) });
    item.once('done', (_done, state) => {
      if (state !== 'interrupted') return;
      void dialog.showMessageBox({
        type: 'error',
        message: t('{name} was not saved.', { name: item.getSavePath() || name }),
        detail: t('The disk may be full, the folder read-only, or the file open in another program. Save it again.'),
      });
    });
  });
}
