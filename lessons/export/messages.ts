// The comments of an exported script. What it runs and prints is the same in every language.
import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'A lesson from Segment Lab: {id}': { ru: 'Урок из Segment Lab: {id}', ja: 'Segment Lab のレッスン：{id}' },
  'This lesson has no English translation, so its text is the original.': {
    ru: 'У этого урока нет русского перевода, поэтому его текст дан в оригинале.',
    ja: 'このレッスンには日本語訳がないため、本文は原文のままです。',
  },
  // Only a translation needs more than ASCII, and so names the file's encoding.
  'how to run in psql': {
    en: 'Run it on Greenplum 6 or later:  {command}\nThe script sets the optimizer that each step has in the lab. Your plans will still differ with the number of segments and the version.',
    ru:
      'Запуск на Greenplum 6 или новее:  {command}\n' +
      'Файл записан в UTF-8. Если у клиента другая кодировка, задайте PGCLIENTENCODING=UTF8.\n' +
      'Скрипт включает для каждого шага тот же оптимизатор, что и лаборатория. Ваши планы всё равно будут зависеть от числа сегментов и версии.',
    ja:
      'Greenplum 6 以降で実行します：  {command}\n' +
      'このファイルは UTF-8 です。クライアントの文字コードが異なる場合は PGCLIENTENCODING=UTF8 を設定してください。\n' +
      'スクリプトは、ステップごとにラボと同じオプティマイザを設定します。それでも、実行計画はセグメント数やバージョンによって変わります。',
  },
  'how to run in SQL*Plus': {
    en: 'Run it in a new SQL*Plus session:  {command}\nThe lab models Oracle 11.2.0.1 Enterprise Edition; a release with the fixes shows no bug. Standard Edition does not defer segments, and neither do the users SYS and SYSTEM, so connect as an ordinary user. You need CREATE TABLE, CREATE SEQUENCE, a quota, and SELECT on the V$ views (PLUSTRACE for AUTOTRACE). Queries on USER_ views also list your other objects, so an empty schema is best.',
    ru:
      'Запуск в новой сессии SQL*Plus:  {command}\n' +
      'Файл записан в UTF-8. Перед запуском SQL*Plus задайте NLS_LANG=.AL32UTF8.\n' +
      'Лаборатория моделирует Oracle 11.2.0.1 Enterprise Edition; в версии с исправлениями баги не проявятся. ' +
      'В Standard Edition, а также у пользователей SYS и SYSTEM создание сегментов не откладывается, поэтому подключайтесь как обычный пользователь. ' +
      'Нужны CREATE TABLE, CREATE SEQUENCE, квота и SELECT на представления V$ (для AUTOTRACE — роль PLUSTRACE). ' +
      'Запросы к представлениям USER_ покажут и другие ваши объекты, так что лучше взять пустую схему.',
    ja:
      'SQL*Plus の新しいセッションで実行します：  {command}\n' +
      'このファイルは UTF-8 です。SQL*Plus を起動する前に NLS_LANG=.AL32UTF8 を設定してください。\n' +
      'ラボは Oracle 11.2.0.1 Enterprise Edition のモデルです。修正済みのリリースではバグは再現しません。' +
      'Standard Edition と、SYS および SYSTEM ユーザーでは遅延セグメント作成が行われないため、一般ユーザーで接続してください。' +
      'CREATE TABLE、CREATE SEQUENCE、表領域の割当て制限、V$ ビューの SELECT 権限（AUTOTRACE には PLUSTRACE）が必要です。' +
      'USER_ ビューへのクエリにはほかのオブジェクトも表示されるため、空のスキーマをお勧めします。',
  },
  'how to read': {
    en: 'Its tables are named {prefix}..., and it drops them at the end. If it is interrupted, drop those listed below. The text calls them by their short names, and {figure} in it stands for a figure that your run gives. Where the text speaks of pictures or buttons, it means those of the lab; the script prints plans and statistics in their place.',
    ru:
      'Таблицы скрипта называются {prefix}..., и в конце он их удаляет. Если он прервётся, удалите перечисленные ниже сами. ' +
      'В тексте они названы короткими именами, а {figure} означает число, которое даст ваш запуск. ' +
      'Рисунки и кнопки, о которых говорит текст, есть только в лаборатории; вместо них скрипт выводит планы и статистику.',
    ja:
      'このスクリプトの表は {prefix}... という名前で、最後に削除されます。途中で中断した場合は、下に挙げた表を削除してください。' +
      '本文では表を短い名前で呼びます。本文中の {figure} は、実行して得られる数値を表します。' +
      '本文に出てくる図やボタンはラボのものです。スクリプトは、その代わりに実行計画と統計を出力します。',
  },
  'The lab runs this lesson on {segments} segments.': {
    ru: 'В лаборатории этот урок идёт на {segments, plural, one {# сегменте} few {# сегментах} many {# сегментах} other {# сегмента}}.',
    ja: 'ラボでは、このレッスンを {segments} セグメントで実行します。',
  },
  '"{error}" here means that one of these names is taken. Nothing has been changed.': {
    ru: 'Ошибка «{error}» здесь означает, что одно из этих имён занято. Ничего не изменено.',
    ja: 'ここで「{error}」が出たら、次の名前のどれかが使用済みです。何も変更されていません。',
  },

  'Step {number}. {title}': { ru: 'Шаг {number}. {title}', ja: 'ステップ {number}：{title}' },
  'Task: {text}': { ru: 'Задача: {text}', ja: '課題：{text}' },
  'Question: {text}': { ru: 'Вопрос: {text}', ja: '問題：{text}' },
  'Hint: {text}': { ru: 'Подсказка: {text}', ja: 'ヒント：{text}' },
  'What the lab shows: {text}': { ru: 'Что показывает лаборатория: {text}', ja: 'ラボでの結果：{text}' },
  'Undo what came before.': { ru: 'Отмена предыдущих изменений.', ja: 'ここまでの変更を元に戻します。' },
  'Cleaning up': { ru: 'Очистка', ja: '後片付け' },
  'In the lab this returns {rows, number} rows, so only its plan will be printed.': {
    ru: 'В лаборатории запрос возвращает {rows, plural, one {# строку} few {# строки} many {# строк} other {# строки}}, поэтому выводится только его план.',
    ja: 'ラボでは {rows, number} 行が返るため、実行計画だけを出力します。',
  },
  'In the lab this returns {rows, number} rows, so only its statistics will be printed.': {
    ru: 'В лаборатории запрос возвращает {rows, plural, one {# строку} few {# строки} many {# строк} other {# строки}}, поэтому выводится только его статистика.',
    ja: 'ラボでは {rows, number} 行が返るため、統計だけを出力します。',
  },

  'Lab only: this step runs on {segments} segments. Your cluster keeps its own number.': {
    ru: 'Только в лаборатории: этот шаг идёт на {segments, plural, one {# сегменте} few {# сегментах} many {# сегментах} other {# сегмента}}. В вашем кластере их число не изменится.',
    ja: 'ラボのみ：このステップは {segments} セグメントで実行します。お使いのクラスタのセグメント数は変わりません。',
  },
  'Lab only: the bugs are switched in secret. Here the experiment tests your own database.': {
    ru: 'Только в лаборатории: от вас скрыто, какие баги включены. Здесь опыт проверяет вашу собственную базу данных.',
    ja: 'ラボのみ：どのバグが有効かは伏せられています。ここでは、お使いのデータベースを調べる実験になります。',
  },
  'secret cause': {
    en: 'Lab only: one cause is drawn in secret, and a script can keep no secret. Here the step starts with none. An export with solutions goes through every cause in turn.',
    ru: 'Только в лаборатории: одна из причин выбирается втайне, а в скрипте ничего не скрыть. Здесь в начале шага не действует ни одна. Экспорт с решениями перебирает все причины по очереди.',
    ja: 'ラボのみ：原因が 1 つ、伏せたまま選ばれます。スクリプトでは隠せないため、ここでは原因のない状態から始めます。解答付きのエクスポートでは、すべての原因を順に試します。',
  },
  'bugs of a step': {
    en: 'Lab only: this step runs with {count, plural, =0 {no bug} one {bug {bugs}} other {bug {bugs}}} switched on. Your database keeps the bugs that it has.',
    ru: 'Только в лаборатории: на этом шаге {count, plural, =0 {все баги выключены} one {включён баг {bugs}} few {включены баги {bugs}} many {включены баги {bugs}} other {включены баги {bugs}}}. В вашей базе данных остаются те баги, которые в ней есть.',
    ja: 'ラボのみ：このステップは{count, plural, =0 {バグをすべて無効にして} other {バグ {bugs} を有効にして}}実行します。お使いのデータベースのバグの有無は変わりません。',
  },
  'The two optimizers plan this step differently, so it runs under each. A cluster picks GPORCA by default.': {
    ru: 'Два оптимизатора строят для этого шага разные планы, поэтому он выполняется с каждым. По умолчанию кластер выбирает GPORCA.',
    ja: 'このステップは 2 つのオプティマイザで実行計画が異なるため、両方で実行します。クラスタのデフォルトは GPORCA です。',
  },
  'This step means to cause an error: {errors}.': {
    ru: 'Этот шаг намеренно вызывает ошибку: {errors}.',
    ja: 'このステップは意図的にエラー（{errors}）を起こします。',
  },

  'Not run, because {reason}:': { ru: 'Не выполняется, потому что {reason}:', ja: '次の文は実行しません。{reason}。' },
  'it is unfinished': { ru: 'оператор не закончен', ja: '文が途中で終わっています' },
  'it could reach beyond the tables of this script': {
    ru: 'оператор может затронуть не только таблицы этого скрипта',
    ja: 'このスクリプトの表以外に影響するおそれがあります',
  },
  'only the lab obeys a motion hint; a real cluster would ignore it': {
    ru: 'хинт motion действует только в лаборатории; настоящий кластер его проигнорирует',
    ja: 'motion ヒント句が効くのはラボだけで、実際のクラスタでは無視されます',
  },
  'a table on only some of the segments takes a cluster in mid-expansion, or the gp_debug_numsegments extension': {
    ru: 'для таблицы на части сегментов нужен кластер в процессе расширения или модуль gp_debug_numsegments',
    ja: '一部のセグメントだけに置く表には、拡張途中のクラスタか、拡張機能 gp_debug_numsegments が必要です',
  },
  'tpack is not part of Oracle; subtract one V$MYSTAT reading from the next': {
    ru: 'tpack не входит в Oracle; вычитайте из каждого показания V$MYSTAT предыдущее',
    ja: 'tpack は Oracle に含まれていません。V$MYSTAT の前後の値の差を取ってください',
  },
  'only the lab can switch a bug; on a real database the release and its patches decide': {
    ru: 'переключать баги может только лаборатория; в настоящей базе данных всё решают версия и патчи',
    ja: 'バグを切り替えられるのはラボだけで、実際のデータベースではリリースとパッチで決まります',
  },
  'only a DBA can change a quota; to see this step as the lab does, run it by hand as a scratch user with this one': {
    ru: 'квоту может изменить только администратор; чтобы увидеть то же, что в лаборатории, выполните шаг вручную от имени тестового пользователя с такой квотой',
    ja: '割当て制限を変更できるのは DBA だけです。ラボと同じ結果を見るには、この制限を設定したテスト用ユーザーで、ステップを手動で実行してください',
  },
});
