/** The choice that a key makes. In a box it makes none once something is typed, or where it may begin a longer number. */
export function choiceForKey<Choice>(event: KeyboardEvent, choices: readonly Choice[]): Choice | undefined {
  const { key, target, ctrlKey, metaKey, altKey, repeat, isComposing } = event;
  if (ctrlKey || metaKey || altKey || repeat || isComposing || !/^[1-9]$/.test(key)) return undefined;
  const isTyping =
    target instanceof HTMLInputElement &&
    (target.value !== '' || target.inputMode === 'numeric' || Number(key) * 10 <= choices.length);
  return isTyping || target instanceof HTMLTextAreaElement ? undefined : choices[Number(key) - 1];
}
