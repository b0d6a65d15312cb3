import { UserError } from '../../platform/i18n/user-error.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { tell } from '../../platform/ui/settings.ts';

/** Says why a shortcut did nothing, and leaves the caret where it is. */
export function explainRefusal(error: unknown): void {
  if (!(error instanceof UserError)) throw error;
  toast(tell(error.phrase));
}
