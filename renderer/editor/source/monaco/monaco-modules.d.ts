declare module 'monaco-editor/esm/vs/basic-languages/yaml/yaml.js' {
  export const language: import('monaco-editor').languages.IMonarchLanguage;
}

declare module 'monaco-editor/esm/vs/editor/standalone/browser/standaloneServices.js' {
  export const StandaloneServices: { get<Service>(id: { type: Service }): Service };
}

declare module 'monaco-editor/esm/vs/platform/storage/common/storage.js' {
  export const IStorageService: { type: { store(key: string, value: boolean, scope: number, target: number): void } };
}

declare module 'monaco-editor/esm/vs/editor/browser/controller/editContext/textArea/textAreaEditContextState.js' {
  export const TextAreaState: {
    fromScreenReaderContentState(content: { selectionStart: number; selectionEnd: number }): unknown;
  };
}
