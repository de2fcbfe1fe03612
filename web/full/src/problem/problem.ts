// Another judge's problem, as the user gives it: an accepted solution with a shape, tests, or both.

export interface StoredTest {
  readonly name: string;
  readonly input: string;
  readonly answer: string | undefined;
}

export interface Problem {
  /** Either may be blank. */
  readonly reference: string;
  readonly shape: string;
  readonly tests: readonly StoredTest[];
  /** The time limit, and the error that a number may have. Each is 0 if none was stated. */
  readonly seconds: number;
  readonly tolerance: number;
}

/** The files' texts, by their paths. */
export type TestFiles = Readonly<Record<string, string>>;

export const isTestFile = (path: string) => /\.(in|out|ans)$/i.test(path);

const stemOf = (path: string) => path.replace(/\.\w+$/, '');
const isInput = (path: string) => /\.in$/i.test(path);

/** Where both are there, NAME.ans is the jury's, and NAME.out what some program printed. */
export function testsIn(files: TestFiles): StoredTest[] {
  return Object.entries(files)
    .filter(([name]) => isInput(name))
    .map(([name, input]) => {
      const answers = ['ans', 'ANS', 'out', 'OUT'].map((end) => files[`${stemOf(name)}.${end}`]);
      return { name, input, answer: answers.find((text) => text !== undefined) };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** The answers that have no input beside them. */
export function strayAnswers(files: TestFiles): string[] {
  const stems = new Set(Object.keys(files).filter(isInput).map(stemOf));
  return Object.keys(files).filter((path) => !stems.has(stemOf(path)));
}
