import type { RouteRecordRaw } from 'vue-router';
import { t } from '../app/messages';

export const routes: RouteRecordRaw[] = [
  { path: '/plan', component: () => import('./PlanPage.vue'), meta: { title: () => t('Read a plan') } },
];
