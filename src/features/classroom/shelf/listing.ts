import { html } from 'lit';
import { CircleAlert } from 'lucide';
import { explainError } from '../../../platform/ui/dialog.ts';
import { button, emptyState, loading } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { ShelfGame } from '../api/shelf.ts';
import { shelfText } from './words/shelf.ts';

/** The shelf as it was last fetched, or why it could not be. */
export interface Listing {
  readonly games?: readonly ShelfGame[];
  readonly error?: unknown;
}

export function listingOf(request: Promise<ShelfGame[]>): Promise<Listing> {
  return request.then(
    (games) => ({ games }),
    (error: unknown) => ({ error }),
  );
}

export function listingView(
  listing: Listing | undefined,
  retry: () => void,
  view: (games: readonly ShelfGame[]) => unknown,
): unknown {
  if (!listing) return loading();
  if (listing.games) return view(listing.games);
  const again = button(t(shelfText.tryAgain), retry, { look: 'primary' });
  return html`<div role="alert">${emptyState(CircleAlert, explainError(listing.error), again)}</div>`;
}
