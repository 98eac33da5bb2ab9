import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  'Explained and not run, as you asked.': {
    ru: 'Только планы, без выполнения, как вы и просили.',
    ja: '指定どおり、実行せずに計画だけを表示しています。',
  },
  'Explained and not run again, since that could change something.': {
    ru: 'Только планы: повторное выполнение могло бы что-нибудь изменить.',
    ja: '再実行すると何かが変わるおそれがあるため、計画だけを表示しています。',
  },
  'Neither optimizer planned this.': {
    ru: 'Этот план не строил ни один из оптимизаторов.',
    ja: 'どちらのオプティマイザもこの計画を作っていません。',
  },
  'Only one of them gave a plan.': { ru: 'План построил только один из них.', ja: '計画を作れたのは片方だけです。' },
  'Neither gave a plan.': { ru: 'План не построил ни один.', ja: 'どちらも計画を作れませんでした。' },
  'Both obey the statement’s hint.': { ru: 'Оба следуют хинту оператора.', ja: 'どちらも文のヒント句に従っています。' },
  'Planned on the database as it is now.': {
    ru: 'Планы построены по текущему состоянию базы.',
    ja: '現在のデータベースの状態で作った計画です。',
  },
  'Both optimizers’ plans': { ru: 'Планы обоих оптимизаторов', ja: '両オプティマイザの実行計画' },
  'EXPLAIN text': { ru: 'Текст EXPLAIN', ja: 'EXPLAIN の出力' },
  'a cluster’s default': { ru: 'по умолчанию в кластере', ja: 'クラスタのデフォルト' },
  'Moved between segments: <b>{amount}</b>.': {
    ru: 'Переслано между сегментами: <b>{amount}</b>.',
    ja: 'セグメント間の移動：<b>{amount}</b>。',
  },
  'Gathered: {amount}.': { ru: 'Собрано: {amount}.', ja: 'Gather：{amount}。' },
  'It could not be run:': { ru: 'Выполнить не удалось:', ja: '実行できませんでした：' },
  'No plan:': { ru: 'Плана нет:', ja: '計画なし：' },
  '<strong>Only here: {motion}.</strong> {why}': {
    ru: '<strong>Только здесь: {motion}.</strong> {why}',
    ja: '<strong>こちらのみ：{motion}。</strong>{why}',
  },
  'Show fewer': { ru: 'Свернуть', ja: '折りたたむ' },
  'Show {more} more': { ru: 'Показать ещё {more}', ja: 'ほか {more} 件を表示' },
});
