import type { DateForm, Tools } from './tools.ts';

const PARTS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];

/** `Date` on the run's clock. Its local time is UTC, so that a recording plays alike in every time zone. */
export function create({ epoch, readClock, formatDate }: Tools): unknown {
  const RealDate = Date;
  const { parse: parseInHostZone, UTC } = RealDate;
  const methods = RealDate.prototype as unknown as Record<
    string,
    (this: Date, ...values: unknown[]) => unknown
  >;

  for (const part of PARTS) {
    for (const verb of ['get', 'set']) {
      const method = methods[`${verb}UTC${part}`];
      if (method) methods[verb + part] = method;
    }
  }
  const writer = (start: number, end: number) =>
    function (this: Date): string {
      return Number.isNaN(+this) ? 'Invalid Date' : this.toISOString().replace('T', ' ').slice(start, end);
    };
  const writers = { String: writer(0, -5), DateString: writer(0, -14), TimeString: writer(-13, -5) };
  for (const [form, write] of Object.entries(writers)) {
    methods[`to${form}`] = write;
    methods[`toLocale${form}`] = function (locales, options) {
      return formatDate(this, form as DateForm, locales, options);
    };
  }
  methods.getTimezoneOffset = () => 0;

  const now = (): number => epoch + readClock();
  const parse = (text: string): number => {
    const hasZone = /(Z|GMT|UTC|:\d\d(\.\d+)? ?[+-]\d\d:?\d\d)|^\d{4}(-\d\d){0,2}$/.test(text);
    if (hasZone) return parseInHostZone(text);
    return parseInHostZone(text + (/\dT\d/.test(text) ? 'Z' : ' GMT'));
  };
  const timeOf = (values: unknown[]): unknown => {
    if (values.length === 0) return now();
    if (values.length > 1) return UTC(...(values as [number]));
    return typeof values[0] === 'string' ? parse(values[0]) : values[0];
  };

  const VirtualDate = new Proxy(RealDate, {
    construct: (target, values, maker) => Reflect.construct(target, [timeOf(values)], maker) as Date,
    apply: () => new RealDate(now()).toString(),
  });
  RealDate.prototype.constructor = VirtualDate;
  return Object.assign(VirtualDate, { now, parse });
}
