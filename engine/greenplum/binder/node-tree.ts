// PostgreSQL's dump of a query after analysis: `{OPEXPR :opno 96 :args ({VAR ...} {CONST ...})}`.

export type Field = TreeNode | Field[] | string | null;

export class TreeNode {
  constructor(
    readonly tag: string,
    readonly fields: Map<string, Field>,
  ) {}

  text(name: string): string {
    const field = this.fields.get(name);
    return typeof field === 'string'
      ? field.replace(/\\([^])/g, (_, escaped: string) => escaped.replace('\n', ' '))
      : '';
  }

  number(name: string): number {
    return Number(this.fields.get(name) ?? 0);
  }

  flag(name: string): boolean {
    return this.fields.get(name) === 'true';
  }

  child(name: string): TreeNode | undefined {
    const field = this.fields.get(name);
    return field instanceof TreeNode ? field : undefined;
  }

  /** A child that this kind of node always has. */
  node(name: string): TreeNode {
    return this.child(name) as TreeNode;
  }

  list<Item extends Field = TreeNode>(name: string): Item[] {
    const field = this.fields.get(name);
    return Array.isArray(field) ? (field as Item[]) : [];
  }

  /** A list of integers or OIDs, without the letter that says which. */
  numbers(name: string): number[] {
    return this.list<string>(name).slice(1).map(Number);
  }

  strings(name: string): string[] {
    return this.list<string>(name).map((quoted) => new TreeNode('', new Map([['', quoted]])).text('').slice(1, -1));
  }

  with(name: string, value: Field): TreeNode {
    return new TreeNode(this.tag, new Map(this.fields).set(name, value));
  }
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

/** The dump again, without positions in the statement. `replace` may give other text for a node. */
export function printTree(field: Field, replace?: (node: TreeNode) => string | TreeNode): string {
  if (field === null || typeof field === 'string') return field ?? '<>';
  if (Array.isArray(field)) return `(${field.map((item) => printTree(item, replace)).join(' ')})`;
  const node = replace?.(field) ?? field;
  if (typeof node === 'string') return node;
  const fields = [...node.fields].map(
    ([name, value]) => ` :${name} ${name === 'location' ? -1 : printTree(value, replace)}`,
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
