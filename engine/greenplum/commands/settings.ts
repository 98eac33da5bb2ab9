// SET, RESET and SHOW of Greenplum's settings.
import { notSupported } from '../../core/errors';
import { quoteLiteral } from '../../core/quote';
import { checkSetting, isSetting, SETTINGS, settingSql } from '../catalog/settings';
import { ENGINE_SETTINGS } from '../catalog/setup';
import type { Source } from '../sql/source';
import { done, type Outcome, type Request } from './request';

/** Greenplum's other settings, and those of PostgreSQL that the lab itself relies on. */
const UNMODELLED = /^(gp_|optimizer_|debug_|temp_file_limit$|log_min_messages$|track_counts$)/;

export async function changeSetting(request: Request, source: Source): Promise<Outcome> {
  const { db } = request;
  const at = source.has(0, 'set') ? source.skip(1, 'session|local') : 1;
  const name = source.tokens[at]?.value.toLowerCase() ?? '';
  if (!isSetting(name)) {
    if (UNMODELLED.test(name)) throw notSupported(`the setting ${name}`, source.tokens[at]?.start);
    const result = await request.native(source, { cancellable: false });
    if (name === 'all' && !source.has(0, 'show')) await db.query(ENGINE_SETTINGS);
    return result;
  }
  if (source.has(0, 'show')) return { ...(await db.query(`SELECT ${settingSql(name)} AS ${name}`)), tag: 'SHOW' };
  if (source.has(0, 'reset')) return db.query(`RESET gp_lab.${name}`);
  if (!source.has(at + 1, 'to|=') || at + 2 >= source.tokens.length)
    throw source.syntaxErrorAt(source.skip(at + 1, 'to|='));

  const { initial, modelled } = SETTINGS[name];
  const value = source.has(at + 2, 'default')
    ? ''
    : checkSetting(name, source.slice(at + 2).replace(/^['"]|['"]$/g, ''));
  await db.query(`${source.slice(0, at)} gp_lab.${name} = ${quoteLiteral(value)}`, request.options);
  if (!modelled && value && value !== initial)
    await request.notice(`the lab models no effect of ${name}, so its plans stay the same`);
  return done('SET');
}
