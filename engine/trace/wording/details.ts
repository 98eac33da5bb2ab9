// The few words that the reader of real plans adds to what the server printed.
import type { Detail, Worker } from '../trace';
import { t } from './report-messages';

export function detailText({ name, value, remark }: Detail): { name: string; value: string } {
  switch (remark?.code) {
    case 'mean-per-loop':
      return { name: t('Printed actual'), value: t('{value}: a rounded mean per loop', { value }) };
    case 'rescaled':
      return {
        name: t('Printed estimate'),
        value: t('rescaled', { value, workers: remark.workers }),
      };
    case undefined:
      return { name: name === 'Note' ? t('Note') : name, value };
  }
}

/** Other names, such as `seg0` and `QC`, are the database's. */
export function workerText({ name }: Pick<Worker, 'name'>): string {
  if (name === 'coordinator') return t('coordinator');
  return name === 'the server' ? t('the server') : name;
}
