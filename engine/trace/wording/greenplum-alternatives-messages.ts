import { translator } from '../language/translator';

export const t = translator({
  'Both inputs are placed by the join key, so partners are on the same segment already.': {
    ru: 'Оба входа размещены по ключу соединения, поэтому парные строки уже лежат на одном сегменте.',
    ja: '両方の入力が結合キーで配置されているため、結合する行はすでに同じセグメントにあります。',
  },
  'Every segment has one of the inputs in full, so each row finds its partners where it is.': {
    ru: 'Один из входов целиком есть на каждом сегменте, поэтому каждая строка находит пары на месте.',
    ja: 'どのセグメントにも一方の入力の全行があるため、各行はその場で相手を見つけられます。',
  },
  'Both inputs are in one process already.': {
    ru: 'Оба входа уже в одном процессе.',
    ja: '両方の入力がすでに同じプロセスにあります。',
  },
  'One input is in a single process, so a copy of the other joins it there.': {
    ru: 'Один вход собран в одном процессе, и копия другого соединяется с ним там.',
    ja: '一方の入力が 1 つのプロセスにあるため、もう一方のコピーをそこで結合します。',
  },
  'The rows of an input that every segment has in full must be decided on only once.': {
    ru: 'Если вход целиком есть на каждом сегменте, решение по его строкам нужно принять только один раз.',
    ja: '全セグメントが丸ごと持っている入力の行は、1 回だけ判定する必要があります。',
  },
  'The replicated input is missing from some of the segments.': {
    ru: 'Реплицированный вход есть не на всех сегментах.',
    ja: 'レプリケートされた入力が、一部のセグメントにありません。',
  },
  'The other input is placed by the join key already, so only this one moves, and each row only once.': {
    ru: 'Другой вход уже размещён по ключу соединения, поэтому пересылается только этот, и каждая строка — один раз.',
    ja: 'もう一方の入力はすでに結合キーで配置されているため、移動するのはこちら側だけで、各行 1 回で済みます。',
  },
  'A copy for each segment is still smaller than the other input.': {
    ru: 'Даже копии для всех сегментов в сумме меньше другого входа.',
    ja: '全セグメントにコピーしても、もう一方の入力より小さく済みます。',
  },
  'A copy for each segment is still smaller than both inputs together.': {
    ru: 'Даже копии для всех сегментов в сумме меньше двух входов, вместе взятых.',
    ja: '全セグメントにコピーしても、両方の入力の合計より小さく済みます。',
  },
  'Neither input is placed by the join key, and no Broadcast is both legal and smaller.': {
    ru: 'Ни один вход не размещён по ключу соединения, а допустимого Broadcast меньшего объёма нет.',
    ja: 'どちらの入力も結合キーで配置されておらず、正しく実行でき、かつ配信量がより少ない Broadcast もありません。',
  },
  'There is no key by which rows could be sent to their partners.': {
    ru: 'Нет ключа, по которому строки можно было бы отправить к их парам.',
    ja: '行を相手のところへ送るためのキーがありません。',
  },
  'Nothing else is legal.': { ru: 'Других допустимых способов нет.', ja: 'ほかに正しく実行できる方法がありません。' },
  'It is part of the cheapest plan that GPORCA found.': {
    ru: 'Это часть самого дешёвого плана, который нашёл GPORCA.',
    ja: 'GPORCA が見つけた最も低コストの実行計画の一部です。',
  },
  'Every segment has one of the inputs in full, and keeps only the rows that hash to it.': {
    ru: 'Один из входов целиком есть на каждом сегменте, и сегмент оставляет только те строки, что относятся к нему по хешу.',
    ja: 'どのセグメントも一方の入力の全行を持ち、ハッシュ値が自分に当たる行だけを残します。',
  },
  'A hint forced it.': { ru: 'Так задано хинтом.', ja: 'ヒント句で強制されました。' },
  'With each value once in the subquery, a plain join gives the same rows, and it costs less.': {
    ru: 'Если каждое значение в подзапросе встречается один раз, обычное соединение даёт те же строки, а стоит меньше.',
    ja: 'サブクエリの値の重複を除けば、通常の結合で同じ行が得られ、コストも下がります。',
  },
  'A plain join may broadcast the outer side. Removing its repeated rows afterwards costs less than a semi join.': {
    ru: 'При обычном соединении внешнюю сторону можно разослать. Удалить потом повторы её строк дешевле, чем выполнить полусоединение.',
    ja: '通常の結合なら外側をブロードキャストできます。後で重複行を除いても、セミ結合より低コストです。',
  },
  'A hint forced a plan that can give wrong rows.': {
    ru: 'Хинт задал план, который может вернуть неверные строки.',
    ja: '誤った行を返しうる実行計画が、ヒント句で強制されました。',
  },
  'No Motion': { ru: 'Без Motion', ja: 'Motion なし' },
  'Redistribute {name}': { ru: 'Перераспределить {name}', ja: '{name} を再分散' },
  'Redistribute both': { ru: 'Перераспределить оба входа', ja: '両方を再分散' },
  'Broadcast {name}': { ru: 'Разослать {name}', ja: '{name} をブロードキャスト' },
  'Gather both': { ru: 'Собрать оба входа', ja: '両方を 1 か所に集める' },
  'Remove duplicates, then join': { ru: 'Удалить дубликаты, затем соединить', ja: '重複を除いてから結合' },
  'Join, then remove duplicates': { ru: 'Соединить, затем удалить дубликаты', ja: '結合してから重複を除去' },
  'It would deliver {size}, against {chosen}.': {
    ru: 'Пришлось бы доставить {size} вместо {chosen}.',
    ja: '配信量が {chosen} ではなく {size} になります。',
  },
  'It would deliver {size}. A hint forced another way.': {
    ru: 'Было бы доставлено {size}. Хинт задал другой способ.',
    ja: '配信量は {size} になります。ヒント句で別の方法が強制されました。',
  },
  'It would deliver {size}, and the whole join would cost more.': {
    ru: 'Было бы доставлено {size}, а соединение в целом стоило бы дороже.',
    ja: '配信量は {size} で、結合全体のコストは高くなります。',
  },
  'It would deliver {size}, and one process would do the whole join.': {
    ru: 'Было бы доставлено {size}, а всё соединение выполнял бы один процесс.',
    ja: '配信量は {size} で、結合全体を 1 つのプロセスが行うことになります。',
  },
  'It would deliver {size}, and cost as much or a little more.': {
    ru: 'Было бы доставлено {size}, а стоимость была бы такой же или чуть выше.',
    ja: '配信量は {size} で、コストは同じか、わずかに高くなります。',
  },
  'It would deliver {size}, and cost {more} more.': {
    ru: 'Было бы доставлено {size}, а стоимость была бы выше на {more}.',
    ja: '配信量は {size} で、コストは {more} 高くなります。',
  },
  'whole-plan': {
    en: 'It would deliver {size}. This join alone would cost less, but GPORCA found no cheaper whole plan with it.',
    ru: 'Было бы доставлено {size}. Само соединение стоило бы меньше, но более дешёвого плана в целом GPORCA с ним не нашёл.',
    ja: '配信量は {size} になります。この結合だけなら低コストですが、これを使って全体のコストも下がる実行計画を、GPORCA は見つけられませんでした。',
  },
  prohibited: {
    en: 'It would deliver {size}. A setting forbids this Motion, or a Broadcast of so many rows.',
    ru: 'Было бы доставлено {size}. Настройка запрещает либо этот Motion, либо Broadcast такого числа строк.',
    ja: '配信量は {size} になります。この Motion、またはこれほど多くの行の Broadcast が、設定で禁止されています。',
  },
  'unseen-match': {
    en: 'It would give the right rows, but GPORCA joins on {key}, and does not see that this hashes as the column does.',
    ru: 'Результат был бы верным, но GPORCA соединяет по {key} и не видит, что хеш у этого значения тот же, что у столбца.',
    ja: '正しい行が得られますが、GPORCA は {key} で結合し、そのハッシュが列と同じになることを認識できません。',
  },
  'later-rule': {
    en: 'It would deliver {size}, but the planner takes the first of its rules that applies, and this comes later.',
    ru: 'Было бы доставлено {size}, но планировщик берёт первое подходящее правило, а это стоит в списке позже.',
    ja: '配信量は {size} になりますが、プランナは最初に当てはまる規則を採用し、この方法はそれより後の規則です。',
  },
  'The join has no equality to hash on.': {
    ru: 'В соединении нет равенства для хеширования.',
    ja: '結合にハッシュできる等価条件がありません。',
  },
  'not-in': {
    en: 'Each segment must see the whole list of a NOT IN, because one NULL in it rejects every row.',
    ru: 'Каждый сегмент должен видеть весь список NOT IN: один NULL в нём отбрасывает все строки.',
    ja: 'NOT IN のリストに NULL が 1 つでもあると全行が除外されるため、各セグメントがリスト全体を見る必要があります。',
  },
  'Each process runs this join by itself, on its own copy of both inputs.': {
    ru: 'Каждый процесс выполняет это соединение сам, на своих копиях обоих входов.',
    ja: '各プロセスが、両方の入力のコピーを使ってこの結合を単独で実行します。',
  },
  'repeats-rows': {
    en: 'Each segment would decide alone on its copy of every row of {ofCopy}, seeing only part of {ofOther}, so rows can be repeated or wrongly kept.',
    ru: 'Каждый сегмент сам принимал бы решение по своей копии каждой строки {ofCopy}, видя лишь часть {ofOther}, поэтому строки могут повториться или остаться по ошибке.',
    ja: '各セグメントが {ofOther} の一部だけを見て {ofCopy} の各行のコピーを単独で判定するため、行が重複したり誤って残ったりするおそれがあります。',
  },
  'The inputs are in different processes: {places}.': {
    ru: 'Входы находятся в разных процессах: {places}.',
    ja: '入力が別々のプロセスにあります（{places}）。',
  },
  '{left} with {right}': { ru: '{left} с {right}', ja: '{left} と {right}' },
  'partners apart, by keys': {
    en: 'Rows that match can be on different segments, where they never meet: {places}, but the join matches {pairs}.',
    ru: 'Парные строки могут лежать на разных сегментах и никогда не встретиться: {places}, тогда как соединение сопоставляет {pairs}.',
    ja: '一致する行が別々のセグメントにあり、結合されない可能性があります（{places}）。結合が照合するのは {pairs} です。',
  },
  'partners apart': {
    en: 'Rows that match can be on different segments, where they never meet: {places}.',
    ru: 'Парные строки могут лежать на разных сегментах и никогда не встретиться: {places}.',
    ja: '一致する行が別々のセグメントにあり、結合されない可能性があります（{places}）。',
  },
  'It would not meet its partners: {places}, and the join is on {keys}.': {
    ru: 'Пары не встретились бы: {places}, а соединение идёт по {keys}.',
    ja: '結合キーは {keys} なので、相手の行のあるセグメントに届きません（{places}）。',
  },
  'Not every segment has a copy of {ofCopy}.': {
    ru: 'Копия {ofCopy} есть не на каждом сегменте.',
    ja: '{ofCopy} のコピーがないセグメントがあります。',
  },
  'Every segment has all of {ofCopy} already.': {
    ru: 'Все строки {ofCopy} уже есть на каждом сегменте.',
    ja: 'どのセグメントにも、すでに {ofCopy} の全行があります。',
  },
  'Nothing would share the work, since {places}.': {
    ru: 'Работа не разделилась бы между сегментами, так как {places}.',
    ja: '処理が分担されません（{places}）。',
  },
});
