// The words of the page "Play", in English and Danish. The library supplies those about the rules.

import { keep, recall } from "./storage.js";

const TEXTS = {
  title: ["Play", "Spil"],
  welcome: [
    "In Kortdomino, you match your dominoes with playing cards.",
    "I Kortdomino matcher du dine dominoer med spillekort.",
  ],
  race: ["Get rid of your dominoes first.", "Kom først af med dine dominoer."],
  finish: ["Get rid of your dominoes.", "Kom af med dine dominoer."],
  together: [
    "Work together to get rid of everyone's dominoes.",
    "Hjælp hinanden med at komme af med alles dominoer.",
  ],
  teamRace: [
    "Be the first team to get rid of all its dominoes.",
    "Bliv det første hold, der kommer af med alle sine dominoer.",
  ],
  eitherRace: [
    "Your team wins if one of you is first to get rid of their dominoes.",
    "Dit hold vinder, hvis en af jer først kommer af med sine dominoer.",
  ],
  howToAdd: [
    "Tap a domino, tap {0} that add up to its dots, and press Match.",
    "Tryk på en domino, på {0}, der tilsammen giver dens øjne, og på Match.",
  ],
  howToMake: [
    "Tap a domino, tap {0} that make its number, and press Match.",
    "Tryk på en domino, på {0}, der giver dens tal, og på Match.",
  ],
  howToPractise: [
    "Tap a domino, press Match, and make its sum with {0}.",
    "Tryk på en domino, tryk på Match, og lav regnestykket med {0}.",
  ],
  anyCards: ["cards", "kort"],
  twoOrMore: ["two or more cards", "mindst to kort"],
  whatToTap: ["Tap a domino and cards, then Match.", "Tryk på en domino, kort og så Match."],
  mustTrade: ["No match. Tap cards, then Trade.", "Intet match. Tryk på kort og så Byt."],
  mustPass: ["You have no move, so press Pass.", "Du har intet træk, så tryk på Pas."],
  tapCards: [
    "Now tap the cards that make that domino.",
    "Tryk nu på de kort, der giver den domino.",
  ],
  tapDomino: ["Tap the domino that you want to match.", "Tryk på den domino, du vil matche."],
  tapToTrade: [
    "To trade, tap either some cards or one domino.",
    "Tryk enten på nogle kort eller på én domino for at bytte.",
  ],
  onlyOwnDomino: [
    "That is your partner's domino. You can match it, but nothing else.",
    "Det er din makkers domino. Du kan matche den, men ikke andet.",
  ],
  tapFor: ["First tap {0}, and nothing else ({1}).", "Tryk først på {0} og ikke andet ({1})."],
  oneCard: ["{0} card", "{0} kort"],
  cards: ["{0} cards", "{0} kort"],
  oneDomino: ["one of your dominoes", "en af dine dominoer"],
  and: [" and ", " og "],
  nothing: ["the pieces that are raised", "de løftede brikker"],
  noGame: ["The game is not ready yet.", "Spillet er ikke klar endnu."],
  tapOnce: ["Wait a moment, and then tap once.", "Vent et øjeblik, og tryk så én gang."],
  notYourTurn: ["It is not your turn.", "Det er ikke din tur."],
  tradeDomino: ["Trade {0} away for another domino?", "Vil du bytte {0} væk for en anden domino?"],
  tradeIt: ["Trade it", "Ja, byt"],
  yourSum: ["Your sum", "Dit regnestykke"],
  tapSum: ["Tap the cards that make this domino.", "Tryk på de kort, der giver denne domino."],
  tapResult: [
    "Tap the number that your cards make, then Check.",
    "Tryk på det tal, dine kort giver, og så på Tjek.",
  ],
  tapSign: ["Tap a sign in your sum to change it.", "Tryk på et tegn i stykket for at skifte det."],
  changeSign: ["Change the sign {0}", "Skift tegnet {0}"],
  correct: ["✓ Correct: {0}", "✓ Rigtigt: {0}"],
  undone: ["Taken back: {0}", "Fortrudt: {0}"],
  countsAs: ["counts as {0}", "tæller som {0}"],
  check: ["Check", "Tjek"],
  erase: ["Erase", "Slet"],
  loadFailed: [
    "The game could not be loaded. Check your connection, and reload the page.",
    "Spillet kunne ikke hentes. Tjek din forbindelse, og genindlæs siden.",
  ],
  startFailed: [
    "The game could not start. The browser may be too old or short of memory, or this site may forbid WebAssembly.",
    "Spillet kunne ikke starte. Browseren kan være for gammel eller mangle hukommelse, eller siden her tillader ikke WebAssembly.",
  ],
  yourTurn: ["Your turn", "Din tur"],
  theirTurn: ["{0} to move", "{0} har turen"],
  goOn: ["Match again", "Match igen"],
  youWin: ["You win!", "Du vinder!"],
  youAllWin: ["You all win!", "I vinder alle!"],
  yourTeamWins: ["Your team wins!", "Dit hold vinder!"],
  wins: ["{0} wins", "{0} vinder"],
  shareTheWin: ["{0} win", "{0} vinder"],
  nobodyWins: ["Nobody wins", "Ingen vinder"],
  tally: ["Wins: {0}", "Sejre: {0}"],
  yourPartner: ["your partner", "din makker"],
  partnerOf: ["partner of {0}", "makker med {0}"],
  rivals: ["The other players", "De andre spillere"],
  story: ["The latest turns", "De seneste ture"],
  manual: ["The manual", "Manualen"],
  over: ["Game over", "Spillet er slut"],
  round: ["Round {0} of {1}", "Runde {0} af {1}"],
  ready: ["I am {0}. Show my cards", "Jeg er {0}. Vis mine kort"],
  held: ["{0} in hand", "{0} på hånden"],
  latest: ["The latest message", "Seneste besked"],
  typeMove: [
    "Type a move, such as 4-6 3+7 or trade all",
    "Skriv et træk, fx 4-6 3+7 eller byt alle",
  ],
  playIt: ["Play it", "Spil det"],
  hintAgain: ["Press Hint again to see how.", "Tryk på Tip igen for at se hvordan."],
  menu: ["Menu", "Menu"],
  close: ["Close", "Luk"],
  licences: ["Licences", "Licenser"],
  sheet: ["The rules", "Reglerne"],
  replaceIt: ["Replace it", "Ja, erstat"],
  keepIt: ["Keep it", "Nej, behold"],
  badPlayers: [
    "The number of players must be a whole number.",
    "Antallet af spillere skal være et helt tal.",
  ],
  badSeed: ["A deal number must have only digits.", "Givningens nummer må kun bestå af cifre."],
  badHeadStart: [
    "That head start leaves too few dominoes. Choose a smaller one.",
    "Det forspring efterlader for få dominoer. Vælg et mindre.",
  ],
  badDominoes: [
    "These rules cannot give everyone that number of dominoes.",
    "Med disse regler kan alle ikke få det antal dominoer.",
  ],
  badBot: ["There is no such bot.", "Den robot findes ikke."],
  nameOf: ["Name of player {0}", "Navn på spiller {0}"],
  kindOf: ["Who is player {0}", "Hvem er spiller {0}"],
  headStartOf: ["Head start for player {0}", "Forspring til spiller {0}"],
  noHeadStart: ["no head start", "intet forspring"],
  oneFewer: ["head start: 1 domino fewer", "forspring: 1 domino mindre"],
  fewer: ["head start: {0} dominoes fewer", "forspring: {0} dominoer mindre"],
  dominoesEach: ["Dominoes each", "Dominoer til hver"],
  person: ["person", "menneske"],
  random: ["easy bot", "let robot"],
  greedy: ["medium bot", "middel robot"],
  planner: ["hard bot", "svær robot"],
  everyone: ["everyone", "alle"],
  impossible: ["No game: {0}.", "Intet spil: {0}."],
  loading: ["Loading the game…", "Henter spillet…"],
  busy: ["This is taking a long time.", "Det tager lang tid."],
  stop: ["Stop", "Stop"],
  stopped: ["Stopped. Your game is as it was.", "Stoppet. Dit spil er uændret."],
  retry: ["Try again", "Prøv igen"],
  failed: ["That did not work.", "Det lykkedes ikke."],
  notKept: [
    "This browser cannot keep the game, so download it before you leave.",
    "Browseren kan ikke gemme spillet, så hent det, før du går.",
  ],
  refusal: ["No: {0}.", "Nej: {0}."],
  thinking: ["{0} is playing…", "{0} spiller…"],
  again: ["Play again", "Spil igen"],
  hand: ["Your hand", "Din hånd"],
  foundation: ["Foundation", "Fundament"],
  discards: ["Discards", "Kassebunke"],
  boneyard: ["Boneyard", "Dominobunke"],
  reversed: ["Play is reversed.", "Retningen er vendt."],
  domino: ["domino {0}", "domino {0}"],
  matched: ["matched", "matchet"],
  needs: ["needs {0}", "kræver {0}"],
  card: ["{0} of {1}", "{1} {0}"],
  wild: ["wild", "vild"],
  A: ["ace", "es"],
  J: ["jack", "bonde"],
  Q: ["queen", "dronning"],
  K: ["king", "konge"],
  C: ["clubs", "klør"],
  D: ["diamonds", "ruder"],
  H: ["hearts", "hjerter"],
  S: ["spades", "spar"],
  match: ["Match", "Match"],
  trade: ["Trade", "Byt"],
  pass: ["Pass", "Pas"],
  to: ["{0} to {1}", "{0} til {1}"],
  hint: ["Hint", "Tip"],
  undo: ["Undo", "Fortryd"],
  practice: ["Practise sums", "Øv regning"],
  language: ["Language", "Sprog"],
  newGame: ["New game", "Nyt spil"],
  download: ["Download", "Hent"],
  open: ["Open", "Åbn"],
  log: ["What has happened", "Det er sket"],
  replace: ["Replace your unfinished game?", "Vil du erstatte dit uafsluttede spil?"],
  notOpened: [
    "That file was not opened, and your game is as it was.",
    "Filen blev ikke åbnet, og dit spil er uændret.",
  ],
  notContinued: [
    "Your last game cannot be opened. You can download it, or start a new one.",
    "Dit seneste spil kan ikke åbnes. Du kan hente det eller starte et nyt.",
  ],
  badLink: ["This link does not describe a game.", "Linket beskriver ikke et spil."],
  damaged: [
    "It is damaged, or it is not a saved game.",
    "Den er beskadiget, eller den er ikke et gemt spil.",
  ],
  "wrong-kind": [
    "It is a series, and this page plays single games.",
    "Den er en serie, og siden her spiller kun enkelte spil.",
  ],
  "unknown-variant": [
    "It uses a variant that this page does not have.",
    "Den bruger en variant, som siden her ikke har.",
  ],
  "newer-format": ["A later release saved it.", "Den er gemt af en nyere udgave."],
  players: ["Players", "Spillere"],
  usual: ["as usual", "som normalt"],
  seed: ["Deal number (optional)", "Givningens nummer (valgfrit)"],
  copy: ["Copy the link", "Kopiér linket"],
  copied: ["Copied", "Kopieret"],
  link: ["This link gives everyone the same game", "Dette link giver alle det samme spil"],
  variants: ["Variants", "Varianter"],
  own: ["Your own variant, from the editor", "Din egen variant, fra editoren"],
  anotherSeat: ["Add another seat", "Tilføj en plads"],
  remove: ["Remove", "Fjern"],
  true: ["yes", "ja"],
  false: ["no", "nej"],
  deal: ["Deal", "Giv kort"],
  cancel: ["Cancel", "Annuller"],
};

export const LANGUAGES = { en: "English", da: "Dansk" };

/** The page's language, and whether the player must work out each sum. */
export const preferences = { language: "en", practice: false };

export function recallPreferences() {
  const stored = recall("preferences");
  const wanted = stored?.language ?? navigator.language.split("-")[0];
  preferences.language = Object.hasOwn(LANGUAGES, wanted) ? wanted : "en";
  preferences.practice = stored?.practice === true;
}

/** @param {Partial<typeof preferences>} changes */
export function setPreferences(changes) {
  if (Object.keys(changes).length > 0) keep("preferences", Object.assign(preferences, changes));
}

/**
 * Return a text in the page's language. A key that has none, such as "7", stands for itself.
 * @param {keyof typeof TEXTS | (string & {})} key
 * @param {(string | number)[]} values
 */
export function say(key, ...values) {
  return textIn(preferences.language, key).replace(/\{(\d)\}/g, (_, n) => String(values[n]));
}

/**
 * @param {string} language
 * @param {string} key
 */
export function textIn(language, key) {
  const versions = /** @type {Record<string, string[]>} */ (TEXTS)[key];
  return versions?.[Object.keys(LANGUAGES).indexOf(language)] ?? key;
}
