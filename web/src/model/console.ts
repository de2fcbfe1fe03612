// Finds a program's own output in text that was copied from a console.
//
// What is left out becomes blank lines, so that line numbers stay those of the paste. Judging an
// answer is left to the library's parser.

export interface Paste {
  readonly output: string;
  /** How many lines of it are not blank. */
  readonly lines: number;
  /** Lines that repeat the input. */
  readonly echoed: number;
  /** Lines of a shell's or an IDE's own. */
  readonly foreign: number;
  /** Whether it asks for a key, which the program itself may have done. */
  readonly pauses: boolean;
  /** How the program ended, if an IDE says so and it is not 0. */
  readonly exitCode: string | undefined;
  readonly isSource: boolean;
}

const SOURCE =
  /^[ \t]*(#\s*include\b|import \w|using namespace\b|def \w+\(|public class\b|\w* ?main\s*\([^)]*\)\s*\{)|\binput\(\)/m;

/** Compilers and tracebacks quote lines of a source. */
const DIAGNOSTIC = /^\S.*(:\d+|\(\d+\)): (fatal error|error|warning)\b|^Traceback \(most/m;

/** It may follow the last answer on its line. */
const PAUSE =
  /(press (any key|enter) to (continue|close|exit)|[请請]?按任意[键鍵](继续|关闭|退出|繼續|關閉|結束)).*/i;

/** The footers of Dev-C++, Code::Blocks, CLion, VS Code and Visual Studio. */
const EXITS = [
  /Process exited (?:after .* )?with return value (-?\d+).*/,
  /Process returned (-?\d+) .*/,
  /Process finished with exit code (-?\d+).*/,
  /进程已结束.*?(-?\d+).*/,
  /^\[Done\] exited with code=(\d+).*/,
  /^.*\(process \d+\) exited with code (-?\d+).*/,
  /^.*\((?:进程|處理序) \d+\) ?已(?:退出|結束).*?(-?\d+).*/,
];

const FOREIGN_LINES = [
  /^(\(\S+\) )?(PS )?[A-Z]:\\[^>]*>/i, // the prompts of Command Prompt and PowerShell
  /^(\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ].*[$#%]( |$)/, // of bash and zsh
  /^[\w.-]+@[\w.-]+ (MINGW|MSYS|UCRT)/,
  /^((ba)?sh-[\d.]+)?[$%➜❯]( |$)/,
  /^"?([A-Z]:\\|\/\w+\/).*[\\/][^\\/]+$/i, // the program's path, as CLion shows it
  /^\[Running\] /,
  /^(Microsoft Windows \[|(Windows )?PowerShell( [\d.]+)?$)/,
  /^([(（]c[)）]|Copyright|版权所有|版權所有|著作權).*Microsoft/i,
  /https:\/\/(aka\.ms|support\.apple\.com)\//, // the shells' advertisements
  /^(Loading personal and system profiles|加载个人及系统配置文件|載入個人與系統設定檔)/,
  /^(Last login|上次登录|上次登入)[:：]/,
  /^(The default interactive shell is now|To update your account to use zsh|Saving session)/,
  /^(\.\.\.(copying|saving|truncating|completed)|\[(Process completed|进程已完成)\])/,
  /^(To automatically close the console|要在调试停止时自动关闭控制台|若要在偵錯停止時)/,
  /^(Active code page|活动代码页|使用中的字碼頁)/,
  /^(Process exited normally\.|-{20,}|\^[ZD])$/,
];

/** No-break and wide blanks become plain ones, and invisible marks go. */
function tidy(line: string): string {
  return line
    .replace(/[\u200b-\u200f\u2060]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What is left of a line without a console's own text. A prompt may follow the last answer. */
function withoutForeign(line: string): string {
  const isForeign = (text: string) => FOREIGN_LINES.some((pattern) => pattern.test(text));
  const answer = /^(YES|NO|-?\d\d?(?!\d))/.exec(line)?.[0] ?? '';
  if (isForeign(line.slice(answer.length))) {
    return answer;
  }
  return isForeign(line) ? '' : line;
}

/** Whether the text is a program's source, and not a console's text that quotes one. */
export function isSource(text: string): boolean {
  const firstLine = tidy(/\S.{0,200}/.exec(text)?.[0] ?? '');
  return SOURCE.test(text) && !DIAGNOSTIC.test(text) && withoutForeign(firstLine) === firstLine;
}

/** Tells, for each line in turn, whether it repeats a line of the input. */
function echoTest(input: string): (line: string) => boolean {
  const inputLines = new Set(input.split('\n').filter(Boolean));
  // The rows of a curling board one cell wide look like answers, so only its header gives them away.
  let narrowRows = 0;
  return (line) => {
    if (!inputLines.has(line)) {
      return false;
    }
    if (/^\d$/.test(line)) {
      return narrowRows-- > 0;
    }
    narrowRows = Number(/^1 (\d+)$/.exec(line)?.[1] ?? 0);
    return true;
  };
}

/** `input` is what the program was given, in the judge's layout. */
export function readPaste(pasted: string, input: string): Paste {
  const isEcho = echoTest(input);
  let [echoed, foreign] = [0, 0];
  let exitCode: string | undefined;
  const kept = pasted.split('\n').map((raw) => {
    const line = tidy(raw);
    const footer = EXITS.find((pattern) => pattern.test(line));
    exitCode = footer?.exec(line)?.[1] ?? exitCode;
    const own = withoutForeign(line.replace(footer ?? PAUSE, '').trim());
    foreign += Number(own !== line);
    if (isEcho(own)) {
      echoed++;
      return '';
    }
    return own;
  });
  return {
    output: kept.join('\n'),
    lines: kept.filter(Boolean).length,
    echoed,
    foreign,
    pauses: PAUSE.test(pasted) && exitCode === undefined,
    exitCode: exitCode === '0' ? undefined : exitCode,
    isSource: isSource(pasted),
  };
}
