import type { Message } from '../../../platform/i18n/message.ts';
import { collectionTopics } from './javascript/collections.ts';
import { controlTopics } from './javascript/control.ts';
import { functionTopics } from './javascript/functions.ts';
import type { TopicText } from './javascript/topic-text.ts';
import { valueTopics } from './javascript/values.ts';

/** A topic's key is part of its address, and so is permanent. */
export const TOPIC_GROUPS: readonly { title: Message; topics: Record<string, TopicText> }[] = [
  {
    title: {
      ro: 'JavaScript: valori și calcule',
      en: 'JavaScript: values and sums',
      fr: 'JavaScript : valeurs et calculs',
    },
    topics: valueTopics,
  },
  {
    title: {
      ro: 'JavaScript: condiții și bucle',
      en: 'JavaScript: conditions and loops',
      fr: 'JavaScript : conditions et boucles',
    },
    topics: controlTopics,
  },
  {
    title: { ro: 'JavaScript: funcții', en: 'JavaScript: functions', fr: 'JavaScript : fonctions' },
    topics: functionTopics,
  },
  {
    title: {
      ro: 'JavaScript: vectori și obiecte',
      en: 'JavaScript: arrays and objects',
      fr: 'JavaScript : tableaux et objets',
    },
    topics: collectionTopics,
  },
];
