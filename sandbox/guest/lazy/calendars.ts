import type { Locale } from './locale.ts';

interface Names {
  readonly long: readonly string[];
  readonly short: readonly string[];
}

/** How a language writes dates. These are results of a program, so they belong to no catalogue. */
export interface Calendar {
  readonly months: Names;
  /** From Sunday. */
  readonly weekdays: Names;
  /** Between the numbers of a date. */
  readonly separator: string;
  /** Between a date with its month in full and a time. */
  readonly at: string;
  readonly halvesOfDay: readonly [morning: string, afternoon: string];
}

function names(long: string, short: string): Names {
  return { long: long.split(' '), short: short.split(' ') };
}

const ENGLISH_MONTHS =
  'January February March April May June July August September October November December';
const ENGLISH: Calendar = {
  months: names(ENGLISH_MONTHS, 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'),
  weekdays: names('Sunday Monday Tuesday Wednesday Thursday Friday Saturday', 'Sun Mon Tue Wed Thu Fri Sat'),
  separator: '/',
  at: ' at ',
  halvesOfDay: ['AM', 'PM'],
};

export const CALENDARS: Record<Locale, Calendar> = {
  en: ENGLISH,
  'en-GB': {
    ...ENGLISH,
    months: names(ENGLISH_MONTHS, 'Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec'),
    halvesOfDay: ['am', 'pm'],
  },
  ro: {
    months: names(
      'ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie',
      'ian. feb. mar. apr. mai iun. iul. aug. sept. oct. nov. dec.',
    ),
    weekdays: names('duminică luni marți miercuri joi vineri sâmbătă', 'dum. lun. mar. mie. joi vin. sâm.'),
    separator: '.',
    at: ' la ',
    halvesOfDay: ['a.m.', 'p.m.'],
  },
  fr: {
    months: names(
      'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
      'janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.',
    ),
    weekdays: names(
      'dimanche lundi mardi mercredi jeudi vendredi samedi',
      'dim. lun. mar. mer. jeu. ven. sam.',
    ),
    separator: '/',
    at: ' à ',
    halvesOfDay: ['AM', 'PM'],
  },
};
