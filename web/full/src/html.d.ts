/** The bundler gives a file of HTML as its text. */
declare module '*.html' {
  const markup: string;
  export default markup;
}

declare module '*.c' {
  const text: string;
  export default text;
}

declare module '*.cpp' {
  const text: string;
  export default text;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
