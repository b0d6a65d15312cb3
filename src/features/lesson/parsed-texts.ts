import shipped from 'virtual:shipped-packs';
import type { MarkdownNode } from '../../packs/markdown.ts';
import { fetchJson } from '../../platform/load-error.ts';
import { locale } from '../../platform/ui/settings.ts';

// The parser is too heavy to come before a lesson's text. So the build parses the shipped texts, and only other
// texts wait for it.

/** By the text itself, so a changed copy of a shipped pack never gets the original's. */
const parsedByBuild = new Map<string, readonly MarkdownNode[]>();
let parser: typeof import('../../packs/markdown.ts') | undefined;

/** Nothing while the text still needs the parser. */
export function parsedText(text: string): readonly MarkdownNode[] | undefined {
  return parsedByBuild.get(text) ?? parser?.parseMarkdown(text);
}

export async function parseText(text: string): Promise<readonly MarkdownNode[]> {
  parser ??= await import('../../packs/markdown.ts');
  return parser.parseMarkdown(text);
}

async function fetchShippedTexts(packId: string): Promise<void> {
  const url = shipped.find(({ cover }) => cover.id === packId)?.parsedTextUrls[locale.value];
  if (!url) return;
  const texts = await fetchJson<Record<string, MarkdownNode[]>>(url);
  for (const [text, nodes] of Object.entries(texts)) parsedByBuild.set(text, nodes);
}

/** Loads what it takes to draw a text of this pack at once. */
export async function prepareText(packId: string, text: string): Promise<void> {
  if (!parsedText(text)) await fetchShippedTexts(packId);
  if (!parsedText(text)) await parseText(text);
}
