import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/class', component: () => import('./ClassPage.vue'), meta: { title: 'Class' } },
  { path: '/class/open', component: () => import('./learner/OpenPage.vue'), meta: { title: 'Open an assignment' } },
  {
    path: '/class/prepare/:reissue?',
    component: () => import('./instructor/PreparePage.vue'),
    props: true,
    meta: { title: 'Prepare an assignment' },
  },
  { path: '/class/handout', component: () => import('./shared/HandoutPage.vue'), meta: { title: 'Handout' } },
  { path: '/class/write', component: () => import('./author/WritePage.vue'), meta: { title: 'Write lessons' } },
  {
    path: '/class/board/:assignment',
    component: () => import('./instructor/board/BoardPage.vue'),
    props: true,
    meta: { title: 'Board' },
  },
  {
    path: '/class/board/:assignment/work',
    component: () => import('./instructor/board/WorkPage.vue'),
    props: true,
    meta: { title: 'A learner’s SQL' },
  },
];
