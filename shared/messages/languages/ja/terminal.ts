export const TERMINAL = {
  'terminal.welcome': 'コマンドの一覧は「ヘルプ」、やめるときは「終了」と入力してください。',
  'terminal.welcomeAll':
    'コマンドの一覧は「ヘルプ」、やめるときは「終了」と入力してください。「{player}: 見る」は{player}へのコマンドになります。',
  'terminal.over':
    '{alone, select, true {「アンドゥ」、「リスタート」} other {「リスタート」}}または「終了」と入力してください。',
  'terminal.saveTooNew': '{path}のセーブデータは、より新しいWorldwrightのものです。',
  'terminal.saveDamaged': '{path}のセーブデータは壊れています。',
  'terminal.notSaved': '{path}にセーブできません：{cause}',
  'terminal.notRead': '{path}を読み込めません：{cause}',
};
