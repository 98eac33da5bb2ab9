import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  Cancel: { ru: 'Отмена', ja: 'キャンセル' },
  Close: { ru: 'Закрыть', ja: '閉じる' },
  '{term}.': { ru: '{term}.', ja: '{term}：' },
  'Measured in this run': { ru: 'Измерено в этом запуске', ja: 'この実行での測定値' },
  '(not measured in this run)': { ru: '(в этом запуске не измерено)', ja: '（この実行では未測定）' },
  'This has no translation, and is shown in {language}.': {
    ru: 'Перевода нет. Язык этого текста — {language}.',
    ja: '翻訳がないため、{language}で表示しています。',
  },

  '{file} is larger than the limit of {megabytes} MB.': {
    ru: 'Файл {file} больше допустимых {megabytes} МБ.',
    ja: '{file} は上限の {megabytes} MB を超えています。',
  },
  notUtf8: {
    en: '{file} is {encoding, select, utf16 {UTF-16} other {not UTF-8 text}}. Save it as UTF-8 and open it again.',
    ru: 'Файл {file} {encoding, select, utf16 {в кодировке UTF-16} other {не является текстом в UTF-8}}. Сохраните его в UTF-8 и откройте снова.',
    ja: '{file} は {encoding, select, utf16 {UTF-16 です} other {UTF-8 のテキストではありません}}。UTF-8 で保存してから、もう一度開いてください。',
  },
});
