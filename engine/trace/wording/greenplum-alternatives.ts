// The ways to bring a join's inputs together, and what speaks for and against each, in words.
import type { Alternative, Detour, Flaw, JoinRule, Unsafe, Way, Why } from '../greenplum-reasons';
import { t } from './greenplum-alternatives-messages';
import { nameText, ofNameText, placesText } from './greenplum-phrases';
import { listed, sentences } from './lists';
import { bytes, decimal } from './numbers';

const RULES = {
  collocated: 'Both inputs are placed by the join key, so partners are on the same segment already.',
  everywhere: 'Every segment has one of the inputs in full, so each row finds its partners where it is.',
  'one-place': 'Both inputs are in one process already.',
  'copy-to-one-place': 'One input is in a single process, so a copy of the other joins it there.',
  'preserved-copy': 'The rows of an input that every segment has in full must be decided on only once.',
  'too-few-copies': 'The replicated input is missing from some of the segments.',
  'onto-key': 'The other input is placed by the join key already, so only this one moves, and each row only once.',
  'cheaper-than-one': 'A copy for each segment is still smaller than the other input.',
  'cheaper-than-both': 'A copy for each segment is still smaller than both inputs together.',
  both: 'Neither input is placed by the join key, and no Broadcast is both legal and smaller.',
  'no-equality': 'There is no key by which rows could be sent to their partners.',
  'last-resort': 'Nothing else is legal.',
  cheapest: 'It is part of the cheapest plan that GPORCA found.',
  'own-rows': 'Every segment has one of the inputs in full, and keeps only the rows that hash to it.',
  forced: 'A hint forced it.',
} as const satisfies Record<JoinRule, string>;

const DETOURS = {
  'unique-before-join': 'With each value once in the subquery, a plain join gives the same rows, and it costs less.',
  'unique-after-join':
    'A plain join may broadcast the outer side. Removing its repeated rows afterwards costs less than a semi join.',
} as const satisfies Record<Detour, string>;

/** As EXPLAIN prints a cost. */
const COST = { minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: false };

export function alternativeText({ way, why }: Alternative): { label: string; why: string } {
  return { label: wayText(way), why: whyText(why) };
}

export function unsafeText(unsafe: Unsafe): string {
  return sentences(t('A hint forced a plan that can give wrong rows.'), dangersText(unsafe));
}

export function dangersText({ dangers }: Unsafe): string {
  return sentences(...dangers.map(flawText));
}

function wayText(way: Way): string {
  switch (way.code) {
    case 'no-motion':
      return t('No Motion');
    case 'redistribute':
      return t('Redistribute {name}', { name: nameText(way.moving) });
    case 'redistribute-both':
      return t('Redistribute both');
    case 'broadcast':
      return t('Broadcast {name}', { name: nameText(way.moving) });
    case 'gather-both':
      return t('Gather both');
    case 'unique-before-join':
      return t('Remove duplicates, then join');
    case 'unique-after-join':
      return t('Join, then remove duplicates');
  }
}

function whyText(why: Why): string {
  const size = 'bytes' in why ? bytes(why.bytes) : '';
  switch (why.code) {
    case 'rule':
      return sentences(t(RULES[why.rule]), why.flaw && flawText(why.flaw));
    case 'cheaper-detour':
      return t(DETOURS[why.detour]);
    case 'flawed':
      return flawText(why.flaw);
    case 'moves-more':
      return t('It would deliver {size}, against {chosen}.', { size, chosen: bytes(why.chosenBytes) });
    case 'other-forced':
      return t('It would deliver {size}. A hint forced another way.', { size });
    case 'costs-more':
      return t('It would deliver {size}, and the whole join would cost more.', { size });
    case 'one-process':
      return t('It would deliver {size}, and one process would do the whole join.', { size });
    case 'higher-cost':
      return why.more < 0.005
        ? t('It would deliver {size}, and cost as much or a little more.', { size })
        : t('It would deliver {size}, and cost {more} more.', { size, more: decimal(why.more, COST) });
    case 'whole-plan':
      return t('whole-plan', { size });
    case 'prohibited':
      return t('prohibited', { size });
    case 'unseen-match':
      return t('unseen-match', { key: why.key });
    case 'later-rule':
      return t('later-rule', { size });
  }
}

export function flawText(flaw: Flaw): string {
  switch (flaw.code) {
    case 'no-equality':
      return t('The join has no equality to hash on.');
    case 'not-in':
      return t('not-in');
    case 'joined-in-each-process':
      return t('Each process runs this join by itself, on its own copy of both inputs.');
    case 'repeats-rows':
      return t('repeats-rows', { ofCopy: ofNameText(flaw.copy), ofOther: ofNameText(flaw.other) });
    case 'different-processes':
      return t('The inputs are in different processes: {places}.', { places: placesText(flaw.left, flaw.right) });
    case 'partners-apart': {
      const places = placesText(flaw.left, flaw.right);
      const pairs = listed(flaw.keys.map(([left, right]) => t('{left} with {right}', { left, right })));
      return pairs ? t('partners apart, by keys', { places, pairs }) : t('partners apart', { places });
    }
    case 'partners-elsewhere':
      return t('It would not meet its partners: {places}, and the join is on {keys}.', {
        places: placesText(flaw.other),
        keys: listed(flaw.keys),
      });
    case 'missing-copies':
      return t('Not every segment has a copy of {ofCopy}.', { ofCopy: ofNameText(flaw.copy) });
    case 'already-everywhere':
      return t('Every segment has all of {ofCopy} already.', { ofCopy: ofNameText(flaw.copy) });
    case 'unshared-work':
      return t('Nothing would share the work, since {places}.', { places: placesText(flaw.other) });
  }
}
