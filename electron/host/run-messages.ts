import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'A script is still running here, so nothing else was run. Wait for it, or stop it.': {
    ru: 'Здесь ещё выполняется скрипт, поэтому новый не запущен. Дождитесь его или остановите.',
    ja: 'ここではまだスクリプトが実行中のため、新しい実行は開始していません。終わるのを待つか、停止してください。',
  },
  'A later run has taken the place of this one.': {
    ru: 'Этот запуск заменён более поздним.',
    ja: 'この実行は、あとの実行に置き換えられました。',
  },
  'A script is still running here. Wait for it, or stop it.': {
    ru: 'Здесь ещё выполняется скрипт. Дождитесь его или остановите.',
    ja: 'ここではまだスクリプトが実行中です。終わるのを待つか、停止してください。',
  },
});
