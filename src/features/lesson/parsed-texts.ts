import type { MarkdownNode } from '../../packs/markdown.ts';
import { parsedByBuild } from '../pack-library/shipped.ts';

// The parser is too heavy to come before a lesson's text. So the build parses the shipped texts, and only other
// texts wait for it.

let parser: typeof import('../../packs/markdown.ts') | undefined;

/** Nothing while the text still needs the parser. */
export function parsedText(text: string): readonly MarkdownNode[] | undefined {
  return parsedByBuild.get(text) ?? parser?.parseMarkdown(text);
}

export async function parseText(text: string): Promise<readonly MarkdownNode[]> {
  parser ??= await import('../../packs/markdown.ts');
  return parser.parseMarkdown(text);
}

/** Loads what it takes to draw this text at once. */
export async function prepareText(text: string): Promise<void> {
  if (!parsedText(text)) await parseText(text);
}
