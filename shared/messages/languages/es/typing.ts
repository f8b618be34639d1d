export const TYPING = {
  'words.articles': 'el|la|los|las|un|una|unos|unas',
  'words.fillers': 'a|de|mi|mis|tu|tus|su|sus|esta|estos|estas|ese|esa|esos|esas|aquel|aquella|por favor',
  'words.shortened': 'al=a|del=de',
  'words.tool': 'LINE con|usando SECOND',
  'words.numbers':
    'cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieciséis|diecisiete|dieciocho|diecinueve|veinte',
  'words.determiners': 'el|la|los|las|un|una|unos|unas|mi|mis|tu|tus|su|sus|algo',
  'words.indefinite': 'un|una|unos|unas',
  'words.plural': 'unos|unas|los|las|mis|tus|sus',
  'words.vowels': '',
  'words.notVowels': '',
  'words.contractions': 'a el=al|de el=del',
  'words.pronounsBefore': '',
  'words.pronounsAfter': 'los|las|lo|la|me|te',
  'words.ways':
    'norte=al norte|sur=al sur|este=al este|oeste=al oeste|noreste=al noreste|noroeste=al noroeste|sureste=al sureste|suroeste=al suroeste',

  'word.north': 'norte|n',
  'word.south': 'sur|s',
  'word.east': 'este|e',
  'word.west': 'oeste|o',
  'word.northeast': 'noreste|nordeste|ne',
  'word.northwest': 'noroeste|n-o',
  'word.southeast': 'sureste|sudeste|se',
  'word.southwest': 'suroeste|sudoeste|so',
  'word.up': 'arriba|subir|sube',
  'word.down': 'abajo|bajar|baja',
  'word.in': 'dentro|adentro',
  'word.out': 'fuera|afuera',
  'word.and': 'y',
  'word.then': 'luego|después',
  'word.all': 'todo|todos|todas|ambos|ambas',
  'word.but': 'menos|excepto|salvo',
  'word.it': 'eso|esto|ello|lo|la',
  'word.him': 'él|ella|le',
  'word.them': 'los|las|ellos|ellas',
  'word.me': 'me|te|mí mismo|mí misma',
  'word.first': 'primero|primera|primer',
  'word.second': 'segundo|segunda',
  'word.third': 'tercero|tercera|tercer',
  'word.last': 'último|última',
  'word.oops': 'ups|uy',
  'word.again': 'repetir|repite|otra vez',
  'word.help': 'ayuda',
  'word.quests': 'misiones',
  'word.score': 'puntuación|puntos',
  'word.exits': 'salidas',
  'word.undo': 'deshacer|deshaz',
  'word.save': 'guardar|guarda|grabar',
  'word.load': 'cargar|carga|recuperar',
  'word.restart': 'reiniciar|reinicia',
  'word.quit': 'terminar|fin',

  'typed.go':
    'ir|ve|vete|andar|anda|caminar|camina|correr|corre EXIT; ir|ve|vete|andar|anda|caminar|camina|correr|corre a|hacia|por|para EXIT; volver|vuelve|regresar|regresa|subir|bajar|entrar|entra a EXIT; entrar|entra|salir|sal|pasar|pasa en|por EXIT; seguir|sigue|subir|bajar EXIT; a|hacia EXIT',
  'typed.back': 'volver|vuelve|regresar|regresa|retroceder|retrocede|atrás; volver|vuelve|ir|ve atrás',
  'typed.look':
    'mirar|mira|m|ver|observar|observa; dónde estoy; mirar|mira alrededor; mirar|mira a mi|tu alrededor; examinar|examina|mirar|mira|x habitación|sala|lugar',
  'typed.examine':
    'examinar|examina|x|ex|mirar|mira|m|ver|observar|observa|inspeccionar|inspecciona|estudiar|estudia NOUN; mirar|mira en NOUN; mirar|mira dentro de NOUN',
  'typed.read': 'leer|lee|consultar|consulta NOUN',
  'typed.inventory': 'inventario|inv|i',
  'typed.take':
    'tomar|toma|coger|coge|agarrar|agarra|recoger|recoge|sacar|saca NOUN; tomar|toma|coger|coge|agarrar|agarra|recoger|recoge|sacar|saca|quitar|quita NOUN de SOURCE; llevarse|llévate NOUN',
  'typed.drop':
    'dejar|deja|soltar|suelta NOUN; dejar|deja caer NOUN; dejar|deja|tirar|tira|poner|pon NOUN en|a el suelo',
  'typed.put':
    'poner|pon|meter|mete|dejar|deja|colocar|coloca|guardar|introducir|introduce NOUN en|sobre SECOND; poner|pon|meter|mete|dejar|deja|colocar|coloca|guardar|introducir|introduce NOUN dentro|encima de SECOND',
  'typed.use':
    'usar|usa|utilizar|utiliza|accionar|acciona NOUN; usar|usa|utilizar|utiliza|accionar|acciona NOUN con|en|sobre SECOND',
  'typed.open': 'abrir|abre NOUN; abrir|abre NOUN con SECOND',
  'typed.close': 'cerrar|cierra NOUN',
  'typed.lock':
    'cerrar|cierra NOUN con llave; cerrar|cierra con llave NOUN; bloquear|bloquea NOUN; echar|echa la llave a NOUN; cerrar|cierra|bloquear|bloquea NOUN con SECOND',
  'typed.unlock':
    'desbloquear|desbloquea NOUN; abrir|abre con llave NOUN; abrir|abre la cerradura de NOUN; desbloquear|desbloquea NOUN con SECOND',
  'typed.wear': 'ponerse|ponte|ponerme|ponerte|vestir|viste NOUN',
  'typed.remove': 'quitarse|quítate|quitarme|quitarte|quitar|quita|sacarse|sácate NOUN',
  'typed.turnOn':
    'encender|enciende|prender|prende|activar|activa|arrancar|arranca NOUN; encender|enciende|prender|prende|activar|activa|arrancar|arranca NOUN con SECOND; poner|pon en marcha NOUN; poner|pon NOUN en marcha',
  'typed.turnOff':
    'apagar|apaga|desactivar|desactiva|detener|detén NOUN; apagar|apaga|desactivar|desactiva|detener|detén NOUN con SECOND',
  'typed.talk':
    'hablar|habla|háblale|hablarle|charlar|charla|conversar|conversa con|a NOUN; saludar|saluda|hablar|habla NOUN; decir|di|dile hola a NOUN',
  'typed.ask':
    'preguntar|pregunta|pregúntale|preguntarle a NOUN por|sobre TOPIC; preguntar|pregunta|pregúntale|preguntarle NOUN por|sobre TOPIC; preguntar|pregunta|pregúntale|preguntarle a NOUN acerca de TOPIC; preguntar|pregunta|pregúntale|preguntarle por|sobre TOPIC a NOUN; hablar|habla|háblale con|a NOUN de|sobre TOPIC; hablar|habla de|sobre TOPIC con NOUN; pedir|pide|pídele TOPIC a NOUN',
  'typed.give':
    'dar|da|dale|darle|entregar|entrega|entrégale|ofrecer|ofrece|ofrécele NOUN a SECOND; dar|da|dale|darle|entregar|entrega|entrégale|ofrecer|ofrece|ofrécele a SECOND NOUN; dar|da|dale|darle|entregar|entrega|entrégale|ofrecer|ofrece|ofrécele SECOND NOUN',
  'typed.show':
    'mostrar|muestra|muéstrale|mostrarle|enseñar|enseña|enséñale NOUN a SECOND; mostrar|muestra|muéstrale|mostrarle|enseñar|enseña|enséñale a SECOND NOUN; mostrar|muestra|muéstrale|mostrarle|enseñar|enseña|enséñale SECOND NOUN',
  'typed.wait': 'esperar|espera|z',
  'typed.search':
    'buscar|busca|registrar|registra; registrar|registra|buscar|busca NOUN; buscar|busca|registrar|registra en NOUN; buscar|busca|registrar|registra|mirar|mira bajo|tras NOUN; buscar|busca|registrar|registra|mirar|mira debajo|detrás de NOUN',
  'typed.push':
    'empujar|empuja|pulsar|pulsa|presionar|presiona|apretar|aprieta NOUN; empujar|empuja|pulsar|pulsa|presionar|presiona|apretar|aprieta NOUN con SECOND',
  'typed.pull':
    'tirar|tira de NOUN; jalar|jala|arrastrar|arrastra NOUN; tirar|tira de NOUN con SECOND; jalar|jala|arrastrar|arrastra NOUN con SECOND',
  'typed.turn': 'girar|gira|rotar|rota|torcer|tuerce NOUN; girar|gira|rotar|rota|torcer|tuerce NOUN con SECOND',
  'typed.move':
    'mover|mueve|desplazar|desplaza|levantar|levanta|agitar|agita NOUN; mover|mueve|desplazar|desplaza|levantar|levanta|agitar|agita NOUN con SECOND',
  'typed.climb':
    'trepar|trepa|escalar|escala; trepar|trepa|escalar|escala por NOUN; trepar|trepa|escalar|escala|subir|bajar NOUN; subir|bajar|súbete|subirse por|a NOUN',
  'typed.enter':
    'entrar|entra; entrar|entra|meterse|métete en|a NOUN; cruzar|cruza|atravesar|atraviesa NOUN; sentarse|siéntate en NOUN',
  'typed.exit': 'salir|sal|irse|vete; salir|sal|bajar|bájate de NOUN; abandonar|abandona NOUN',
  'typed.touch':
    'tocar|toca|palpar|palpa|acariciar|acaricia NOUN; tocar|toca|palpar|palpa|acariciar|acaricia NOUN con SECOND',
  'typed.smell': 'oler|huele|olfatear|olfatea; oler|huele|olfatear|olfatea NOUN',
  'typed.listen': 'escuchar|escucha|oír|oye; escuchar|escucha|oír|oye NOUN',
  'typed.taste': 'probar|prueba|lamer|lame|saborear|saborea NOUN',
  'typed.eat': 'comer|come|comerse|cómete|devorar|devora NOUN',
  'typed.drink': 'beber|bebe|beberse|bébete|tragar|traga NOUN; beber|bebe|beberse|bébete|tragar|traga de NOUN',
  'typed.attack':
    'atacar|ataca|golpear|golpea|pegar|pega|matar|mata|romper|rompe NOUN; atacar|ataca|golpear|golpea|pegar|pega|matar|mata|romper|rompe NOUN con SECOND; atacar|ataca|golpear|golpea|pegar|pega|matar|mata|romper|rompe a NOUN con SECOND; luchar|lucha con|contra NOUN',
  'typed.throw':
    'lanzar|lanza|arrojar|arroja|tirar|tira NOUN; lanzar|lanza|arrojar|arroja|tirar|tira NOUN a|contra|en|por|sobre|hacia SECOND',
  'typed.tie':
    'atar|ata|amarrar|amarra|sujetar|sujeta NOUN; atar|ata|amarrar|amarra|sujetar|sujeta NOUN a|en|con SECOND',
  'typed.untie': 'desatar|desata|desamarrar|desamarra NOUN; desatar|desata|desamarrar|desamarra NOUN de SECOND',
  'typed.pour':
    'verter|vierte|vaciar|vacia|echar|echa|derramar|derrama NOUN; verter|vierte|vaciar|vacia|echar|echa|derramar|derrama NOUN en|sobre SECOND',
  'typed.fill': 'llenar|llena|rellenar|rellena NOUN; llenar|llena|rellenar|rellena NOUN con|de|en SECOND',
  'typed.burn':
    'quemar|quema|incendiar|incendia NOUN; quemar|quema|incendiar|incendia NOUN con SECOND; prender|prende fuego a NOUN',
  'typed.cut': 'cortar|corta NOUN; cortar|corta NOUN con SECOND',
  'typed.dig':
    'cavar|cava|excavar|excava; cavar|cava|excavar|excava en|con NOUN; cavar|cava|excavar|excava NOUN; cavar|cava|excavar|excava en NOUN con SECOND; cavar|cava|excavar|excava NOUN con SECOND',
  'typed.knock': 'llamar|llama; llamar|llama a|en NOUN',
  'typed.wake': 'despertar|despierta|despertarse|despiértate; despertar|despierta a NOUN; despertar|despierta NOUN',
  'typed.sing': 'cantar|canta; cantar|canta|cántale a|para NOUN',
  'typed.jump': 'saltar|salta; saltar|salta sobre|a|en|de|por NOUN; saltar|salta NOUN',
  'typed.swim': 'nadar|nada|bucear|bucea; nadar|nada|bucear|bucea en|hacia NOUN',
  'typed.sleep': 'dormir|duerme|dormirse|duérmete',
  'typed.yes': 'sí; decir|di que sí',
  'typed.no': 'no; decir|di que no',
  'typed.say': 'decir|di|gritar|grita|responder|responde; decir|di|gritar|grita|responder|responde TEXT',
};
