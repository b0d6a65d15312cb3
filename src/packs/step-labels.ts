/** a to z, then aa, ab and so on. */
function letters(count: number): string {
  if (count === 0) return '';
  return letters(Math.floor((count - 1) / 26)) + String.fromCharCode(97 + ((count - 1) % 26));
}

/** What each step is called by learners and teachers alike. Required steps are numbered, and the practice after step 4 is 4a, 4b… */
export function stepLabels(steps: readonly { readonly practice?: boolean }[]): string[] {
  let required = 0;
  let since = 0;
  return steps.map(({ practice }) => {
    since = practice ? since + 1 : 0;
    if (!practice) required++;
    return required + letters(since);
  });
}
