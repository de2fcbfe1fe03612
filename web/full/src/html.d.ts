/** The bundler gives a file of HTML as its text. */
declare module '*.html' {
  const markup: string;
  export default markup;
}
