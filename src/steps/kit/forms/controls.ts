import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseMoves } from '../../../../sandbox/key-script.ts';
import type { Message } from '../../../platform/i18n/message.ts';
import { refinementText } from '../../../packs/words/packs.ts';
import { formText } from '../words/forms.ts';
import { blankRows } from '../../../packs/painting.ts';
import { asRows, asString, asStrings, isTrue, writeRows } from '../../../packs/unknown-values.ts';
import { languagesOf, rewritten, shownIn, writtenIn } from '../../../packs/editing/texts.ts';
import { valueOf, withCode } from '../../../platform/ui/parts.ts';
import '../../../workbench/painter/ap-screen-painter.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { Field } from './field.ts';
import { textBox, type BoxOptions } from './text-box.ts';

/** Shows one field, and writes to it. */
export type Control = (field: Field) => unknown;
export type Options = readonly { readonly value: unknown; readonly label: string }[];

export function optionsOf(labels: Readonly<Record<string, Message>>): Options {
  return Object.entries(labels).map(([value, label]) => ({ value, label: t(label) }));
}

export function tick(
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
  disabled = false,
): unknown {
  const report = (event: Event): void => onChange((event.target as HTMLInputElement).checked);
  return html`<label class="studio-tick"
    ><input type="checkbox" .checked=${live(isOn)} ?disabled=${disabled} @change=${report} /><span
      >${withCode(label)}</span
    ></label
  >`;
}

/** Words for learners, in the language that is being written. Another language shows through where it is blank. */
export function text(label: string, options: BoxOptions & { isOptional?: boolean } = {}): Control {
  return (field) => {
    const { language, files } = field.draft;
    const write = (words: string): void => {
      const value = rewritten(field.value, languagesOf(files), language, words);
      field.type(value === '' && options.isOptional ? undefined : value);
    };
    const placeholder = shownIn(field.value, language) || options.placeholder;
    return textBox(label, writtenIn(field.value, language), write, { ...options, placeholder });
  };
}

export function code(label: string, options: BoxOptions = {}): Control {
  return (field) =>
    textBox(label, asString(field.value), (typed) => field.type(typed || undefined), {
      isCode: true,
      ...options,
    });
}

function keysError(scripts: readonly string[]): string | undefined {
  try {
    scripts.forEach(parseMoves);
    return undefined;
  } catch {
    return t(refinementText.badKeys);
  }
}

export function keys(label: string): Control {
  return (field) =>
    code(label, { help: t(formText.keysHelp), error: keysError([asString(field.value)]) })(field);
}

export function number(label: string, usual?: number): Control {
  return (field) =>
    textBox(label, asString(field.value), (typed) => field.type(typed ? Number(typed) : undefined), {
      isNumber: true,
      placeholder: asString(usual),
    });
}

function parted(
  label: string,
  separator: string,
  read: (part: string) => unknown,
  options: BoxOptions,
): Control {
  return (field) => {
    const write = (typed: string): void => {
      const parts = typed
        .split(separator)
        .map((part) => part.trim())
        .filter(Boolean);
      field.type(parts.length > 0 ? parts.map(read) : undefined);
    };
    return textBox(label, asStrings(field.value).join(separator === ',' ? ', ' : separator), write, options);
  };
}

export function names(label: string): Control {
  return parted(label, ',', String, { help: t(formText.commasHelp) });
}

export function numbers(label: string): Control {
  return parted(label, ',', (part) => Number(part) || part, { help: t(formText.commasHelp) });
}

export function games(label: string): Control {
  return (field) =>
    parted(label, '\n', String, {
      rows: 3,
      isCode: true,
      help: t(formText.keysHelp),
      error: keysError(asStrings(field.value)),
    })(field);
}

/** A value of a program. What is not written as JSON is taken for a text. */
export function value(label: string, blank?: unknown): Control {
  const read = (typed: string): unknown => {
    try {
      return typed ? JSON.parse(typed) : blank;
    } catch {
      return typed.replace(/^'(.*)'$/, '$1');
    }
  };
  return (field) =>
    textBox(label, JSON.stringify(field.value) ?? '', (typed) => field.type(read(typed)), {
      isCode: true,
      help: t(formText.valueHelp),
    });
}

export function choice(label: string, options: Options): Control {
  return (field) => {
    const isKnown = options.some(({ value }) => value === field.value);
    const all: Options = isKnown
      ? options
      : [{ value: field.value, label: asString(field.value) }, ...options];
    return html`<label class="labelled studio-box"
      ><span>${label}</span>
      <select class="field" @change=${(event: Event) => field.set(all[Number(valueOf(event))]?.value)}>
        ${all.map((option, index) => html`<option value=${index} .selected=${live(option.value === field.value)}>${option.label.replaceAll('`', '')}</option>`)}
      </select></label
    >`;
  };
}

export function optionalChoice(label: string, options: Options): Control {
  return choice(label, [{ value: undefined, label: t(formText.noMatter) }, ...options]);
}

export function yesOrNo(label: string): Control {
  return optionalChoice(label, [
    { value: true, label: t(formText.yes) },
    { value: false, label: t(formText.no) },
  ]);
}

export function flag(label: string): Control {
  return (field) => tick(label, isTrue(field.value), (isOn) => field.set(isOn || undefined));
}

export function ticks(label: string, options: Options, usual: readonly string[] = []): Control {
  return (field) => {
    const chosen = field.value === undefined ? usual : asStrings(field.value);
    const one = ({ value: each, label: name }: Options[number]): unknown =>
      tick(name, chosen.includes(String(each)), (isOn) =>
        field.set(isOn ? [...chosen, each] : chosen.filter((other) => other !== each)),
      );
    return html`<fieldset class="studio-ticks">
      <legend>${label}</legend>
      ${options.map(one)}
    </fieldset>`;
  };
}

export function painter(allowsAny: boolean): Control {
  return (field) =>
    html`<ap-screen-painter
      .rows=${asRows(field.value) ?? blankRows()}
      .allowsAny=${allowsAny}
      @change=${({ detail }: CustomEvent<string[]>) => field.type(writeRows(detail))}
    ></ap-screen-painter>`;
}

/** A field that is there only while its box is ticked. `start` takes the place of writing `first`. */
export function optional(label: string, first: unknown, control: Control, start?: () => void): Control {
  return (field) =>
    html`<div class="stack studio-optional" role="group" aria-label=${label}>
      ${tick(label, field.value !== undefined, (isOn) => (isOn && start ? start() : field.set(isOn ? first : undefined)))}
      ${field.value === undefined ? undefined : html`<div class="stack studio-inset">${control(field)}</div>`}
    </div>`;
}

export function screen(label: string, allowsAny = true): Control {
  return optional(label, writeRows(blankRows()), painter(allowsAny));
}
