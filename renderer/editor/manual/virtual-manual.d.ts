declare module 'virtual:manual' {
  const manual: import('../../../shared/protocol/manual.ts').Manual;
  export default manual;
}
