import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Predict what the database will do. Then watch it.': {
    ru: 'Предскажите, что сделает СУБД. А\u00a0потом\u00a0посмотрите.',
    ja: 'データベースの動きを予想し、確かめる。',
  },
  lead: {
    en: 'Short experiments on how Greenplum moves rows for a join, and on how Oracle stores and finds them. Every figure comes from a run on this computer.',
    ru: 'Короткие опыты показывают, как Greenplum пересылает строки для соединения и как Oracle хранит и находит их. Каждое число получено запуском на этом компьютере.',
    ja: 'Greenplum が結合のために行をどう移動するか、Oracle が行をどう格納し、どう探すかを、短い実験で学びます。数値はすべて、このコンピュータでの実行結果です。',
  },
  'Start here': { ru: 'Начать', ja: 'ここから始める' },
  'Continue: {lesson}': { ru: 'Продолжить: {lesson}', ja: '続きから：{lesson}' },
  'Switch learner or close': { ru: 'Сменить слушателя или закрыть', ja: '受講者を切り替える／閉じる' },
  'What you should know': { ru: 'Что нужно знать', ja: '必要な知識' },
  'SELECT, JOIN and GROUP BY. Nothing about clusters, plans or storage.': {
    ru: 'SELECT, JOIN и GROUP BY. Знать о кластерах, планах и хранении не нужно.',
    ja: 'SELECT、JOIN、GROUP BY。クラスタ、実行計画、記憶域の知識は不要です。',
  },
  'One word, two meanings': { ru: 'Одно слово, два значения', ja: '同じ言葉、2 つの意味' },
  segment: {
    en: "In Greenplum a <em>segment</em> is a worker. In Oracle it is a table's storage.",
    ru: 'В Greenplum <em>сегмент</em> — исполнитель. В Oracle — место хранения таблицы.',
    ja: '「<em>セグメント</em>」は、Greenplum ではワーカー、Oracle では表の記憶域です。',
  },
  'A model, not the products': { ru: 'Модель, а не сами продукты', ja: '製品ではなくモデル' },
  models: {
    en: 'The lab models Greenplum 6 and Oracle 11.2.0.1. <link>Where it ends</link>',
    ru: 'Лаборатория моделирует Greenplum 6 и Oracle 11.2.0.1. <link>Границы модели</link>',
    ja: 'ラボは Greenplum 6 と Oracle 11.2.0.1 のモデルです。<link>モデルの限界</link>',
  },

  '{done} of {all} done': { ru: '{done} из {all}', ja: '{done}/{all} 完了' },
  '{done} of {all}': { ru: '{done}/{all}', ja: '{done}/{all}' },

  Complete: { ru: 'Пройден', ja: '完了' },
  '{done} of {all} steps': {
    ru: '{done} из {all, plural, one {# шага} few {# шагов} many {# шагов} other {# шага}}',
    ja: '{done}/{all} ステップ',
  },
  '{minutes} min': { ru: '{minutes} мин', ja: '{minutes} 分' },

  Glossary: { ru: 'Глоссарий', ja: '用語集' },

  Search: { ru: 'Поиск', ja: '検索' },
  'Search the lessons and the glossary': { ru: 'Поиск по урокам и глоссарию', ja: 'レッスンと用語集を検索' },
  'broadcast, skew, high-water mark…': {
    ru: 'Broadcast, перекос, экстент…',
    ja: 'ブロードキャスト、偏り、最高水位標…',
  },
  hits: {
    en: '{hits, plural, one {# result} other {# results}}',
    ru: '{hits, plural, one {# результат} few {# результата} many {# результатов} other {# результата}}',
    ja: '{hits, number} 件',
  },
  'Searches every lesson and the glossary.': {
    ru: 'Поиск идёт по всем урокам и глоссарию.',
    ja: 'すべてのレッスンと用語集を検索します。',
  },

  About: { ru: 'О программе', ja: 'このアプリについて' },
  'About Segment Lab': { ru: 'О Segment Lab', ja: 'Segment Lab について' },
});
