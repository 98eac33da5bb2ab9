// Markdown to Vue nodes. No HTML string is ever built, so a lesson cannot inject markup, load an image or link out.
import MarkdownIt from 'markdown-it';
import { h, type VNode } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from './messages';

type Token = ReturnType<typeof parser.parse>[number];
type Child = VNode | string;

interface MarkdownOptions {
  figures: Record<string, string>;
  /** Draws a link to `term:id`. */
  term: (id: string, children: Child[]) => Child;
}

const parser = new MarkdownIt({ html: false }).disable('image');

export function renderMarkdown(source: string, inline: boolean, options: MarkdownOptions): Child[] {
  return render(inline ? parser.parseInline(source, {}) : parser.parse(source, {}), options);
}

function render(tokens: Token[], options: MarkdownOptions): Child[] {
  const open: { token: Token; siblings: Child[] }[] = [];
  let children: Child[] = [];
  for (const token of tokens) {
    if (token.hidden) continue;
    if (token.nesting === 1) {
      open.push({ token, siblings: children });
      children = [];
    } else if (token.nesting === -1) {
      const { token: opening = token, siblings = [] } = open.pop() ?? {};
      siblings.push(container(opening, children, options));
      children = siblings;
    } else {
      children.push(...leaf(token, options));
    }
  }
  return children;
}

function container(token: Token, children: Child[], options: MarkdownOptions): Child {
  if (token.type === 'link_open') {
    const href = String(token.attrGet('href') ?? '');
    if (href.startsWith('term:')) return options.term(decodeURIComponent(href.slice('term:'.length)), children);
    if (href.startsWith('lesson:'))
      return h(RouterLink, { to: `/lesson/${href.slice('lesson:'.length)}` }, () => children);
    return h('span', token.markup === 'autolink' ? children : [...children, ` (${href})`]);
  }
  // The page's own headings are h1 and h2.
  const tag = token.type === 'heading_open' ? 'h3' : token.tag;
  return h(tag, { class: token.type === 'table_open' ? 'data-table' : undefined }, children);
}

function leaf(token: Token, options: MarkdownOptions): Child[] {
  switch (token.type) {
    case 'inline':
      return render(token.children ?? [], options);
    case 'code_inline':
      return [h('code', withFigures(token.content, options))];
    case 'fence':
    case 'code_block':
      return [h('pre', { tabindex: 0 }, withFigures(token.content, options))];
    case 'softbreak':
      return [' '];
    case 'hardbreak':
    case 'hr':
      return [h(token.tag)];
    default:
      return withFigures(token.content, options);
  }
}

function withFigures(text: string, { figures }: MarkdownOptions): Child[] {
  return text.split(/\{\{(\w+)\}\}/).map((part, at) => {
    if (at % 2 === 0) return part;
    const value = Object.hasOwn(figures, part) ? figures[part] : t('(not measured in this run)');
    return h('span', { class: 'figure', title: t('Measured in this run') }, value);
  });
}
