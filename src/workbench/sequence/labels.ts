import type { ObjectName } from '../../language/trace/object-names.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import type { TracedCall } from '../../runs/debug/trace.ts';
import { hasReply, type Message } from './outline.ts';
import { sequenceText } from './words.ts';

export function objectLabel({ name, className }: ObjectName, locale: Locale): string {
  return name || className || sequenceText.program[locale];
}

/** In UML's way: the name, and under it a colon and the class. */
export function headLines(object: ObjectName, locale: Locale): string[] {
  const { name, className } = object;
  if (!className) return [objectLabel(object, locale)];
  return name ? [name, `:${className}`] : [`:${className}`];
}

export function callLabel({ name, values }: TracedCall): string {
  return `${name}(${values})`;
}

export function messageLabel(message: Message, locale: Locale): string {
  const { call } = message;
  if (message.kind === 'reply') {
    if (call.hasFailed) return sequenceText.failed[locale];
    return call.end ? (call.result ?? '') : sequenceText.stillOpen[locale];
  }
  if (call.isCreation) return `${sequenceText.creates[locale]} ${callLabel(call)}`;
  return call.result === undefined || hasReply(message)
    ? callLabel(call)
    : `${callLabel(call)} → ${call.result}`;
}

/** The objects that send and that get a message. */
export function endsOf({ kind, call: { from, to } }: Message): [sender: number, receiver: number] {
  return kind === 'call' ? [from, to] : [to, from];
}
