// The ways to bring a join's inputs together, and what speaks for and against each, in words.
import type { Alternative, Detour, Flaw, JoinRule, Unsafe, Way, Why } from '../greenplum-reasons';
import { listed, nameText, placesText } from './greenplum-phrases';
import { bytes } from './numbers';

const RULES: Record<JoinRule, string> = {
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
};

const DETOURS: Record<Detour, string> = {
  'unique-before-join': 'With each value once in the subquery, a plain join gives the same rows, and it costs less.',
  'unique-after-join':
    'A plain join may broadcast the outer side. Removing its repeated rows afterwards costs less than a semi join.',
};

export function alternativeText({ way, why }: Alternative): { label: string; why: string } {
  return { label: wayText(way), why: whyText(why) };
}

export function unsafeText(unsafe: Unsafe): string {
  return `A hint forced a plan that can give wrong rows. ${dangersText(unsafe)}`;
}

export function dangersText({ dangers }: Unsafe): string {
  return dangers.map(flawText).join(' ');
}

function wayText(way: Way): string {
  switch (way.code) {
    case 'no-motion':
      return 'No Motion';
    case 'redistribute':
      return `Redistribute ${nameText(way.moving)}`;
    case 'redistribute-both':
      return 'Redistribute both';
    case 'broadcast':
      return `Broadcast ${nameText(way.moving)}`;
    case 'gather-both':
      return 'Gather both';
    case 'unique-before-join':
      return 'Remove duplicates, then join';
    case 'unique-after-join':
      return 'Join, then remove duplicates';
  }
}

function whyText(why: Why): string {
  switch (why.code) {
    case 'rule':
      return why.flaw ? `${RULES[why.rule]} ${flawText(why.flaw)}` : RULES[why.rule];
    case 'cheaper-detour':
      return DETOURS[why.detour];
    case 'flawed':
      return flawText(why.flaw);
    case 'moves-more':
      return `It would deliver ${bytes(why.bytes)}, against ${bytes(why.chosenBytes)}.`;
    case 'other-forced':
      return `It would deliver ${bytes(why.bytes)}. A hint forced another way.`;
    case 'costs-more':
      return `It would deliver ${bytes(why.bytes)}, and the whole join would cost more.`;
    case 'one-process':
      return `It would deliver ${bytes(why.bytes)}, and one process would do the whole join.`;
    case 'higher-cost':
      return `It would deliver ${bytes(why.bytes)}, and cost ${why.more < 0.005 ? 'as much or a little' : why.more.toFixed(2)} more.`;
    case 'whole-plan':
      return `It would deliver ${bytes(why.bytes)}. This join alone would cost less, but GPORCA found no cheaper whole plan with it.`;
    case 'prohibited':
      return `It would deliver ${bytes(why.bytes)}. A setting forbids this Motion, or a Broadcast of so many rows.`;
    case 'unseen-match':
      return `It would give the right rows, but GPORCA joins on ${why.key}, and does not see that this hashes as the column does.`;
    case 'later-rule':
      return `It would deliver ${bytes(why.bytes)}, but the planner takes the first of its rules that applies, and this comes later.`;
  }
}

export function flawText(flaw: Flaw): string {
  switch (flaw.code) {
    case 'no-equality':
      return 'The join has no equality to hash on.';
    case 'not-in':
      return 'Each segment must see the whole list of a NOT IN, because one NULL in it rejects every row.';
    case 'joined-in-each-process':
      return 'Each process runs this join by itself, on its own copy of both inputs.';
    case 'repeats-rows':
      return `Each segment would decide alone on its copy of every row of ${nameText(flaw.copy)}, seeing only part of ${nameText(flaw.other)}, so rows can be repeated or wrongly kept.`;
    case 'different-processes':
      return `The inputs are in different processes: ${placesText(flaw.left, flaw.right)}.`;
    case 'partners-apart': {
      const pairs = flaw.keys.map(([left, right]) => `${left} with ${right}`);
      const matched = pairs.length > 0 ? `, but the join matches ${listed(pairs)}` : '';
      return `Rows that match can be on different segments, where they never meet: ${placesText(flaw.left, flaw.right)}${matched}.`;
    }
    case 'partners-elsewhere':
      return `It would not meet its partners: ${placesText(flaw.other)}, and the join is on ${listed(flaw.keys)}.`;
    case 'missing-copies':
      return `Not every segment has a copy of ${nameText(flaw.copy)}.`;
    case 'already-everywhere':
      return `Every segment has all of ${nameText(flaw.copy)} already.`;
    case 'unshared-work':
      return `Nothing would share the work, since ${placesText(flaw.other)}.`;
  }
}
