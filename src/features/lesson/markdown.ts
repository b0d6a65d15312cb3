import { html, nothing } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { Play } from 'lucide';
import MarkdownIt from 'markdown-it';
import { lessonText } from '../pack-library/words/lesson.ts';
import type { Language } from '../../language/source.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button } from '../../platform/ui/parts.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';
import './markdown.css';

const parser = new MarkdownIt({ html: false }).disable('image');
type Token = ReturnType<typeof parser.parse>[number];
type RunExample = (code: string, language: Language) => void;

/** Every tag that a pack can bring about. The page has the only `h1`. */
const TAGS = new Map([
  ...'p ul li blockquote strong em s table thead tbody tr th td h2 h3'
    .split(' ')
    .map((tag) => [tag, tag] as const),
  ...Object.entries({ h1: 'h2', h4: 'h3', h5: 'h3', h6: 'h3' }),
]);

function container(token: Token, content: unknown[]): unknown {
  if (token.tag === 'ol')
    return html`<ol start=${Number(token.attrGet('start') ?? 1)}>
      ${content}
    </ol>`;
  const address = String(token.attrGet('href'));
  if (token.tag === 'a' && address.startsWith('#/')) return html`<a href=${address}>${content}</a>`;
  if (token.tag === 'a' && /^https?:\/\//i.test(address))
    return html`<a href=${address} target="_blank" rel="noreferrer">${content}</a>`;
  const tag = TAGS.get(token.tag);
  return tag && !token.hidden ? staticHtml`<${unsafeStatic(tag)}>${content}</${unsafeStatic(tag)}>` : content;
}

function block({ info, content }: Token, run?: RunExample): unknown {
  const code = content.trimEnd();
  const kind = info.trim();
  if (kind === 'screen') return ledPicture(code.trim().split(/\s+/).slice(0, 256), t(lessonText.picture));
  const tryIt =
    run && (kind === 'js' || kind === 'pseudo')
      ? button(t(lessonText.tryIt), () => run(code, kind === 'js' ? 'javascript' : kind), {
          icon: Play,
          look: 'quiet',
        })
      : nothing;
  return html`<div class="example">
    <pre>${kind ? highlight(code) : code}</pre>
    ${tryIt}
  </div>`;
}

function leaf(token: Token, run?: RunExample): unknown {
  if (token.type === 'inline') return build(token.children ?? [], run);
  if (token.type === 'fence' || token.type === 'code_block') return block(token, run);
  if (token.type === 'code_inline') return html`<code>${token.content}</code>`;
  if (token.type === 'hardbreak') return html`<br />`;
  if (token.type === 'hr') return html`<hr />`;
  return token.type === 'softbreak' ? ' ' : token.content;
}

function build(tokens: readonly Token[], run?: RunExample): unknown[] {
  const open: unknown[][] = [[]];
  const openers: Token[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push([]);
      openers.push(token);
      continue;
    }
    const part = token.nesting === 0 ? leaf(token, run) : container(openers.pop() as Token, open.pop() ?? []);
    open.at(-1)?.push(part);
  }
  return open[0] ?? [];
}

/** A pack's text as elements. It is built from tokens, and never passes through HTML. */
export function markdown(text: string, run?: RunExample): unknown {
  return html`<div class="prose">${build(parser.parse(text, {}), run)}</div>`;
}
