import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/plan', component: () => import('./PlanPage.vue'), meta: { title: 'Read a plan' } },
];
