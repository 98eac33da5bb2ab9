import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/lesson/:course/:lesson/:step?', component: () => import('./LessonPage.vue'), props: true },
];
