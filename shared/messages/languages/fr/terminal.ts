export const TERMINAL = {
  'terminal.welcome': 'Tapez « aide » pour voir les commandes, et « quitter » pour arrêter.',
  'terminal.welcomeAll':
    'Tapez « aide » pour voir les commandes, et « quitter » pour arrêter. « {player}: regarder » est une commande pour {player}.',
  'terminal.over': 'Tapez {alone, select, true {« annuler », « recommencer »} other {« recommencer »}} ou « quitter ».',
  'terminal.saveTooNew': 'La partie sauvegardée dans {path} vient d’un Worldwright plus récent.',
  'terminal.saveDamaged': 'La partie sauvegardée dans {path} est endommagée.',
  'terminal.notSaved': 'Impossible de sauvegarder la partie dans {path} : {cause}.',
  'terminal.notRead': 'Impossible de lire {path} : {cause}.',
};
