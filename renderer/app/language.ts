import { shallowRef, watchSyncEffect } from 'vue';
import { followLanguage, pickLanguage } from '../../engine/trace/language/language';

/** The host decides. Until it has answered, the browser's language serves. */
export const spoken = shallowRef(pickLanguage(navigator.languages));

followLanguage(() => spoken.value);
watchSyncEffect(() => (document.documentElement.lang = spoken.value));
