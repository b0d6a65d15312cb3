import { OBJECT_MARK, type ObjectFacts } from './guest-objects.ts';

/** An object as a diagram heads it. Either part may be empty, and the main program has neither. */
export interface ObjectName {
  readonly name: string;
  readonly className: string;
}

const MARKED_OBJECT = new RegExp(`${OBJECT_MARK}(\\d+)${OBJECT_MARK}`, 'g');

function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number;
}

/**
 * Names each object by its variable, or else its `nom`. The only one of its class needs no name. Others are named by
 * who holds them, as in `Ana.main`, or else numbered. No two come out the same.
 */
export function nameObjects(objects: readonly ObjectFacts[]): ObjectName[] {
  const countClass = counter();
  const ranks = objects.map(({ className }) => countClass(className));
  const sizes = new Map(objects.map(({ className }, index) => [className, ranks[index]]));
  const isAlone = ({ className }: ObjectFacts): boolean => className !== '' && sizes.get(className) === 1;
  const given = ({ variable, label }: ObjectFacts): string => variable ?? label?.trim() ?? '';

  function heldName({ holder }: ObjectFacts): string {
    const owner = holder && objects[holder[0]];
    const ownerName = owner && (given(owner) || (isAlone(owner) && owner.className));
    return ownerName ? `${ownerName}.${holder[1]}` : '';
  }

  const countName = counter();
  return objects.map((object, index) => {
    const { className } = object;
    if (index === 0) return { name: '', className };
    const numbered = `${className || '{}'} #${ranks[index]}`;
    const name = given(object) || (isAlone(object) ? '' : heldName(object) || numbered);
    const rank = countName(name || className);
    return { name: rank > 1 ? `${name || className} #${rank}` : name, className };
  });
}

/** Puts names in the place of the objects in the text of some values. */
export function withNames(text: string, names: readonly ObjectName[]): string {
  return text.replace(MARKED_OBJECT, (_, number: string) => {
    const { name, className } = names[Number(number)] as ObjectName;
    return name || className;
  });
}
