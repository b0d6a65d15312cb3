import shipped from 'virtual:shipped-packs';
import type { MarkdownNode } from '../../packs/markdown.ts';
import { markdownTextsOf, valueFrom } from '../../packs/pack-delta.ts';
import { locale } from '../../platform/ui/settings.ts';
import { fetchDelta, loadShippedPack } from '../pack-library/shipped.ts';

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
  const language = locale.value;
  const entry = shipped.find(({ cover }) => cover.id === packId);
  const url = entry?.textsDeltaUrls[language];
  if (!entry || !url) return;
  const [pack, delta] = await Promise.all([loadShippedPack(entry), fetchDelta(url)]);
  const texts = markdownTextsOf(pack, language);
  const parsed = valueFrom<MarkdownNode[][]>(texts, delta);
  for (const [index, text] of texts.entries()) parsedByBuild.set(text, parsed[index] ?? []);
}

/** Loads what it takes to draw a text of this pack at once. */
export async function prepareText(packId: string, text: string): Promise<void> {
  // Without them, the parser gives the same a little later.
  if (!parsedText(text)) await fetchShippedTexts(packId).catch(() => undefined);
  if (!parsedText(text)) await parseText(text);
}
