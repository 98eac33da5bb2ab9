import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'This lesson is not here': { ru: 'Такого урока здесь нет', ja: 'このレッスンはありません' },
  'It is not among the open courses. While an assignment is open, only its lessons are.': {
    ru: 'Его нет в открытых курсах. Пока открыто задание, доступны только его уроки.',
    ja: '開いているコースには含まれていません。演習を開いている間は、その演習のレッスンだけを利用できます。',
  },
  'Back to the courses': { ru: 'К списку курсов', ja: 'コース一覧へ' },

  Steps: { ru: 'Шаги', ja: 'ステップ' },
  'Save this lesson as a script for a real database': {
    ru: 'Сохранить урок как скрипт для настоящей СУБД',
    ja: 'このレッスンを実際のデータベース用のスクリプトとして保存します',
  },
  'Exporting…': { ru: 'Экспорт…', ja: 'エクスポート中…' },
  Export: { ru: 'Экспорт', ja: 'エクスポート' },
  'Start over': { ru: 'Начать заново', ja: '最初からやり直す' },
  'Start this lesson over?': { ru: 'Начать урок заново?', ja: 'このレッスンを最初からやり直しますか？' },
  'Your answers and your SQL in this lesson will be erased.': {
    ru: 'Ваши ответы и SQL в этом уроке будут стёрты.',
    ja: 'このレッスンの回答と SQL は消去されます。',
  },
  'Erase and start over': { ru: 'Стереть и начать заново', ja: '消去してやり直す' },

  'Step {number}: {title} ({status})': {
    ru: 'Шаг {number}: {title} ({status})',
    ja: 'ステップ {number}：{title}（{status}）',
  },
  '{title} ({status})': { ru: '{title} ({status})', ja: '{title}（{status}）' },

  'not started': { ru: 'не начат', ja: '未着手' },
  tried: { ru: 'была попытка', ja: '挑戦中' },
  done: { ru: 'пройден', ja: '完了' },
  'predicted otherwise': { ru: 'прогноз не сбылся', ja: '予想が外れた' },
  'answer shown': { ru: 'ответ показан', ja: '答えを表示済み' },
  'solved with a hint': { ru: 'решён с подсказкой', ja: 'ヒントを使って正解' },
  solved: { ru: 'решён', ja: '正解' },

  'Lesson text': { ru: 'Текст урока', ja: 'レッスンの本文' },
  Back: { ru: 'Назад', ja: '戻る' },
  Skip: { ru: 'Пропустить', ja: 'スキップ' },
  Next: { ru: 'Далее', ja: '次へ' },
  'Next case': { ru: 'Следующий случай', ja: '次のケース' },
  'Next lesson': { ru: 'Следующий урок', ja: '次のレッスン' },
  'Check my answer': { ru: 'Проверить ответ', ja: '回答を採点' },
  'Check again': { ru: 'Проверить снова', ja: 'もう一度採点' },
  'Run and find out': { ru: 'Выполнить и узнать', ja: '実行して確かめる' },
  'Run the experiment': { ru: 'Провести опыт', ja: '実験を実行' },

  '<strong>Lesson complete.</strong> You have been through every step.': {
    ru: '<strong>Урок пройден.</strong> Все шаги позади.',
    ja: '<strong>レッスン完了です。</strong>すべてのステップを終えました。',
  },
  'Still open in this lesson:': { ru: 'В этом уроке ещё не пройдено:', ja: 'このレッスンで残っているステップ：' },

  'Your task': { ru: 'Ваша задача', ja: '課題' },
  Predict: { ru: 'Прогноз', ja: '予想' },
  Conditions: { ru: 'Условия', ja: '条件' },
  'The workload’s fixed statements': { ru: 'Неизменяемые операторы нагрузки', ja: 'ワークロードの変更できない文' },
  'What the check runs after your script': {
    ru: 'Что проверка выполнит после вашего скрипта',
    ja: '採点時にスクリプトの後で実行される文',
  },
  'Your prediction': { ru: 'Ваш прогноз', ja: 'あなたの予想' },
  'Your verdict': { ru: 'Ваш вердикт', ja: 'あなたの判定' },
  'The cause': { ru: 'Причина', ja: '原因' },
  'roughly (±{percent}%)': { ru: 'примерно (±{percent}%)', ja: '概数（±{percent}%）' },
  'Fetching the rows…': { ru: 'Получаем строки…', ja: '行を取得しています…' },
  'Click a node in the plan beside this text.': {
    ru: 'Щёлкните узел в плане рядом с этим текстом.',
    ja: '横の実行計画でノードをクリックしてください。',
  },

  'The run': { ru: 'Итог', ja: '実行結果' },
  You: { ru: 'Вы', ja: 'あなた' },

  'Place each row': { ru: 'Разместите каждую строку', ja: '各行の配置先' },
  Row: { ru: 'Строка', ja: '行' },
  '{row} on {worker}': { ru: '{row} на {worker}', ja: '{row} を {worker} に配置' },

  'Hint {number} of {count}': { ru: 'Подсказка {number} из {count}', ja: 'ヒント {number}/{count}' },
  'Give me a hint': { ru: 'Дайте подсказку', ja: 'ヒントを見る' },
  'Another hint': { ru: 'Ещё подсказка', ja: '次のヒント' },
  'Show the solution': { ru: 'Показать решение', ja: '解答を見る' },
  'Run without predicting': { ru: 'Выполнить без прогноза', ja: '予想せずに実行' },

  'Pick an answer first. A wrong one costs nothing.': {
    ru: 'Сначала выберите ответ. Ошибиться не страшно.',
    ja: '先に答えを選んでください。間違えても問題ありません。',
  },
  'Type a number first. A wrong one costs nothing.': {
    ru: 'Сначала введите число. Ошибиться не страшно.',
    ja: '先に数値を入力してください。間違えても問題ありません。',
  },
  'Type a plain number, such as 2500 or 2.5.': {
    ru: 'Введите просто число, например 2500 или 2,5.',
    ja: '2500 や 2.5 のように、数値だけを入力してください。',
  },
  ambiguous: {
    en: '“{typed}” could be {whole} or {fraction}. Type the one that you mean.',
    ru: '«{typed}» можно понять как {whole} и как {fraction}. Введите то число, которое имели в виду.',
    ja: '「{typed}」は {whole} とも {fraction} とも読めます。意図したほうを入力してください。',
  },
  'Give every row a place first.': { ru: 'Сначала разместите все строки.', ja: '先にすべての行を配置してください。' },
  'Pick a node in the plan first.': {
    ru: 'Сначала выберите узел в плане.',
    ja: '先に実行計画のノードを選んでください。',
  },
  'Name the cause first.': { ru: 'Сначала укажите причину.', ja: '先に原因を選んでください。' },
  'Give your verdict first.': { ru: 'Сначала вынесите вердикт.', ja: '先に判定を選んでください。' },

  'Getting the step ready': { ru: 'Подготовка шага', ja: 'ステップを準備中' },

  resets: {
    en: "Bring back this step's own SQL and tables",
    ru: 'Вернуть исходные SQL и таблицы этого шага',
    ja: 'このステップの最初の SQL と表に戻します',
  },
  'Reset step': { ru: 'Сбросить шаг', ja: 'ステップをリセット' },
  Setup: { ru: 'Подготовка', ja: 'セットアップ' },
  'Make your prediction first': { ru: 'Сначала сделайте прогноз', ja: '先に予想してください' },
  'What ran before this step': { ru: 'Что выполнено перед этим шагом', ja: 'このステップの前に実行された内容' },
  'Each step starts from an empty database and this script, whatever you ran in other steps.': {
    ru: 'Каждый шаг начинается с пустой базы и этого скрипта, что бы вы ни выполняли на других шагах.',
    ja: 'ほかのステップで何を実行したかにかかわらず、各ステップは空のデータベースとこのスクリプトから始まります。',
  },
  'One more script ran after it, and that is the secret.': {
    ru: 'После него выполнен ещё один скрипт, и он держится в секрете.',
    ja: 'この後にもう 1 つスクリプトが実行されていますが、その内容は秘密です。',
  },
  switched: {
    en: 'Run now uses {optimizer, select, gporca {GPORCA} other {the Postgres planner}}. The lesson’s {part, select, check {check} other {text}} stays with {optimizer, select, gporca {the Postgres planner} other {GPORCA}}.',
    ru: '«Выполнить» теперь использует {optimizer, select, gporca {GPORCA} other {планировщик Postgres}}. {part, select, check {Проверка} other {Текст урока}} по-прежнему опирается на {optimizer, select, gporca {планировщик Postgres} other {GPORCA}}.',
    ja: '「実行」には現在 {optimizer, select, gporca {GPORCA を} other {Postgres プランナを}}使います。レッスンの{part, select, check {採点} other {本文}}は {optimizer, select, gporca {Postgres プランナの} other {GPORCA の}}ままです。',
  },
  'This ran on what earlier runs left in the database.': {
    ru: 'Выполнено на данных, оставшихся в базе от прежних запусков.',
    ja: 'これまでの実行が残したデータベースの状態で実行しました。',
  },
  'Run it afresh': { ru: 'Выполнить с нуля', ja: '初期状態から実行' },
  'Measuring the workload…': { ru: 'Измеряем нагрузку…', ja: 'ワークロードを測定しています…' },
  'Run tries your SQL as often as you like. Only “Check my answer” counts.': {
    ru: 'Выполняйте свой SQL сколько угодно раз. В зачёт идёт только «Проверить ответ».',
    ja: '「実行」では SQL を何度でも試せます。記録されるのは「回答を採点」だけです。',
  },
  'Make your prediction, then run the experiment. What happens will show here.': {
    ru: 'Сделайте прогноз и проведите опыт. Результат появится здесь.',
    ja: '予想してから実験を実行してください。結果はここに表示されます。',
  },
  'Run the experiment. What happens will show here.': {
    ru: 'Проведите опыт. Результат появится здесь.',
    ja: '実験を実行してください。結果はここに表示されます。',
  },
});
