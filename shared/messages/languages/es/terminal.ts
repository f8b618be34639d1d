export const TERMINAL = {
  'terminal.welcome': 'Escribe «ayuda» para ver las órdenes, y «terminar» para dejarlo.',
  'terminal.welcomeAll':
    'Escribe «ayuda» para ver las órdenes, y «terminar» para dejarlo. «{player}: mirar» es una orden para {player}.',
  'terminal.over': 'Escribe {alone, select, true {«deshacer», «reiniciar»} other {«reiniciar»}} o «terminar».',
  'terminal.saveTooNew': 'La partida guardada en {path} es de un Worldwright más reciente.',
  'terminal.saveDamaged': 'La partida guardada en {path} está dañada.',
  'terminal.notSaved': 'No se puede guardar la partida en {path}: {cause}.',
  'terminal.notRead': 'No se puede leer {path}: {cause}.',
};
