// The entry point of the one-file page.

import { startPage } from './page';

startPage();
