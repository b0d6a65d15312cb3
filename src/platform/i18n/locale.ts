export const LOCALES = ['ro', 'en', 'fr'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each language under its own name, as a language menu shows it. */
export const LOCALE_NAMES: Record<Locale, string> = { ro: 'Română', en: 'English', fr: 'Français' };

export function isLocale(value: unknown): value is Locale {
  return LOCALES.includes(value as Locale);
}

/** The first of the user's languages that we speak. Takes tags such as `fr-CA` and `ro_RO.UTF-8`. */
export function pickLocale(preferences: readonly (string | null | undefined)[]): Locale {
  const languages = preferences.map((tag) => tag?.toLowerCase().split(/[-_.]/)[0]);
  return languages.find(isLocale) ?? 'en';
}
