import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/class', component: () => import('./ClassPage.vue'), meta: { title: 'Class' } },
  { path: '/class/open', component: () => import('./OpenPage.vue'), meta: { title: 'Open an assignment' } },
  {
    path: '/class/prepare/:reissue?',
    component: () => import('./PreparePage.vue'),
    props: true,
    meta: { title: 'Prepare an assignment' },
  },
  { path: '/class/handout', component: () => import('./HandoutPage.vue'), meta: { title: 'Handout' } },
  { path: '/class/write', component: () => import('./WritePage.vue'), meta: { title: 'Write lessons' } },
  {
    path: '/class/board/:assignment',
    component: () => import('./board/BoardPage.vue'),
    props: true,
    meta: { title: 'Board' },
  },
  {
    path: '/class/board/:assignment/work',
    component: () => import('./board/WorkPage.vue'),
    props: true,
    meta: { title: 'A learner’s SQL' },
  },
];
