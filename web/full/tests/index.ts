// One bundle is one process, so that the tests in Node share a compiler.

import './running';
import './verdicts';
import './stepping';
import './problems';
import './agreement';
import './page';
import './firefox';
