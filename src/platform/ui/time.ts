import { locale } from './settings.ts';

export function formatMoment(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const today = new Intl.RelativeTimeFormat(locale.value, { numeric: 'auto' }).format(0, 'day');
  const day = isToday ? today : new Date(at).toLocaleDateString(locale.value, { dateStyle: 'medium' });
  return `${day}, ${new Date(at).toLocaleTimeString(locale.value, { timeStyle: 'short', hour12: false })}`;
}
