import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  inContext: {
    en: 'step "{step}"{drawn, select, true {, cause "{cause}"} other {}}{seed, select, 0 {} other {, seed {seed}}}: {fault}',
    ru: 'шаг «{step}»{drawn, select, true {, причина «{cause}»} other {}}{seed, select, 0 {} other {, seed {seed}}}: {fault}',
    ja: 'ステップ「{step}」{drawn, select, true {、原因「{cause}」} other {}}{seed, select, 0 {} other {、シード {seed}}}：{fault}',
  },
  'the experiment does not cause {code}': { ru: 'опыт не вызывает ошибку {code}', ja: '実験で {code} が発生しません' },
  'a task that compares rows needs `unseen` data, or luck could pass it': {
    ru: 'задаче, которая сравнивает строки, нужны данные `unseen`, иначе её можно пройти случайно',
    ja: '行を比較する課題には `unseen` データが必要です。ないと、偶然でも合格できてしまいます',
  },

  'no {kind} can change in this engine': {
    ru: 'в этом движке не бывает изменений вида {kind}',
    ja: 'このエンジンには {kind} の変更はありません',
  },
  'mayChange names "{name}", which the step does not have': {
    ru: 'в mayChange указано имя «{name}», которого на этом шаге нет',
    ja: 'mayChange にある「{name}」は、このステップに存在しません',
  },

  'the solution': { ru: 'решение', ja: '解答' },
  'a right answer': { ru: 'верный ответ', ja: '正しい回答' },
  'the starter': { ru: 'заготовка', ja: '最初の SQL ' },
  'a wrong answer': { ru: 'неверный ответ', ja: '誤った回答' },
  'a right cure': { ru: 'верное лечение', ja: '正しい対処' },
  'the cure of another cause': { ru: 'лечение другой причины', ja: '別の原因への対処' },
  'a script of all the cures': { ru: 'скрипт со всеми способами лечения', ja: 'すべての対処を並べたスクリプト' },
  '{text} ({detail})': { ru: '{text} ({detail})', ja: '{text}（{detail}）' },
  'the claim gives {rows}, not true': {
    ru: 'утверждение даёт {rows}, а не true',
    ja: 'claims のクエリが true ではなく {rows} を返します',
  },
  '{name} fails: {reasons}': { ru: '{name} не проходит: {reasons}', ja: '{name}が不合格になります：{reasons}' },
  '{name} leaves a figure of the explanation without a value': {
    ru: '{name} оставляет одно из чисел в объяснении без значения',
    ja: '{name}では、解説の数値に値のないものがあります',
  },
  '{name} passes': { ru: '{name} проходит проверку', ja: '{name}が合格してしまいます' },
  respelled: {
    en: '{name} fails with {way, select, comments {comments} other {other letter case and white space}}: {reasons}',
    ru: '{name} не проходит {way, select, comments {с комментариями} other {с другим регистром букв и пробелами}}: {reasons}',
    ja: '{way, select, comments {コメントを加える} other {大文字・小文字と空白を変える}}と、{name}が不合格になります：{reasons}',
  },
  '{name} still passes with "{sql}" added': {
    ru: '{name} проходит, даже если добавить «{sql}»',
    ja: '「{sql}」を加えても、{name}が合格してしまいます',
  },
  '{fault}. Say what may change, with `mayChange`': {
    ru: '{fault}. Укажите в `mayChange`, что можно менять',
    ja: '{fault}。変更してよいものを `mayChange` で指定してください',
  },

  '`unseen` must change the query’s result, or constants could pass': {
    ru: 'данные `unseen` должны менять результат запроса, иначе пройдут константы',
    ja: '`unseen` はクエリの結果を変える必要があります。変えないと、定数でも合格できてしまいます',
  },
  'a wrong answer fails only by an error: {error}': {
    ru: 'неверный ответ не проходит только из-за ошибки: {error}',
    ja: '誤った回答が、エラーだけを理由に不合格になっています：{error}',
  },
  savesUnderBoth: {
    en: 'the solution also saves work under {optimizer, select, gporca {GPORCA} other {the Postgres planner}}',
    ru: 'решение сокращает работу и с {optimizer, select, gporca {GPORCA} other {планировщиком Postgres}}',
    ja: '{optimizer, select, gporca {GPORCA で} other {Postgres プランナで}}も、解答は処理量を減らします',
  },
  caseDeparts: {
    en: 'under {optimizer, select, gporca {GPORCA} other {the Postgres planner}}, {fault} Choose other data, or say `optimizers: differ`',
    ru: 'с {optimizer, select, gporca {GPORCA} other {планировщиком Postgres}} {fault} Выберите другие данные или укажите `optimizers: differ`',
    ja: '{optimizer, select, gporca {GPORCA で} other {Postgres プランナで}}は、{fault} 別のデータを選ぶか、`optimizers: differ` を指定してください',
  },

  stepDeparts: {
    en: 'under {optimizer, select, gporca {GPORCA} other {the Postgres planner}}, {fault}. Choose data on which both agree, or say `optimizers: {fitting}`',
    ru: 'с {optimizer, select, gporca {GPORCA} other {планировщиком Postgres}} {fault}. Выберите данные, на которых оптимизаторы сходятся, или укажите `optimizers: {fitting}`',
    ja: '{optimizer, select, gporca {GPORCA で} other {Postgres プランナで}}は、{fault}。両方で一致するデータを選ぶか、`optimizers: {fitting}` を指定してください',
  },
  'the two optimizers’ plans have the same Motions': {
    ru: 'в планах обоих оптимизаторов одни и те же Motion',
    ja: '2 つのオプティマイザの実行計画は、Motion が同じです',
  },
  'the two optimizers’ Motions differ, so say `optimizers: differ`': {
    ru: 'Motion у двух оптимизаторов разные: укажите `optimizers: differ`',
    ja: '2 つのオプティマイザで Motion が異なります。`optimizers: differ` を指定してください',
  },
  'the step comes out the same under both optimizers': {
    ru: 'с обоими оптимизаторами шаг даёт одно и то же',
    ja: 'このステップは、どちらのオプティマイザでも同じ結果になります',
  },
  'the right answer is {other}, not {own}': {
    ru: 'верный ответ — {other}, а не {own}',
    ja: '正解が {own} ではなく {other} になります',
  },
  '{label} on {worker}': { ru: '{label} на {worker}', ja: '{label} は {worker}' },
  ' and ': { ru: ' и ', ja: ' と ' },
  '{node} of {tables}': { ru: '{node} для {tables}', ja: '{tables} の {node}' },
});
