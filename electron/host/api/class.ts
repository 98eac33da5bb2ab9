import { Courier } from '../class/courier';
import { CourseCheck } from '../class/course-check';
import type { Services } from '../services';
import { authoringApi } from './class-authoring';
import { boardApi } from './class-board';
import { foldersApi } from './class-folders';
import { learnerApi } from './class-learner';
import { teachingApi } from './class-teaching';
import { handoutApi } from './handout';

export function classApi(services: Services) {
  const courier = new Courier(services.classroom, services.signals);
  services.onClose(() => courier.close());
  void courier.wake();
  const check = new CourseCheck(services.library, services.newRunner(), services.signals);
  return {
    ...learnerApi(services, courier),
    ...teachingApi(services, check),
    ...handoutApi(services),
    ...boardApi(services),
    ...authoringApi(services, check),
    ...foldersApi(services),
  };
}
