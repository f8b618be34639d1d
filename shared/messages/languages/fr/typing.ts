export const TYPING = {
  'words.articles': 'le|la|les|un|une',
  'words.fillers':
    'de|en|mon|ma|mes|ton|ta|tes|son|sa|ses|votre|vos|leur|leurs|ce|cet|cette|ces|celui|celle|ceux|celles|ci|s’il te plaît|s’il vous plaît|svp|stp',
  'words.shortened': 'l’=le|d’=de|s’=se|m’=me|t’=te|qu’=que|jusqu’=jusque|au=à|aux=à|du=de|des=de',
  'words.tool': 'LINE avec SECOND; LINE à l’aide de SECOND',
  'words.numbers':
    'zéro|un|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|dix-sept|dix-huit|dix-neuf|vingt',
  'words.determiners':
    'le|la|les|l’|un|une|des|du|de|d’|mon|ma|mes|ton|ta|tes|son|sa|ses|notre|nos|votre|vos|leur|leurs|quelques',
  'words.indefinite': 'un|une|des|du|de la|de l’',
  'words.plural': 'des|les|mes|tes|ses|nos|vos|leurs|quelques',
  'words.vowels': 'a|e|i|o|u|h|à|â|é|è|ê|î|ï|ô|û|œ|æ',
  'words.notVowels':
    'hach|haie|haillon|hall|hamac|hameau|hamster|hanche|hangar|hareng|haricot|harnais|harp|hasard|haut|heaume|hennin|héraut|hérisson|héron|héros|herse|hêtre|heurtoir|hibou|hochet|homard|honte|horde|hotte|hou|hublot|huche|huit_|hurl|hutte|onz',
  'words.contractions': 'à le=au|à les=aux|de le=du|de les=des',
  'words.pronounsBefore': 'le=le|la=la|l’=le|les=les|lui=lui|me=moi|m’=moi|tout=tout',
  'words.pronounsAfter': '',
  'words.ways':
    'nord=au nord|sud=au sud|est=à l’est|ouest=à l’ouest|nord-est=au nord-est|nord-ouest=au nord-ouest|sud-est=au sud-est|sud-ouest=au sud-ouest|haut=en haut|bas=en bas',

  'word.north': 'nord|n',
  'word.south': 'sud|s',
  'word.east': 'est|e',
  'word.west': 'ouest|o',
  'word.northeast': 'nord-est|ne',
  'word.northwest': 'nord-ouest|n-o',
  'word.southeast': 'sud-est|se',
  'word.southwest': 'sud-ouest|so',
  'word.up': 'haut|h|en haut|monter|monte|montez|remonter|remonte|remontez',
  'word.down': 'bas|b|en bas|descendre|descends|descendez|redescendre|redescends|redescendez',
  'word.in': 'dedans',
  'word.out': 'dehors',
  'word.and': 'et',
  'word.then': 'puis|ensuite',
  'word.all': 'tout|tous|toutes',
  'word.but': 'sauf|excepté|à part',
  'word.it': 'ça|cela|ceci|le|la',
  'word.him': 'lui|elle',
  'word.them': 'les|eux|elles',
  'word.me': 'moi|moi-même',
  'word.first': 'premier|première',
  'word.second': 'deuxième|second|seconde',
  'word.third': 'troisième',
  'word.last': 'dernier|dernière',
  'word.oops': 'oups',
  'word.again': 'encore|répéter|répète',
  'word.help': 'aide',
  'word.quests': 'quêtes',
  'word.score': 'score',
  'word.exits': 'sorties|issues',
  'word.undo': 'annuler|annule|annulez',
  'word.save': 'sauvegarder|sauvegarde|sauvegardez|sauver',
  'word.load': 'charger|charge|chargez|restaurer',
  'word.restart': 'recommencer|recommence|recommencez',
  'word.quit': 'quitter|quitte|quittez',

  'typed.go':
    'aller|va|vas|allez|marcher|marche|marchez|courir|cours|courez|partir|pars|partez EXIT; aller|va|vas|allez|marcher|marche|marchez|courir|cours|courez|partir|pars|partez à|vers|dans|en|par|sur EXIT; retourner|retourne|retournez|revenir|reviens|revenez à|vers|dans|en EXIT; passer|passe|passez|sortir|sors|sortez|entrer|entre|entrez par EXIT; entrer|entre|entrez|monter|descendre à|dans EXIT; suivre|suis|suivez|emprunter|emprunte|empruntez|monter|descendre EXIT; à|vers EXIT',
  'typed.back':
    'revenir|reviens|revenez|retour|demi-tour; revenir|reviens|revenez|retourner|retourne|retournez en arrière; faire|fais|faites demi-tour; rebrousser|rebrousse|rebroussez chemin',
  'typed.look':
    'regarder|regarde|regardez|r|voir|observer|observe|observez; où suis-je; regarder|regarde|regardez autour; regarder|regarde|regardez autour de moi|toi|soi|vous; examiner|examine|examinez|regarder|regarde|regardez|x pièce|lieu|lieux|alentours',
  'typed.examine':
    'examiner|examine|examinez|x|regarder|regarde|regardez|r|voir|observer|observe|observez|inspecter|inspecte|inspectez|étudier|étudie|étudiez NOUN; regarder|regarde|regardez dans|sur NOUN',
  'typed.read': 'lire|lis|lisez|consulter|consulte|consultez|feuilleter NOUN',
  'typed.inventory': 'inventaire|inv|i',
  'typed.take':
    'prendre|prends|prend|prenez|ramasser|ramasse|ramassez|attraper|attrape|attrapez|saisir|saisis|saisissez NOUN; prendre|prends|prend|prenez|ramasser|ramasse|ramassez|attraper|attrape|attrapez|saisir|saisis|saisissez|sortir|sors|sortez|retirer|retire|retirez NOUN dans|de|sur SOURCE',
  'typed.drop':
    'poser|pose|posez|lâcher|lâche|lâchez|laisser|laisse|laissez|déposer|dépose|déposez|abandonner|abandonne|abandonnez NOUN; laisser|laisse|laissez tomber NOUN; poser|pose|posez|jeter|jette|jetez NOUN par|à terre',
  'typed.put':
    'mettre|mets|met|mettez|poser|pose|posez|déposer|dépose|déposez|ranger|range|rangez|placer|place|placez|insérer|insère|insérez|remettre|remets|remettez NOUN dans|sur SECOND',
  'typed.use':
    'utiliser|utilise|utilisez|actionner|actionne|actionnez|employer|emploie|employez NOUN; utiliser|utilise|utilisez|actionner|actionne|actionnez|employer|emploie|employez NOUN sur|avec|dans SECOND; se servir de NOUN; sers-toi|servez-vous de NOUN',
  'typed.open': 'ouvrir|ouvre|ouvrez NOUN; ouvrir|ouvre|ouvrez NOUN avec SECOND',
  'typed.close': 'fermer|ferme|fermez|refermer|referme|refermez NOUN',
  'typed.lock':
    'verrouiller|verrouille|verrouillez NOUN; verrouiller|verrouille|verrouillez|fermer|ferme|fermez NOUN avec SECOND; fermer|ferme|fermez NOUN à clé|clef; fermer|ferme|fermez à clé|clef NOUN',
  'typed.unlock':
    'déverrouiller|déverrouille|déverrouillez NOUN; déverrouiller|déverrouille|déverrouillez NOUN avec SECOND',
  'typed.wear': 'enfiler|enfile|enfilez|mettre|mets|met|mettez|porter|portez|revêtir|revêts|revêtez NOUN',
  'typed.remove': 'enlever|enlève|enlevez|retirer|retire|retirez|ôter|ôte|ôtez NOUN',
  'typed.turnOn':
    'allumer|allume|allumez|rallumer|rallume|rallumez|activer|active|activez|démarrer|démarre|démarrez NOUN; allumer|allume|allumez|rallumer|rallume|rallumez|activer|active|activez|démarrer|démarre|démarrez NOUN avec SECOND; mettre|mets|mettez NOUN en marche|route; mettre|mets|mettez en marche|route NOUN',
  'typed.turnOff':
    'éteindre|éteins|éteignez|arrêter|arrête|arrêtez|désactiver|désactive|désactivez|souffler|souffle|soufflez NOUN; éteindre|éteins|éteignez|arrêter|arrête|arrêtez|désactiver|désactive|désactivez|souffler|souffle|soufflez NOUN avec SECOND',
  'typed.talk':
    'parler|parle|parlez|discuter|discute|discutez|bavarder|bavarde|bavardez à|avec NOUN; parler|parle|parlez|saluer|salue|saluez NOUN; dire|dis|dites bonjour à NOUN',
  'typed.ask':
    'interroger|interroge|interrogez|questionner|questionne|questionnez NOUN sur TOPIC; interroger|interroge|interrogez|questionner|questionne|questionnez NOUN à propos|sujet de TOPIC; parler|parle|parlez|discuter|discute|discutez|demander|demande|demandez à|avec NOUN de|sur|pour TOPIC; parler|parle|parlez|demander|demande|demandez à NOUN à propos|sujet de TOPIC; parler|parle|parlez|discuter|discute|discutez de TOPIC à|avec NOUN; parler|parle|parlez|demander|demande|demandez NOUN de|pour TOPIC; demander|demande|demandez TOPIC à NOUN; demander|demande|demandez à NOUN TOPIC',
  'typed.give':
    'donner|donne|donnez|offrir|offre|offrez|tendre|tends|tendez|rendre|rends|rendez NOUN à SECOND; donner|donne|donnez|offrir|offre|offrez|tendre|tends|tendez|rendre|rends|rendez à SECOND NOUN; donner|donne|donnez|offrir|offre|offrez|tendre|tends|tendez|rendre|rends|rendez SECOND NOUN; donner|donne|donnez|offrir|offre|offrez|tendre|tends|tendez|rendre|rends|rendez NOUN SECOND',
  'typed.show':
    'montrer|montre|montrez|présenter|présente|présentez NOUN à SECOND; montrer|montre|montrez|présenter|présente|présentez à SECOND NOUN; montrer|montre|montrez|présenter|présente|présentez SECOND NOUN; montrer|montre|montrez|présenter|présente|présentez NOUN SECOND',
  'typed.wait': 'attendre|attends|attendez|patienter|patiente|patientez|z',
  'typed.search':
    'fouiller|fouille|fouillez|chercher|cherche|cherchez; fouiller|fouille|fouillez|chercher|cherche|cherchez NOUN; fouiller|fouille|fouillez|chercher|cherche|cherchez dans NOUN; fouiller|fouille|fouillez|chercher|cherche|cherchez|regarder|regarde|regardez sous|derrière NOUN',
  'typed.push':
    'pousser|pousse|poussez|presser|presse|pressez|enfoncer|enfonce|enfoncez NOUN; pousser|pousse|poussez|presser|presse|pressez|enfoncer|enfonce|enfoncez NOUN avec SECOND; appuyer|appuie|appuyez sur NOUN',
  'typed.pull':
    'tirer|tire|tirez|traîner|traîne|traînez NOUN; tirer|tire|tirez|traîner|traîne|traînez NOUN avec SECOND; tirer|tire|tirez sur NOUN',
  'typed.turn':
    'tourner|tourne|tournez|visser|visse|vissez|dévisser|dévisse|dévissez NOUN; tourner|tourne|tournez|visser|visse|vissez|dévisser|dévisse|dévissez NOUN avec SECOND; faire|fais|faites tourner|pivoter NOUN',
  'typed.move':
    'déplacer|déplace|déplacez|bouger|bouge|bougez|remuer|remue|remuez|secouer|secoue|secouez|soulever|soulève|soulevez NOUN; déplacer|déplace|déplacez|bouger|bouge|bougez|remuer|remue|remuez|secouer|secoue|secouez|soulever|soulève|soulevez NOUN avec SECOND',
  'typed.climb':
    'grimper|grimpe|grimpez|escalader|escalade|escaladez; grimper|grimpe|grimpez|escalader|escalade|escaladez|monter|descendre NOUN; grimper|grimpe|grimpez|escalader|escalade|escaladez|monter|descendre sur|à|par NOUN',
  'typed.enter':
    'entrer|entre|entrez|rentrer|rentre|rentrez; entrer|entre|entrez|rentrer|rentre|rentrez|monter dans NOUN; franchir|franchis|franchissez|traverser|traverse|traversez NOUN; s’asseoir|assieds-toi|asseyez-vous sur|dans NOUN',
  'typed.exit':
    'sortir|sors|sortez|partir|pars|partez; sortir|sors|sortez|partir|pars|partez|descendre de NOUN; quitter NOUN',
  'typed.touch':
    'toucher|touche|touchez|tâter|tâte|tâtez|caresser|caresse|caressez NOUN; toucher|touche|touchez|tâter|tâte|tâtez|caresser|caresse|caressez NOUN avec SECOND',
  'typed.smell': 'sentir|sens|sentez|renifler|renifle|reniflez; sentir|sens|sentez|renifler|renifle|reniflez NOUN',
  'typed.listen': 'écouter|écoute|écoutez; écouter|écoute|écoutez NOUN; écouter|écoute|écoutez à NOUN',
  'typed.taste': 'goûter|goûte|goûtez|lécher|lèche|léchez NOUN; goûter|goûte|goûtez à NOUN',
  'typed.eat': 'manger|mange|mangez|dévorer|dévore|dévorez|croquer|croque|croquez NOUN',
  'typed.drink': 'boire|bois|buvez|avaler|avale|avalez NOUN; boire|bois|buvez|avaler|avale|avalez à|dans NOUN',
  'typed.attack':
    'attaquer|attaque|attaquez|frapper|frappe|frappez|tuer|tue|tuez|casser|casse|cassez|briser|brise|brisez|combattre|combats|combattez NOUN; attaquer|attaque|attaquez|frapper|frappe|frappez|tuer|tue|tuez|casser|casse|cassez|briser|brise|brisez|combattre|combats|combattez NOUN avec SECOND',
  'typed.throw':
    'lancer|lance|lancez|jeter|jette|jetez NOUN; lancer|lance|lancez|jeter|jette|jetez NOUN sur|à|dans|vers|contre|par SECOND',
  'typed.tie':
    'attacher|attache|attachez|nouer|noue|nouez|accrocher|accroche|accrochez|fixer|fixe|fixez NOUN; attacher|attache|attachez|nouer|noue|nouez|accrocher|accroche|accrochez|fixer|fixe|fixez NOUN à|sur|avec SECOND',
  'typed.untie':
    'détacher|détache|détachez|dénouer|dénoue|dénouez|décrocher|décroche|décrochez NOUN; détacher|détache|détachez|dénouer|dénoue|dénouez|décrocher|décroche|décrochez NOUN de SECOND',
  'typed.pour': 'verser|verse|versez|vider|vide|videz NOUN; verser|verse|versez|vider|vide|videz NOUN dans|sur SECOND',
  'typed.fill': 'remplir|remplis|remplissez NOUN; remplir|remplis|remplissez NOUN avec|de|à SECOND',
  'typed.burn':
    'brûler|brûle|brûlez|enflammer|enflamme|enflammez NOUN; brûler|brûle|brûlez|enflammer|enflamme|enflammez NOUN avec SECOND; mettre|mets|mettez le feu à NOUN',
  'typed.cut':
    'couper|coupe|coupez|découper|découpe|découpez|trancher|tranche|tranchez NOUN; couper|coupe|coupez|découper|découpe|découpez|trancher|tranche|tranchez NOUN avec SECOND',
  'typed.dig':
    'creuser|creuse|creusez; creuser|creuse|creusez NOUN; creuser|creuse|creusez NOUN avec SECOND; creuser|creuse|creusez dans|avec NOUN; creuser|creuse|creusez dans NOUN avec SECOND',
  'typed.knock': 'toquer|toque|toquez|frapper|frappe|frappez; toquer|toque|toquez|frapper|frappe|frappez à|sur NOUN',
  'typed.wake': 'se réveiller; réveille-toi|réveillez-vous; réveiller|réveille|réveillez NOUN',
  'typed.sing': 'chanter|chante|chantez; chanter|chante|chantez à|pour NOUN',
  'typed.jump': 'sauter|saute|sautez; sauter|saute|sautez sur|dans|de|par-dessus NOUN',
  'typed.swim': 'nager|nage|nagez|plonger|plonge|plongez; nager|nage|nagez|plonger|plonge|plongez dans|vers NOUN',
  'typed.sleep': 'dormir|dors|dormez',
  'typed.yes': 'oui; dire|dis|dites oui',
  'typed.no': 'non; dire|dis|dites non',
  'typed.say':
    'dire|dis|dites|crier|crie|criez|répondre|réponds|répondez; dire|dis|dites|crier|crie|criez|répondre|réponds|répondez TEXT',
};
