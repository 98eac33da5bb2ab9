// A line's number is a name, and so takes no separators.
import { translator } from '../../../engine/trace/language/translator';

export const t = translator({
  '“{text}”': { ru: '«{text}»', ja: '「{text}」' },

  'A CSV file may have up to {megabytes} MB.': {
    ru: 'Файл CSV должен быть не больше {megabytes} МБ.',
    ja: 'CSV ファイルの上限は {megabytes} MB です。',
  },
  'The lab no longer has this file. Choose it again.': {
    ru: 'Этого файла в лаборатории больше нет. Выберите его снова.',
    ja: 'このファイルはもうラボにありません。もう一度選択してください。',
  },
  'The file is empty.': { ru: 'Файл пуст.', ja: 'ファイルが空です。' },
  'Line {line} has a NUL character, which no table can hold. If the file is UTF-16, choose that encoding.': {
    ru: 'В строке {line} есть символ NUL, который нельзя хранить в таблице. Если файл в UTF-16, выберите эту кодировку.',
    ja: '{line} 行目に、表に格納できない NUL 文字があります。ファイルが UTF-16 なら、その文字コードを選んでください。',
  },
  'The file has more than the limit of {limit, number} lines.': {
    ru: 'В файле слишком много строк. Предел: {limit, number}.',
    ja: 'ファイルの行数が上限の {limit, number} 行を超えています。',
  },
  'Line {line} has more than the limit of {limit, number} columns.': {
    ru: 'В строке {line} слишком много столбцов. Предел: {limit, number}.',
    ja: '{line} 行目の列数が上限の {limit, number} 列を超えています。',
  },
  'unclosed quote': {
    en: 'Line {line} opens a quote that does not close at the end of a value. A quote inside a quoted value is written twice.',
    ru: 'В строке {line} кавычка открыта, но не закрыта в конце значения. Внутри значения в кавычках кавычку удваивают.',
    ja: '{line} 行目で始まる引用符が、値の終わりで閉じられていません。引用符で囲んだ値の中では、引用符を 2 つ重ねて書きます。',
  },

  'The separator is taken to be the {taken}, but the {rival} fits too.': {
    ru: 'Выбранный разделитель — {taken}, но подходит и {rival}.',
    ja: '区切り文字は{taken}と判断しましたが、{rival}の可能性もあります。',
  },
  tab: { ru: 'табуляция', ja: 'タブ' },
  semicolon: { ru: 'точка с запятой', ja: 'セミコロン' },
  bar: { ru: 'вертикальная черта', ja: '縦棒' },
  comma: { ru: 'запятая', ja: 'カンマ' },

  'There is nothing from the first line to the last.': {
    ru: 'В выбранном диапазоне строк ничего нет.',
    ja: '開始行から終了行までにデータがありません。',
  },
  'title left out': {
    en: '{lines, plural, one {# line above the table is} other {# lines above the table are}} left out: {text}.',
    ru: 'Над таблицей {lines, plural, one {пропущена # строка} few {пропущены # строки} many {пропущено # строк} other {пропущено # строки}}: {text}.',
    ja: '表の上の {lines, number} 行は読み込みません：{text}',
  },
  'Line {line} looks like data, so the columns are numbered. If it has their names, say so above.': {
    ru: 'Строка {line} похожа на данные, поэтому столбцы пронумерованы. Если в ней имена столбцов, отметьте это выше.',
    ja: '{line} 行目はデータのようなので、列名を連番にしました。列名の行であれば、上で指定してください。',
  },
  'Every column is text, so line {line} may be data. It is taken for the header.': {
    ru: 'Все столбцы текстовые, так что строка {line} может быть данными. Она принята за заголовок.',
    ja: 'すべての列がテキストのため、{line} 行目はデータかもしれません。ここでは見出しとして扱います。',
  },
  'header again': {
    en: 'The header comes again on line {line}, and is left out{more, plural, =0 {} one {, and # more line like it} other {, and # more lines like it}}.',
    ru: 'Заголовок повторяется в строке {line}{more, plural, =0 {} one { и ещё в # строке} few { и ещё в # строках} many { и ещё в # строках} other { и ещё в # строки}}. Повторы пропущены.',
    ja: '{line} 行目{more, plural, =0 {} other {とほか # 行}}は見出しの繰返しなので、読み込みません。',
  },
  'long line': {
    en: 'Line {line} has {values} values, but line {top} has {width}: {text}. A value with the separator in it needs quotes.',
    ru: 'Строка {line} содержит {values, plural, one {# значение} few {# значения} many {# значений} other {# значения}}, а строка {top} — {width}: {text}. Значение, в котором есть разделитель, нужно взять в кавычки.',
    ja: '{line} 行目には値が {values} 個ありますが、{top} 行目は {width} 個です：{text}。区切り文字を含む値は引用符で囲む必要があります。',
  },
  'short line': {
    en: 'Line {line} has {values} of {width} values{more, plural, =0 {} one {, and # more line like it} other {, and # more lines like it}}: {text}.',
    ru: 'В строке {line} только {values, plural, one {# значение} few {# значения} many {# значений} other {# значения}} из {width}: {text}.{more, plural, =0 {} one { Есть ещё # неполная строка.} few { Есть ещё # неполные строки.} many { Есть ещё # неполных строк.} other { Есть ещё # неполной строки.}}',
    ja: '{line} 行目には値が {width} 個中 {values} 個しかありません：{text}。{more, plural, =0 {} other {同様の行がほかに # 行あります。}}',
  },
  'Line {line} looks like a total, and is loaded as a row. To leave it out, end at line {before}.': {
    ru: 'Строка {line} похожа на итог, но будет загружена как данные. Чтобы пропустить её, укажите {before} в поле «По строку».',
    ja: '{line} 行目は合計行のようですが、データとして読み込みます。除くには、終了行を {before} にしてください。',
  },

  'In {column}, {cell} on line {line} can be {one} or {other}.': {
    ru: 'В столбце {column} значение {cell} в строке {line} можно прочитать как {one} или как {other}.',
    ja: '列「{column}」の {line} 行目の{cell}は、{one} とも {other} とも読めます。',
  },
  'It is read as the file’s other columns are written.': {
    ru: 'Оно прочитано по образцу других столбцов файла.',
    ja: 'ファイルのほかの列と同じ書式として読み込みます。',
  },
  'In {column}, line {line} has {cell}, which is no {type}. Choose another type, or correct the file.': {
    ru: 'В столбце {column} значение {cell} в строке {line} не подходит для типа {type}. Выберите другой тип или исправьте файл.',
    ja: '列「{column}」の {line} 行目の{cell}は {type} 型の値ではありません。別の型を選ぶか、ファイルを修正してください。',
  },
  'The column {column} stays text, so that {cell} on line {line} is kept as it is.': {
    ru: 'Столбец {column} остаётся текстовым, чтобы значение {cell} в строке {line} сохранилось как есть.',
    ja: '列「{column}」は、{line} 行目の{cell}をそのまま残すため、テキストにします。',
  },
  'The column {column} is text because of {cell} on line {line}.': {
    ru: 'Столбец {column} текстовый из-за значения {cell} в строке {line}.',
    ja: '列「{column}」は、{line} 行目に{cell}があるため、テキストになります。',
  },
  'The column {column} is text, so {cell} on line {line} stays a word, and is not NULL.': {
    ru: 'Столбец {column} текстовый, поэтому {cell} в строке {line} останется словом и не станет NULL.',
    ja: '列「{column}」はテキストなので、{line} 行目の{cell}は NULL ではなく文字列になります。',
  },
  'The column {column} has {cell} on line {line}, which becomes NULL.': {
    ru: 'В столбце {column} значение {cell} в строке {line} станет NULL.',
    ja: '列「{column}」の {line} 行目の{cell}は NULL になります。',
  },
  'The column {column} has years of two digits, which are read as 1970 to 2069.': {
    ru: 'В столбце {column} год записан двумя цифрами и читается как год с 1970 по 2069.',
    ja: '列「{column}」の 2 桁の年は、1970 年から 2069 年として読み込みます。',
  },

  'The file has no such columns for a key.': {
    ru: 'В файле нет таких столбцов для ключа.',
    ja: 'キーに指定された列がファイルにありません。',
  },
  'The rows could not be placed: {cause}.': {
    ru: 'Не удалось распределить строки: {cause}.',
    ja: '行の配置を計算できませんでした（{cause}）。',
  },
  'A table’s name starts with a letter, has only letters, digits and _, and up to {limit} bytes.': {
    ru: 'Имя таблицы начинается с буквы и состоит из букв, цифр и _. Предел длины в байтах — {limit}; русская буква занимает два.',
    ja: '表名は文字で始め、文字、数字、_ だけを使い、{limit} バイト以内にしてください。日本語は通常 1 文字 3 バイトです。',
  },
  'Nothing was loaded: {cause}.': { ru: 'Ничего не загружено: {cause}.', ja: '何もロードしていません（{cause}）。' },
  'A transaction is open in the sandbox. COMMIT or ROLLBACK it first.': {
    ru: 'В песочнице открыта транзакция. Сначала выполните COMMIT или ROLLBACK.',
    ja: 'サンドボックスに未完了のトランザクションがあります。先に COMMIT か ROLLBACK を実行してください。',
  },
});
