import type { RouteRecordRaw } from 'vue-router';
import { t } from '../app/messages';

export const routes: RouteRecordRaw[] = [
  {
    path: '/sandbox/:engine(greenplum|oracle)',
    component: () => import('./SandboxPage.vue'),
    props: true,
    meta: { title: () => t('Sandbox') },
  },
];
