import type { Disk } from '../../engine/core/postgres';
import type { Runner } from '../../engine/runtime/runner';
import type { StoppableEngine } from '../../engine/runtime/supervision';
import type { Classroom, Stage } from './class/classroom';
import type { Jobs } from './jobs';
import type { Library } from './library';
import type { Preferences } from './preferences';
import type { Signals } from './signals';
import type { DataFolder } from './storage/data-folder';
import type { Study } from './study';
import type { EngineFiles } from './worker-engine';

export interface HostOptions {
  /** Where progress, sandboxes and settings are kept. */
  dataFolder: string;
  /** The folder that holds the built-in courses. */
  coursesFolder: string;
  engineFiles: EngineFiles;
  /** The system's folder dialog. Without it the page offers its own. */
  chooseFolder?: (title: string) => Promise<string | undefined>;
  /** Called when the lab has begun to speak another language. */
  onLanguage?: () => void;
}

/** What the API's procedures share. */
export interface Services {
  options: HostOptions;
  signals: Signals;
  jobs: Jobs;
  data: DataFolder;
  preferences: Preferences;
  library: Library;
  classroom: Classroom;
  /** The current learner's, or an instructor's on a stage. */
  study: (stage?: Stage) => Promise<Study>;
  /** The caller must end it. */
  startEngine: (disk?: Disk) => StoppableEngine;
  /** A runner with an engine of its own, which starts at first use and ends with the host. */
  newRunner: () => Runner;
  /** Registers something to end with the host. */
  onClose: (close: () => unknown) => void;
}
