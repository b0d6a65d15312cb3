import { html, nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import { Play } from 'lucide';
import { lessonText } from './words/lesson.ts';
import type { Language } from '../../language/source.ts';
import type { MarkdownCode, MarkdownElement, MarkdownNode } from '../../packs/markdown.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, unbroken } from '../../platform/ui/parts.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import './markdown.css';
import { parsedText, parseText } from './parsed-texts.ts';

export type RunExample = (code: string, language: Language) => void;

/** The tags that a pack can bring about, and that have no attributes. The page has the only `h1`. */
const TAGS = new Map([
  ...'p ul li blockquote strong em s table thead tbody tr th td h2 h3'
    .split(' ')
    .map((tag) => [tag, tag] as const),
  ...Object.entries({ h1: 'h2', h4: 'h3', h5: 'h3', h6: 'h3' }),
]);

/** A `title` that translates the Romanian names in some code. The text does not wait for it. */
function meaningsTitle(code: string): unknown {
  const language = locale.value;
  if (language === 'ro') return nothing;
  const title = import('../../language/name-meanings.ts')
    .then(({ nameMeaningsIn }) => nameMeaningsIn(code, language) || nothing)
    .catch(() => nothing);
  return until(title, nothing);
}

function inlineCode(code: string): unknown {
  return html`<code title=${meaningsTitle(code)}>${unbroken(code)}</code>`;
}

function element({ tag, href = '', start = 1 }: MarkdownElement, content: unknown[]): unknown {
  if (tag === 'code') return inlineCode(content.join(''));
  if (tag === 'br') return html`<br />`;
  if (tag === 'hr') return html`<hr />`;
  if (tag === 'ol')
    return html`<ol start=${start}>
      ${content}
    </ol>`;
  if (href.startsWith('#/')) return html`<a href=${href}>${content}</a>`;
  if (/^https?:\/\//i.test(href))
    return html`<a href=${href} target="_blank" rel="noreferrer">${content}</a>`;
  const name = TAGS.get(tag);
  return name ? staticHtml`<${unsafeStatic(name)}>${content}</${unsafeStatic(name)}>` : content;
}

function tryButton(kind: string, code: string, run: RunExample): unknown {
  if (kind !== 'js' && kind !== 'pseudo') return nothing;
  const language = kind === 'js' ? 'javascript' : kind;
  return button(t(lessonText.tryIt), () => run(code, language), { icon: Play, look: 'quiet' });
}

function block({ info: kind, code: written }: MarkdownCode, run?: RunExample): unknown {
  const code = written.trimEnd();
  if (kind === 'screen') return ledPicture(code.trim().split(/\s+/).slice(0, 256), t(lessonText.picture));

  return html`<div class="example">
    <pre title=${meaningsTitle(code)}>${kind ? highlight(code) : code}</pre>
    ${run ? tryButton(kind, code, run) : nothing}
  </div>`;
}

export function draw(nodes: readonly MarkdownNode[], run?: RunExample): unknown[] {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    return 'code' in node ? block(node, run) : element(node, draw(node.children, run));
  });
}

export function prose(nodes: readonly MarkdownNode[], run?: RunExample): unknown {
  return html`<div class="prose">${draw(nodes, run)}</div>`;
}

/** Shows a text as soon as it is parsed, which is mostly at once. */
export function withNodes(text: string, view: (nodes: readonly MarkdownNode[]) => unknown): unknown {
  const nodes = parsedText(text);
  if (nodes) return view(nodes);
  // With no network to bring the parser, the text can still be read as it was written.
  return until(parseText(text).then(view, () => view([text])));
}

/** A pack's text as elements. It never passes through HTML. */
export function markdown(text: string, run?: RunExample): unknown {
  return withNodes(text, (nodes) => prose(nodes, run));
}
