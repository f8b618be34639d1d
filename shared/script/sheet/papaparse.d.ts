// As much of it as is used. Its published types would bring Node's globals into this layer.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; preview?: number },
    ): { data: string[][]; errors: { code: string; row?: number }[] };
    unparse(rows: string[][], config: { quotes: boolean }): string;
  };
  export default Papa;
}
