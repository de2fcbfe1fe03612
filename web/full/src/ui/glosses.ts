// Plain words for the compiler's commonest errors, which it gives only in English.

import { language, tr, TR_LATER } from '../../../src/text/tr';

/** The first that matches is used, and its groups fill the sentence. */
const GLOSSES: readonly [error: RegExp, gloss: string][] = [
  [/expected ';'/, TR_LATER('A semicolon is missing here, or at the end of the line before.')],
  [/expected '([)\]}])'/, TR_LATER('A closing %s is missing. Check that the brackets pair up.')],
  [/extraneous (closing brace|'[)\]]')/, TR_LATER('There is one closing bracket too many.')],
  [/function definition is not allowed/, TR_LATER('The function before this one lacks its }.')],
  [
    /unexpected character|Unicode character|character <U\+|not valid UTF-8|non-ASCII/,
    TR_LATER('This character is not allowed in code. Type punctuation in English mode.'),
  ],
  [/missing terminating/, TR_LATER('A quotation mark is missing.')],
  [
    /(?:undeclared identifier|unknown type name|no template named) '(.+?)'/,
    TR_LATER('%s is not declared. Check its spelling, its scope and the #include lines.'),
  ],
  [/no member named '(.+?)'/, TR_LATER('There is no member %s. Check its spelling.')],
  [/(?:redefinition of|conflicting types for) '(.+?)'/, TR_LATER('%s is defined twice.')],
  [/'(.+?)' is ambiguous/, TR_LATER('The library also has the name %s. Choose another.')],
  [/'(.+?)' file not found/, TR_LATER('There is no header %s. Check its spelling.')],
  [
    /no matching (?:member )?(?:function|constructor)|too (?:few|many) arguments/,
    TR_LATER('The number or the types of the arguments do not fit the function.'),
  ],
  [/not assignable/, TR_LATER('The left side of this = cannot be assigned to. Did you mean ==?')],
  [
    /subscripted value is not|array subscript is not/,
    TR_LATER('Only an array takes [ ], and its index must be an integer.'),
  ],
  [
    /invalid operands|incompatible|cannot initialize|no viable/,
    TR_LATER('The types here do not fit together.'),
  ],
  [/statement not in loop/, TR_LATER('This statement is outside any loop. Check the braces.')],
  [
    /expected (?:expression|unqualified-id|identifier|statement)/,
    TR_LATER('Something is missing or out of place here. Check the symbols and braces before it.'),
  ],
];

/** For readers of Chinese, the gloss comes first. The error stays, as it can be searched for. */
export function glossed(error: string): string {
  const [pattern, gloss] = GLOSSES.find(([known]) => known.test(error)) ?? [];
  if (language() === 'en' || !pattern || !gloss) {
    return error;
  }
  return `${tr(gloss, pattern.exec(error)?.[1] ?? '')}（${error}）`;
}
