// Where a text plan starts, among prompts and messages; or why it does not.
import { t } from './messages';
import { excerpt, PlanError, type Line } from './printed';
import { FOOTER } from './text-footer';
import { FIGURES } from './text-node';

export const SUBPLAN = /^(?:(?:InitPlan|SubPlan) \d|CTE \S+$)/;
export const DETAIL = /^([A-Za-z][\w /-]{0,50}):(?:\s+|$)/;
/** A plan of one node and no costs has nothing but its name to be known by. */
const LONE_NODE = /^\s*(?:Result|(?:[A-Z]\w+ ){1,3}Scan (?:on|using) .+|(?:Insert|Update|Delete) on \S+)$/;
/** Lines that only a plan has, in text or in JSON. */
const REMNANT = /^\s*(?:-> +[A-Z]|Filter: |\w+ Cond: |Output: |"[A-Z][\w ]+": |[[\]{}],?$)|loops=\d|Execution [Tt]ime:/;

export function findRoot(lines: Line[]): number {
  const withFigures = lines.findIndex(({ text }) => FIGURES.test(text));
  if (withFigures >= 0) return withFigures;
  // With COSTS OFF, the root is the last thing above the first arrow that is no detail.
  const arrow = lines.findIndex(({ text }) => /^\s+-> +[A-Z]/.test(text));
  const above = lines.slice(0, Math.max(arrow, 0));
  const root =
    arrow < 0
      ? lines.findIndex(({ text }) => LONE_NODE.test(text))
      : above.findLastIndex(({ text }) => !DETAIL.test(text.trim()) && !SUBPLAN.test(text.trim()));
  if (root >= 0 && /^\s*[A-Z]/.test(lines[root]?.text ?? '')) return root;
  throw noPlan(lines);
}

function noPlan(lines: Line[]): PlanError {
  const refusals: [RegExp, string][] = [
    [
      /^\s*(?:- Plan:|<explain )/,
      t('The lab reads text and JSON plans. Run EXPLAIN again without FORMAT YAML or XML.'),
    ],
    [
      /Plan hash value|\bId\s+\|\s+Operation/,
      t("This is an Oracle plan. The reader knows Greenplum's and PostgreSQL's."),
    ],
    [/\0/, t('This is not UTF-8 text. Save the plan in that encoding.')],
    [/^\s*(?:ERROR|FATAL): /, t('The server answered with an error, not with a plan.')],
    [
      /^\s*(?:select|with|explain|insert|update|delete)\b/i,
      t('This is a statement. Paste what EXPLAIN prints for it.'),
    ],
  ];
  for (const [sign, cause] of refusals) {
    const line = lines.find(({ text }) => sign.test(text));
    if (line) return new PlanError(line.number, cause);
  }
  const remnant = lines.find(({ text }) => REMNANT.test(text) || FOOTER.test(text.trim()));
  if (remnant)
    return new PlanError(remnant.number, t('The plan is cut off: this belongs to one, but its top is missing.'));
  const [first] = lines;
  if (!first) return new PlanError(1, t('There is nothing here. Paste what EXPLAIN or EXPLAIN ANALYZE printed.'));
  return new PlanError(first.number, t('no node', { text: excerpt(first.text) }));
}
