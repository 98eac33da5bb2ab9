import type { RouteRecordRaw } from 'vue-router';
import { t } from '../app/messages';

export const routes: RouteRecordRaw[] = [
  { path: '/class', component: () => import('./ClassPage.vue'), meta: { title: () => t('Class') } },
  {
    path: '/class/open',
    component: () => import('./learner/OpenPage.vue'),
    meta: { title: () => t('Open an assignment') },
  },
  {
    path: '/class/prepare/:reissue?',
    component: () => import('./instructor/PreparePage.vue'),
    props: true,
    meta: { title: () => t('Prepare an assignment') },
  },
  { path: '/class/handout', component: () => import('./shared/HandoutPage.vue'), meta: { title: () => t('Handout') } },
  {
    path: '/class/write',
    component: () => import('./author/WritePage.vue'),
    meta: { title: () => t('Write lessons') },
  },
  {
    path: '/class/board/:assignment',
    component: () => import('./instructor/board/BoardPage.vue'),
    props: true,
    meta: { title: () => t('Board') },
  },
  {
    path: '/class/board/:assignment/work',
    component: () => import('./instructor/board/WorkPage.vue'),
    props: true,
    meta: { title: () => t('A learner’s SQL') },
  },
];
