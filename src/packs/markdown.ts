import MarkdownIt from 'markdown-it';

const parser = new MarkdownIt({ html: false }).disable('image');
/** Deeper elements give their content to their parent, since a page cannot draw thousands of levels. */
const DEEPEST = 30;
type Token = ReturnType<typeof parser.parse>[number];

/** Plain data, so that the build can parse a text and a page can draw it with no parser. A string is text. */
export type MarkdownNode = string | MarkdownElement | MarkdownCode;

export interface MarkdownElement {
  readonly tag: string;
  readonly children: readonly MarkdownNode[];
  /** Of a link. */
  readonly href?: string;
  /** Of a numbered list. */
  readonly start?: number;
}

export interface MarkdownCode {
  /** The words after the fence, such as `js part`. */
  readonly info: string;
  readonly code: string;
}

export interface CodeBlock extends MarkdownCode {
  /** Of the opening fence. */
  readonly line: number;
}

function codeOf({ info, content }: Token): MarkdownCode {
  return { info: info.trim(), code: content.replace(/\n$/, '') };
}

function elementOf(token: Token, children: readonly MarkdownNode[]): MarkdownElement {
  const { tag } = token;
  if (tag === 'a') return { tag, children, href: String(token.attrGet('href')) };
  if (tag === 'ol') return { tag, children, start: Number(token.attrGet('start') ?? 1) };
  return { tag, children };
}

function leavesOf(token: Token): MarkdownNode[] {
  if (token.type === 'inline') return treeOf(token.children ?? []);
  if (token.type === 'fence' || token.type === 'code_block') return [codeOf(token)];
  if (token.type === 'code_inline') return [elementOf(token, [token.content])];
  if (token.type === 'hardbreak' || token.type === 'hr') return [elementOf(token, [])];
  return [token.type === 'softbreak' ? ' ' : token.content];
}

function treeOf(tokens: readonly Token[]): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const open: MarkdownNode[][] = [];
  // The paragraphs of a tight list are hidden: their content stands in their place.
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const siblings = open.at(-1) ?? root;
    if (token.nesting === 1) {
      const children: MarkdownNode[] = open.length < DEEPEST ? [] : siblings;
      if (children !== siblings) siblings.push(elementOf(token, children));
      open.push(children);
    } else if (token.nesting === -1) open.pop();
    else for (const leaf of leavesOf(token)) siblings.push(leaf);
  }
  return root;
}

export function parseMarkdown(text: string): MarkdownNode[] {
  return treeOf(parser.parse(text, {}));
}

export function codeBlocksOf(text: string): CodeBlock[] {
  return parser
    .parse(text, {})
    .filter(({ type }) => type === 'fence')
    .map((fence) => ({ ...codeOf(fence), line: (fence.map?.[0] ?? 0) + 1 }));
}
