import { html } from 'lit';
import { LockKeyhole, UserRound, UsersRound } from 'lucide';
import type { Person } from '../storage/people.ts';
import { icon } from './parts.ts';
import { locale } from './settings.ts';
import { personLabel } from './visit.ts';
import './styles/person-tiles.css';

/** People to choose from, by name. */
export function personTiles(people: readonly Person[], choose: (person: Person) => unknown): unknown {
  const sorted = [...people].sort((first, second) => first.name.localeCompare(second.name, locale.value));
  return html`<ul class="plain-list person-tiles">
    ${sorted.map((person) => {
      const [member, partner] = person.members ?? [];
      return html`<li>
        <button type="button" class="button" @click=${() => choose(person)}>
          ${icon(partner ? UsersRound : UserRound)}
          <span class="grow">
            ${personLabel(person)}
            ${member && html`<span class="muted small">${icon(LockKeyhole)} ${member.classroom.name}</span>`}
          </span>
        </button>
      </li>`;
    })}
  </ul>`;
}
