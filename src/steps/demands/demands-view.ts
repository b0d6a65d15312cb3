import { html, nothing } from 'lit';
import { ANY_SIGN } from '../../../sandbox/colours.ts';
import { KeyScriptError, parseMoves } from '../../../sandbox/key-script.ts';
import {
  asFields,
  asList,
  asRows,
  asString,
  asStrings,
  isFields,
  isTrue,
  type Fields,
} from '../../packs/unknown-values.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { gestureName } from '../../workbench/stage/gesture-name.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { aspectText } from '../checks/same/form-words.ts';
import { constructNameText, usesFormText } from '../checks/uses/form-words.ts';
import { ASPECTS } from '../code/case-inputs.ts';
import type { Outcome } from '../code/outcome.ts';
import './demands.css';
import { demandText as words } from './words.ts';

const MOST_MOVES_SHOWN = 30;
const MOST_GAMES_SHOWN = 4;

export interface DemandOptions {
  readonly language: Locale;
  /** What the solution gives in each of the check's cases, where that is known. */
  readonly outcomes?: readonly (Outcome | undefined)[];
  /** The check's own screen is already in sight. */
  readonly isPictured?: boolean;
}

function part(name: Message, content?: unknown): unknown {
  return html`<div><span class="demand-name">${withCode(t(name))}</span> ${content}</div> `;
}

const row = (parts: unknown): unknown => html`<div class="demands">${parts}</div>`;
const code = (text: string): unknown => html`<code>${text}</code> `;

function moves(keys: string): unknown {
  try {
    const all = parseMoves(keys);
    const shown = all
      .slice(0, MOST_MOVES_SHOWN)
      .map((move) => (move.kind === 'wait' ? `${move.ms} ms ` : html`<kbd>${gestureName(move)}</kbd> `));
    return [shown, all.length > shown.length ? '…' : nothing];
  } catch (error) {
    if (error instanceof KeyScriptError) return code(keys);
    throw error;
  }
}

function given(check: Fields): unknown[] {
  const values = Object.entries(asFields(check.with));
  const [lines, answers] = [asStrings(check.lines), asStrings(check.answers)];
  return [
    check.map === undefined ? nothing : part(words.map),
    values.length > 0
      ? part(
          words.with,
          values.map(([name, value]) => code(`${name} = ${JSON.stringify(value)}`)),
        )
      : nothing,
    lines.length > 0
      ? part(
          words.typed,
          lines.map((line) => html`<kbd>${line} ↵</kbd> `),
        )
      : nothing,
    answers.length > 0 ? part(words.answers, answers.join(', ')) : nothing,
  ];
}

function screen(value: unknown, isPictured = false): unknown {
  const rows = asRows(value);
  if (!rows) return nothing;
  const signs = rows.join('');
  if (!/[^.]/.test(signs)) return part(words.blankScreen);
  const name = signs.includes(ANY_SIGN) ? words.partOfScreen : words.screen;
  return part(name, isPictured ? nothing : ledPicture(rows, t(name)));
}

function sound({ from, to, fromPart, silent }: Fields): unknown {
  const when = [
    fromPart !== undefined && t(words.fromMove, { part: asString(fromPart) }),
    !!from && t(words.from, { ms: asString(from) }),
    to !== undefined && t(words.to, { ms: asString(to) }),
  ];
  return part(isTrue(silent) ? words.silence : words.sound, when.filter(Boolean).join(', '));
}

function expected(check: Fields, { language, isPictured }: DemandOptions): unknown[] {
  const inLanguage = (text: unknown): string =>
    asString(isFields(text) ? (text[language] ?? text.en ?? text.ro ?? text.fr) : text);
  const caption = inLanguage(check.caption);
  const lines = asList(check.console).map(inLanguage);
  const captionPart = caption ? part(words.caption, code(caption)) : part(words.noCaption);
  const consolePart =
    lines.length > 0
      ? part(words.console, html`<pre tabindex="0">${lines.join('\n')}</pre>`)
      : part(words.noConsole);
  const hasWildcards = !isTrue(check.literal) && [caption, ...lines].some((text) => text.includes('*'));
  return [
    screen(check.screen, isPictured),
    check.caption === undefined ? nothing : captionPart,
    check.console === undefined ? nothing : consolePart,
    hasWildcards ? part(words.wildcards) : nothing,
    asList(check.sounds).map(asFields).map(sound),
  ];
}

function playDemands(check: Fields, options: DemandOptions): unknown {
  const keys = asString(check.keys);
  return row([given(check), keys ? part(words.keys, moves(keys)) : nothing, expected(check, options)]);
}

function sameDemands(check: Fields, options: DemandOptions): unknown {
  const compared = ASPECTS.filter((aspect) => asStrings(check.compare ?? ['screen']).includes(aspect));
  const [outcome] = options.outcomes ?? [];
  if (outcome) {
    const shown = { screen: outcome.screen, caption: outcome.caption, console: outcome.lines };
    const demanded = Object.fromEntries(compared.map((aspect) => [aspect, shown[aspect]]));
    return row([given(check), expected({ ...demanded, literal: true }, options)]);
  }
  const games = asStrings(check.keys).filter(Boolean);
  const hasMore = games.length > MOST_GAMES_SHOWN || (check.random ?? check.generator) !== undefined;
  const name = games.length > 0 || hasMore ? words.afterEveryKey : words.likeSolution;
  return row([
    given(check),
    games.slice(0, MOST_GAMES_SHOWN).map((keys) => part(words.keys, moves(keys))),
    hasMore && games.length > 0 ? part(words.otherGames) : nothing,
    part(name, compared.map((aspect) => t(aspectText[aspect])).join(', ')),
  ]);
}

function resultOf(oneCase: Fields, outcome: Outcome | undefined): unknown {
  const { returns } = oneCase;
  if (returns !== undefined || oneCase.screen !== undefined)
    return [
      returns === undefined ? nothing : part(words.returns, code(JSON.stringify(returns))),
      screen(oneCase.screen),
    ];
  if (!outcome) return part(words.doesAsSolution);
  return [
    outcome.result ? part(words.returns, code(outcome.result.written)) : nothing,
    screen(outcome.screen),
  ];
}

function functionDemands(check: Fields, { outcomes }: DemandOptions): unknown {
  return asList(check.cases)
    .map(asFields)
    .map((oneCase, index) =>
      row([
        given(check),
        oneCase.before ? part(words.before, code(asString(oneCase.before).trim())) : nothing,
        part(words.call, code(asString(oneCase.call))),
        resultOf(oneCase, outcomes?.[index]),
      ]),
    );
}

function usesDemands({ what }: Fields): unknown {
  const name = Object.entries(constructNameText).find(([construct]) => construct === what)?.[1];
  return name && row(part(usesFormText.construct, withCode(t(name))));
}

const VIEWS = new Map([
  ['play', playDemands],
  ['same', sameDemands],
  ['function', functionDemands],
  ['uses', usesDemands],
]);

export function hasDemands({ kind }: { readonly kind: string }): boolean {
  return VIEWS.has(kind);
}

/**
 * All that a check gives a program and demands of it. The check may come from a draft, and so hold anything.
 * Nothing for a kind of check that has no input and no result.
 */
export function demandsView(check: object, options: DemandOptions): unknown {
  const fields = asFields(check);
  return VIEWS.get(asString(fields.kind))?.(fields, options);
}
