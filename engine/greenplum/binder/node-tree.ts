// PostgreSQL's dump of a query after analysis: `{OPEXPR :opno 96 :args ({VAR ...} {CONST ...})}`.
import type { Database } from '../../core/database';

type Field = TreeNode | Field[] | string | null;

/** The dump is no stable interface: any major version may rename its fields and renumber its enums. */
const POSTGRES_VERSION = 19;

export async function checkPostgresVersion(db: Database): Promise<void> {
  const { rows } = await db.query('SHOW server_version_num');
  const major = Math.floor(Number(rows[0]?.[0]) / 10_000);
  if (major !== POSTGRES_VERSION)
    throw new Error(`the binder reads the query trees of PostgreSQL ${POSTGRES_VERSION}, and this is ${major}`);
}

/**
 * Reading a field that a node does not have is a fault of the lab, and no reason to fall back: taken for 0 or false, a
 * renamed field would give wrong rows. The `optional` readers are for asking nodes of several kinds.
 */
export class TreeNode {
  constructor(
    readonly tag: string,
    readonly fields: Map<string, Field>,
  ) {}

  text(name: string): string {
    const field = this.field(name);
    return typeof field === 'string' ? unescaped(field) : '';
  }

  optionalText(name: string): string | undefined {
    return this.fields.has(name) ? this.text(name) : undefined;
  }

  number(name: string): number {
    return Number(this.field(name));
  }

  optionalNumber(name: string): number | undefined {
    return this.fields.has(name) ? this.number(name) : undefined;
  }

  flag(name: string): boolean {
    return this.field(name) === 'true';
  }

  /** A field that holds a node or nothing. */
  child(name: string): TreeNode | undefined {
    const field = this.field(name);
    return field instanceof TreeNode ? field : undefined;
  }

  optionalChild(name: string): TreeNode | undefined {
    return this.fields.has(name) ? this.child(name) : undefined;
  }

  /** A child that this kind of node always has. */
  node(name: string): TreeNode {
    return this.child(name) ?? this.lacks(name);
  }

  list<Item extends Field = TreeNode>(name: string): Item[] {
    const field = this.field(name);
    return Array.isArray(field) ? (field as Item[]) : [];
  }

  /** A list of integers or OIDs, without the letter that says which. */
  numbers(name: string): number[] {
    return this.list<string>(name).slice(1).map(Number);
  }

  strings(name: string): string[] {
    return this.list<string>(name).map((quoted) => unescaped(quoted).slice(1, -1));
  }

  with(name: string, value: Field): TreeNode {
    return new TreeNode(this.tag, new Map(this.fields).set(name, value));
  }

  private field(name: string): Field {
    const field = this.fields.get(name);
    return field === undefined ? this.lacks(name) : field;
  }

  private lacks(name: string): never {
    throw new Error(`PostgreSQL's ${this.tag} node has no ${name}`);
  }
}

function unescaped(token: string): string {
  return token.replace(/\\([^])/g, (_, escaped: string) => escaped.replace('\n', ' '));
}

export function parseTree(dump: string): Field {
  const tokens: string[] = dump.match(/[(){}]|(?:\\[^]|[^ \n\t(){}\\])+/g) ?? [];
  let at = 0;
  const read = (): Field => {
    const token = tokens[at++] ?? '';
    if (token === '(') {
      const items: Field[] = [];
      while (at < tokens.length && tokens[at] !== ')') items.push(read());
      at++;
      return items;
    }
    if (token !== '{') return token === '<>' ? null : token;
    const node = new TreeNode(tokens[at++] ?? '', new Map());
    while (at < tokens.length && tokens[at] !== '}') {
      const name = tokens[at++]?.slice(1) ?? '';
      // A constant's bytes are the only value that spans tokens: `4 [ 1 0 0 0 ]`.
      const bytes = name === 'constvalue' && tokens[at] !== '<>';
      node.fields.set(name, bytes ? tokens.slice(at, (at = tokens.indexOf(']', at) + 1)).join(' ') : read());
    }
    at++;
    return node;
  };
  return read();
}

const POSITIONS = new Set(['location', 'list_start', 'list_end']);

/** The dump again, without positions in the statement. `replace` may give other text for a node. */
export function printTree(field: Field, replace?: (node: TreeNode) => string | TreeNode): string {
  if (field === null || typeof field === 'string') return field ?? '<>';
  if (Array.isArray(field)) return `(${field.map((item) => printTree(item, replace)).join(' ')})`;
  const node = replace?.(field) ?? field;
  if (typeof node === 'string') return node;
  const fields = [...node.fields].map(
    ([name, value]) => ` :${name} ${POSITIONS.has(name) ? -1 : printTree(value, replace)}`,
  );
  return `{${node.tag}${fields.join('')}}`;
}

/** Every node in a field, outermost first. */
export function nodesIn(field: Field, found: TreeNode[] = []): TreeNode[] {
  if (field instanceof TreeNode) found.push(field);
  const children = field instanceof TreeNode ? field.fields.values() : Array.isArray(field) ? field : [];
  for (const child of children) if (typeof child === 'object') nodesIn(child, found);
  return found;
}
