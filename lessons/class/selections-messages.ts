import { translator } from '../../engine/trace/language/translator';

export const t = translator({
  'Half day: Greenplum joins': { ru: 'Полдня: соединения в Greenplum', ja: '半日：Greenplum の結合' },
  'One hour: Greenplum warehouse tables': {
    ru: 'Час: таблицы хранилища в Greenplum',
    ja: '1 時間：Greenplum の DWH の表',
  },
  'One hour: Greenplum drills and cases': {
    ru: 'Час: упражнения и случаи по Greenplum',
    ja: '1 時間：Greenplum のドリルとケース',
  },
  'Ninety minutes: two Oracle bugs': { ru: 'Полтора часа: два бага Oracle', ja: '90 分：Oracle の 2 つのバグ' },
  'Half day: Oracle bug cases': { ru: 'Полдня: разбор багов Oracle', ja: '半日：Oracle のバグ事例' },
  'Half day: a tour of both': { ru: 'Полдня: обзор обеих СУБД', ja: '半日：両製品の概要' },
  'One day: Greenplum, and two Oracle bugs': {
    ru: 'День: Greenplum и два бага Oracle',
    ja: '1 日：Greenplum と Oracle の 2 つのバグ',
  },
  'Two days: both courses': { ru: 'Два дня: оба курса', ja: '2 日：両コース' },
});
