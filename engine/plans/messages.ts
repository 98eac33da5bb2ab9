import { translator } from '../trace/language/translator';

export const t = translator({
  'Line {line}: {cause}': { ru: 'Строка {line}. {cause}', ja: '{line} 行目：{cause}' },
  'The lab reads plans of up to {nodes, number} nodes.': {
    ru: 'Лаборатория читает планы размером до {nodes, plural, one {# узла} few {# узлов} many {# узлов} other {# узлов}}.',
    ja: 'ラボが読める実行計画は {nodes, number} ノードまでです。',
  },
  'The lab reads plans up to {depth} levels deep.': {
    ru: 'Лаборатория читает планы глубиной до {depth, plural, one {# уровня} few {# уровней} many {# уровней} other {# уровней}}.',
    ja: 'ラボが読める実行計画は深さ {depth} 階層までです。',
  },
  '"{text}"': { ru: '«{text}»', ja: '「{text}」' },
  'The lab reads plans of up to {megabytes} MB.': {
    ru: 'Лаборатория читает планы размером до {megabytes} МБ.',
    ja: 'ラボが読める実行計画は {megabytes} MB までです。',
  },
  'The plan is cut off after its heading.': {
    ru: 'План обрезан сразу после заголовка.',
    ja: '実行計画が見出しの直後で切れています。',
  },
  'The lab reads plans of up to {lines, number} lines.': {
    ru: 'Лаборатория читает планы длиной до {lines, plural, one {# строки} few {# строк} many {# строк} other {# строк}}.',
    ja: 'ラボが読める実行計画は {lines, number} 行までです。',
  },
  'The lab reads text and JSON plans. Run EXPLAIN again without FORMAT YAML or XML.': {
    ru: 'Лаборатория читает планы в виде текста и JSON. Повторите EXPLAIN без FORMAT YAML или XML.',
    ja: 'ラボが読めるのはテキストと JSON の実行計画です。FORMAT YAML や XML を付けずに EXPLAIN を実行し直してください。',
  },
  "This is an Oracle plan. The reader knows Greenplum's and PostgreSQL's.": {
    ru: 'Это план Oracle. Здесь можно разобрать планы Greenplum и PostgreSQL.',
    ja: 'これは Oracle の実行計画です。読めるのは Greenplum と PostgreSQL のものです。',
  },
  'This is not UTF-8 text. Save the plan in that encoding.': {
    ru: 'Это не текст в UTF-8. Сохраните план в этой кодировке.',
    ja: 'UTF-8 のテキストではありません。実行計画を UTF-8 で保存してください。',
  },
  'The server answered with an error, not with a plan.': {
    ru: 'Сервер вернул ошибку, а не план.',
    ja: 'サーバーは実行計画ではなくエラーを返しています。',
  },
  'This is a statement. Paste what EXPLAIN prints for it.': {
    ru: 'Это оператор SQL. Вставьте то, что для него выводит EXPLAIN.',
    ja: 'これは SQL 文です。この文に対する EXPLAIN の出力を貼り付けてください。',
  },
  'The plan is cut off: this belongs to one, but its top is missing.': {
    ru: 'План обрезан: это его часть, но начала нет.',
    ja: '実行計画の一部のようですが、先頭部分がありません。',
  },
  'There is nothing here. Paste what EXPLAIN or EXPLAIN ANALYZE printed.': {
    ru: 'Здесь пусто. Вставьте вывод EXPLAIN или EXPLAIN ANALYZE.',
    ja: '何も入力されていません。EXPLAIN または EXPLAIN ANALYZE の出力を貼り付けてください。',
  },
  'no node': {
    en: '{text} is not a plan node, and none follows. A plan starts with a line such as "Gather Motion 3:1  (slice1; segments: 3)  (cost=…)".',
    ru: '{text} — не узел плана, и дальше узлов тоже нет. План начинается со строки вида «Gather Motion 3:1  (slice1; segments: 3)  (cost=…)».',
    ja: '{text}は実行計画のノードではなく、以降にもノードがありません。実行計画は「Gather Motion 3:1  (slice1; segments: 3)  (cost=…)」のような行で始まります。',
  },
  'There is nothing here.': { ru: 'Здесь пусто.', ja: '何も入力されていません。' },
  'no parent': {
    en: '{text} has no parent. The plan is cut off or altered: it has lost its top or its indentation.',
    ru: 'У {text} нет родительского узла. План обрезан или изменён: потерялись его начало или отступы.',
    ja: '{text}に親ノードがありません。実行計画が欠けているか書き換えられており、先頭部分かインデントが失われています。',
  },
  'A second plan starts here. Give one plan at a time.': {
    ru: 'Здесь начинается второй план. Вставляйте по одному.',
    ja: 'ここから 2 つ目の実行計画が始まっています。1 つずつ貼り付けてください。',
  },
  'This is too long for one node, as if the line breaks were lost: {text}': {
    ru: 'Слишком длинно для одного узла. Возможно, потерялись переводы строк: {text}',
    ja: '1 つのノードにしては長すぎます。改行が失われていませんか。{text}',
  },
  'Several nodes stand on one line, so the line breaks were lost: {text}': {
    ru: 'В одной строке несколько узлов, значит, потерялись переводы строк: {text}',
    ja: '1 行に複数のノードがあり、改行が失われています。{text}',
  },
  "This node's figures are cut off or altered: {text}": {
    ru: 'Числа этого узла обрезаны или изменены: {text}',
    ja: 'このノードの数値が欠けているか、書き換えられています。{text}',
  },
  'wrong inputs': {
    en: '{node} takes {needed, plural, one {one input} other {two inputs}}, but has {found} here. The plan is cut off, or has lost its indentation.',
    ru: 'Узел {node} должен иметь {needed, plural, one {# вход} few {# входа} many {# входов} other {# входа}}, а здесь их {found}. План обрезан или потерял отступы.',
    ja: '{node}には入力が {needed} 個必要ですが、ここでは {found} 個です。実行計画の一部が欠けているか、インデントが失われています。',
  },
  'The start of this JSON plan is missing. The plan is cut off.': {
    ru: 'У этого JSON нет начала. План обрезан.',
    ja: 'この JSON には先頭部分がありません。実行計画の一部が欠けています。',
  },
  'The JSON ends too early. The plan is cut off.': {
    ru: 'JSON заканчивается раньше времени. План обрезан.',
    ja: 'JSON が途中で終わっています。実行計画の一部が欠けています。',
  },
  'The plan is cut off above this node.': {
    ru: 'План обрезан выше этого узла.',
    ja: 'このノードより上の部分が欠けています。',
  },
  'The JSON is broken or cut off, here or below. {cause}.': {
    ru: 'JSON повреждён или обрезан, здесь или ниже. Сообщение парсера: «{cause}».',
    ja: 'この行かそれ以降で、JSON が壊れているか欠けています。パーサーのメッセージ：「{cause}」',
  },
  'This JSON holds several plans. Give one plan at a time.': {
    ru: 'В этом JSON несколько планов. Вставляйте по одному.',
    ja: 'この JSON には複数の実行計画があります。1 つずつ貼り付けてください。',
  },
  'This JSON is not what EXPLAIN prints. {field}: {message}.': {
    ru: 'Этот JSON не похож на вывод EXPLAIN. {field}: {message}.',
    ja: 'この JSON は EXPLAIN の出力ではありません。{field}：{message}。',
  },
  'A Motion in this JSON lacks its "Senders" or "Receivers".': {
    ru: 'У одного из Motion в этом JSON нет поля "Senders" или "Receivers".',
    ja: 'この JSON の Motion に "Senders" または "Receivers" がありません。',
  },
});
