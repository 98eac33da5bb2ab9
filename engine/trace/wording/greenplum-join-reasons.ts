// Why an input of a join has a Motion, in words.
import type { JoinReason } from '../greenplum-reasons';
import { t } from './greenplum-join-reasons-messages';
import { nameText, ofNameText, placesText } from './greenplum-phrases';
import { listed, sentences } from './lists';
import { bytes } from './numbers';

export function joinReasonText(reason: JoinReason): string {
  const { moving, other } = reason;
  const [name, partner] = [nameText(moving.name), nameText(other.name)];
  const [ofName, ofPartner] = [ofNameText(moving.name), ofNameText(other.name)];
  const sizes = { ofName, ofPartner, size: bytes(moving.estimatedBytes), partnerSize: bytes(other.estimatedBytes) };
  const keys = 'keys' in reason ? listed(reason.keys) : '';
  switch (reason.code) {
    case 'onto-key': {
      const mismatch = moving.segments === other.segments ? placesText(moving) : segmentsText(reason);
      return t('onto-key', { ofPartner, mismatch, keys });
    }
    case 'both':
      return t('both', { places: placesText(moving, other), keys });
    case 'cheaper-than-one':
    case 'cheaper-than-both':
      return sentences(
        t('partners apart', sizes),
        reason.code === 'cheaper-than-one'
          ? t('cheaper-than-one', { ofName, ofPartner, copies: reason.copies })
          : t('cheaper-than-both', { ofName, copies: reason.copies }),
      );
    case 'cast-key':
      return t('cast-key', { keys });
    case 'cheapest-both':
      return t('cheapest-both', { places: placesText(moving, other), keys });
    case 'onto-own-rows':
      return sentences(
        reason.preserved ? t('own rows, decided once', { ofPartner }) : t('own rows, priced lower', { ofPartner }),
        t('To meet them, {ofName} is hashed on {keys}.', { ofName, keys }),
      );
    case 'cheapest-broadcast':
      return t('cheapest-broadcast', { ...sizes, copies: reason.copies });
    case 'index-lookups':
      return t('index-lookups', { ofName, partner, index: reason.index });
    case 'cheapest-gather':
      return t('cheapest-gather', { name, partner });
    case 'to-whole-input':
      return t('to-whole-input', { ofName, ofPartner });
    case 'dealt-to-copies':
      return t('dealt-to-copies', { ofName, ofPartner });
    case 'not-in':
      return t('not-in', { ofName, ofPartner });
    case 'no-equality':
      return t('no-equality', { ofName, ofPartner });
    case 'preserved-copy': {
      const [ofCopy, ofSpread] = reason.copy === 'moving' ? [ofName, ofPartner] : [ofPartner, ofName];
      return t('preserved-copy', { ofCopy, ofSpread });
    }
    case 'copy-to-one-place':
      return t('copy-to-one-place', { ofName, ofPartner });
    case 'too-few-copies':
      return t('too-few-copies', { segments: segmentsText(reason) });
    case 'forced':
      return sentences(
        keys
          ? t('A hint forced this Motion of {ofName}, by {keys}.', { ofName, keys })
          : t('A hint forced this Motion of {ofName}.', { ofName }),
        t('Before it, {places}.', { places: placesText(moving, other) }),
      );
    case 'last-resort':
      return t('last-resort', { name, partner });
  }
}

function segmentsText({ moving, other }: JoinReason): string {
  return t('segments of both', {
    ofName: ofNameText(moving.name),
    segments: moving.segments,
    ofPartner: ofNameText(other.name),
    partnerSegments: other.segments,
  });
}
