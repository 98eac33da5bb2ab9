import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/sandbox/:engine(greenplum|oracle)',
    component: () => import('./SandboxPage.vue'),
    props: true,
    meta: { title: 'Sandbox' },
  },
];
