import { dirname } from 'node:path';

/** This file is one folder down both as source (`scripts/`) and in the bundle (`dist/`). */
export const PROJECT_ROOT = dirname(import.meta.dirname);
