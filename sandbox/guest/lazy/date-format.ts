import { CALENDARS } from './calendars.ts';
import { chooseLocale, readOptions, type Locale, type Options } from './locale.ts';
import type { DateForm, Tools } from './tools.ts';

const WIDTHS = ['numeric', '2-digit'] as const;
const OPTIONS = {
  weekday: ['long', 'short'],
  year: WIDTHS,
  month: [...WIDTHS, 'long', 'short'],
  day: WIDTHS,
  hour: WIDTHS,
  minute: WIDTHS,
  second: WIDTHS,
  hour12: Boolean,
  dateStyle: ['full', 'long', 'medium', 'short'],
  timeStyle: ['medium', 'short'],
  timeZone: ['UTC'],
} as const;
type Fields = Options<typeof OPTIONS>;

const WHOLE_DATE: Fields = { year: 'numeric', month: 'numeric', day: 'numeric' };
const WHOLE_TIME: Fields = { hour: 'numeric', minute: 'numeric', second: 'numeric' };

function fieldsOfDateStyle(style: Fields['dateStyle'], locale: Locale): Fields {
  if (style === 'full') return { ...WHOLE_DATE, month: 'long', weekday: 'long' };
  if (style === 'long') return { ...WHOLE_DATE, month: 'long' };
  if (style === 'medium') return { ...WHOLE_DATE, month: 'short' };
  return { ...WHOLE_DATE, year: locale === 'en' ? '2-digit' : 'numeric' };
}

/** The fields asked for, or those that the method shows when it is asked for none. */
function fieldsToShow(options: Fields, form: DateForm, locale: Locale): Fields {
  const { dateStyle, timeStyle } = options;
  const fields = { ...options };
  if (dateStyle) Object.assign(fields, fieldsOfDateStyle(dateStyle, locale));
  if (timeStyle) Object.assign(fields, WHOLE_TIME, timeStyle === 'short' && { second: undefined });
  const hasDate = fields.weekday ?? fields.year ?? fields.month ?? fields.day;
  const hasTime = fields.hour ?? fields.minute ?? fields.second;
  const hasNeither = !hasDate && !hasTime;
  if (form === 'DateString' ? !hasDate : form === 'String' && hasNeither) Object.assign(fields, WHOLE_DATE);
  if (form === 'TimeString' ? !hasTime : form === 'String' && hasNeither) Object.assign(fields, WHOLE_TIME);
  return fields;
}

function digits(value: number, isPadded: boolean): string {
  return String(value).padStart(isPadded ? 2 : 1, '0');
}

function joined(parts: readonly (string | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function writeDay(date: Date, { year, month, day }: Fields, locale: Locale): string {
  const { months, separator } = CALENDARS[locale];
  const yearText = year && String(date.getUTCFullYear()).slice(year === '2-digit' ? -2 : 0);
  if (month === 'long' || month === 'short') {
    const dayText = day && digits(date.getUTCDate(), day === '2-digit');
    const monthText = months[month][date.getUTCMonth()];
    if (locale !== 'en') return joined([dayText, monthText, yearText], ' ');
    return joined([joined([monthText, dayText], ' '), yearText], day ? ', ' : ' ');
  }
  const isPadded = locale !== 'en' && !!month && !!(day ?? year);
  const dayText = day && digits(date.getUTCDate(), isPadded || day === '2-digit');
  const monthText = month && digits(date.getUTCMonth() + 1, isPadded || month === '2-digit');
  return joined(locale === 'en' ? [monthText, dayText, yearText] : [dayText, monthText, yearText], separator);
}

function writeDate(date: Date, fields: Fields, locale: Locale): string {
  const weekday = fields.weekday && CALENDARS[locale].weekdays[fields.weekday][date.getUTCDay()];
  const hasComma = locale === 'en-GB' ? !!fields.year : locale !== 'fr';
  return joined([weekday, writeDay(date, fields, locale)], hasComma ? ', ' : ' ');
}

function writeTime(date: Date, { hour, minute, second, hour12 }: Fields, locale: Locale): string {
  const rest = [
    minute && digits(date.getUTCMinutes(), !!(hour ?? second)),
    second && digits(date.getUTCSeconds(), !!(hour ?? minute)),
  ];
  if (!hour) return joined(rest, ':');
  const isAmerican: boolean = locale === 'en';
  const hours = date.getUTCHours();
  if (hour12 ?? isAmerican) {
    const time = joined([digits(hours % 12 || 12, hour === '2-digit'), ...rest], ':');
    return `${time} ${CALENDARS[locale].halvesOfDay[hours < 12 ? 0 : 1]}`;
  }
  const isPadded = hour === '2-digit' || isAmerican || (minute !== '2-digit' && second !== '2-digit');
  const time = joined([digits(hours, isPadded), ...rest], ':');
  return locale === 'fr' && !minute && !second ? `${time} h` : time;
}

function betweenDateAndTime({ year, month, day }: Fields, locale: Locale): string {
  if (month === 'long') return CALENDARS[locale].at;
  if (!year && !month && !day) return ' ';
  return locale === 'fr' && month !== 'short' ? ' ' : ', ';
}

/** `toLocaleString`, `toLocaleDateString` and `toLocaleTimeString` of a date. */
export function create(tools: Tools): Tools['formatDate'] {
  return (date, form, locales, given) => {
    if (Number.isNaN(date.getTime())) return 'Invalid Date';
    const locale = chooseLocale(locales, tools);
    const fields = fieldsToShow(readOptions(given, OPTIONS, tools), form, locale);
    const parts = [writeDate(date, fields, locale), writeTime(date, fields, locale)];
    return joined(parts, betweenDateAndTime(fields, locale));
  };
}
