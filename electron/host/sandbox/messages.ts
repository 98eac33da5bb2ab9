import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'open in another process': {
    en: 'Another Segment Lab on this computer (process {pid}) has this sandbox open. Use it there, or quit that one and try again.',
    ru: 'Эта песочница открыта в другом экземпляре Segment Lab на этом компьютере (процесс {pid}). Работайте в нём или закройте его и повторите попытку.',
    ja: 'このサンドボックスは、このコンピュータの別の Segment Lab（プロセス {pid}）で開かれています。そちらで使うか、そちらを終了してからやり直してください。',
  },
  'open on another computer': {
    en: 'Another Segment Lab on the computer {computer} has this sandbox open. Use it there, or quit that one and try again.',
    ru: 'Эта песочница открыта в Segment Lab на компьютере {computer}. Работайте там или закройте там программу и повторите попытку.',
    ja: 'このサンドボックスは、コンピュータ {computer} の Segment Lab で開かれています。そちらで使うか、そちらを終了してからやり直してください。',
  },
  'This sandbox was written by a newer version of Segment Lab, and is left alone.': {
    ru: 'Эта песочница записана более новой версией Segment Lab и остаётся как есть.',
    ja: 'このサンドボックスは、より新しいバージョンの Segment Lab で作成されているため、変更しません。',
  },
  'cannot be saved': {
    en: 'The {engine} sandbox cannot be saved. {cause} You can go on, but what you change is lost unless it can be saved by the time you quit.',
    ru: 'Не удаётся сохранить песочницу {engine}. {cause} Можно продолжать, но если до выхода сохранить её не получится, изменения пропадут.',
    ja: '{engine} サンドボックスを保存できません。{cause}作業は続けられますが、終了時にも保存できなければ変更は失われます。',
  },
  'The sandbox could not be opened: {cause}. Its files are left as they are, in {files}. Empty starts it anew.': {
    ru: 'Не удалось открыть песочницу: {cause}. Её файлы не тронуты: {files}. Кнопка «Очистить» создаст её заново.',
    ja: 'サンドボックスを開けませんでした（{cause}）。ファイルは {files} にそのまま残っています。「空にする」で作り直せます。',
  },
  'The {engine} sandbox had an open transaction when the lab last ended. It was rolled back.': {
    ru: 'При прошлом завершении лаборатории в песочнице {engine} оставалась открытая транзакция. Выполнен её откат.',
    ja: '前回ラボが終了したとき、{engine} サンドボックスに未完了のトランザクションがあったため、ロールバックしました。',
  },

  'The {engine} sandbox is now stored as data.': {
    ru: 'Песочница {engine} теперь хранится в виде данных.',
    ja: '{engine} サンドボックスをデータとして保存する形式に変換しました。',
  },
  'The tables that were here are kept in {path}.': {
    ru: 'Прежние таблицы сохранены в {path}.',
    ja: '以前の表は {path} に残してあります。',
  },
  'One statement no longer runs ({cause}): {statement}': {
    ru: 'Один из операторов теперь не удаётся выполнить ({cause}): {statement}',
    ja: '実行できなくなった文があります（{cause}）：「{statement}」。',
  },
  'Its last transaction had failed, and is rolled back.': {
    ru: 'Последняя транзакция завершилась ошибкой, выполнен её откат.',
    ja: '最後のトランザクションは失敗していたため、ロールバックしました。',
  },
  'The temporary table {name} is now an ordinary one.': {
    ru: 'Временная таблица {name} стала обычной.',
    ja: '一時表 {name} は通常の表になりました。',
  },
  'There are {remarks} more such.': {
    ru: 'Есть ещё {remarks, plural, one {# такое замечание} few {# таких замечания} many {# таких замечаний} other {# такого замечания}}.',
    ja: 'ほかに {remarks} 件あります。',
  },
  'The old file is kept as {path}.': {
    ru: 'Старый файл сохранён как {path}.',
    ja: '古いファイルは {path} として残してあります。',
  },
});
