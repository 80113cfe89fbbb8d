// The words of the page "Play", in English and Danish. The library supplies those about the rules.

const TEXTS = {
  title: ["Play", "Spil"],
  goal: [
    "Get rid of your dominoes first. Tap cards that add up to one of them, tap that domino, and press Match.",
    "Kom først af med dine dominoer. Tryk på kort, der giver en af dem, tryk på den domino, og tryk på Match.",
  ],
  practiceGoal: [
    "Get rid of your dominoes first. Find cards that add up to one of them, and type the sum.",
    "Kom først af med dine dominoer. Find kort, der giver en af dem, og skriv regnestykket.",
  ],
  loading: ["Loading the game…", "Henter spillet…"],
  loadFailed: [
    "The game could not be loaded. Check your connection, and reload the page.",
    "Spillet kunne ikke hentes. Tjek din forbindelse, og genindlæs siden.",
  ],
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
  yourTurn: ["Your turn.", "Din tur."],
  goOn: ["You can match again.", "Du kan matche igen."],
  thinking: ["{0} is playing…", "{0} spiller…"],
  again: ["Play again", "Spil igen"],
  you: ["you", "dig"],
  team: ["team {0}", "hold {0}"],
  skips: ["misses a turn", "står over"],
  resigned: ["has resigned", "har givet op"],
  held: ["Cards in hand: {0}", "Kort på hånden: {0}"],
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
  chooseFirst: ["First tap the pieces for that move.", "Tryk først på brikkerne til det træk."],
  typeMove: [
    "Or type a move, such as 4-6 3+7 or trade all",
    "Eller skriv et træk, fx 4-6 3+7 eller byt alle",
  ],
  typeSum: [
    "Type a domino and your sum, such as 4-6 3+7",
    "Skriv en domino og dit regnestykke, fx 4-6 3+7",
  ],
  send: ["Play it", "Spil det"],
  hint: ["Hint", "Tip"],
  nudge: [
    "You can match {0}. Press Hint again to see how.",
    "Du kan matche {0}. Tryk på Tip igen for at se hvordan.",
  ],
  how: ["Type {0}, and press Play it.", "Skriv {0}, og tryk på Spil det."],
  nowType: [
    "To match {0}, type your sum in the box below.",
    "Skriv dit regnestykke i feltet nedenfor for at matche {0}.",
  ],
  best: [
    "The best moves, with your chance of winning:",
    "De bedste træk, med din chance for at vinde:",
  ],
  undo: ["Undo", "Fortryd"],
  practice: ["Practise sums", "Øv regning"],
  language: ["Language", "Sprog"],
  newGame: ["New game", "Nyt spil"],
  download: ["Download", "Hent"],
  open: ["Open", "Åbn"],
  log: ["What has happened", "Det er sket"],
  rules: ["The rules at this table", "Reglerne ved dette bord"],
  replace: ["Replace your unfinished game?", "Vil du erstatte dit uafsluttede spil?"],
  yes: ["Replace it", "Erstat det"],
  no: ["Keep it", "Behold det"],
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
  bot: ["Bots", "Robotter"],
  random: ["easy", "lette"],
  greedy: ["medium", "mellem"],
  planner: ["hard", "svære"],
  seed: ["Deal number (optional)", "Givningens nummer (valgfrit)"],
  copy: ["Copy the link", "Kopiér linket"],
  copied: ["Copied", "Kopieret"],
  link: ["This link gives everyone the same deal", "Dette link giver alle de samme kort"],
  variants: ["Variants", "Varianter"],
  own: ["Your own variant, from the editor", "Din egen variant, fra editoren"],
  anotherSeat: ["Add another seat", "Tilføj en plads"],
  remove: ["Remove", "Fjern"],
  true: ["yes", "ja"],
  false: ["no", "nej"],
  conflict: ["{0} cannot be used together.", "{0} kan ikke bruges sammen."],
  impossible: ["These choices do not make a game.", "Valgene giver ikke et spil."],
  deal: ["Deal", "Giv kort"],
  cancel: ["Cancel", "Annuller"],
};

export const LANGUAGES = { en: "English", da: "Dansk" };

/** The page's language, and whether matches are to be typed as sums. */
export const preferences = { language: "en", practice: false };

/**
 * Return a text in the page's language. A key that has none, such as "7", stands for itself.
 * @param {keyof typeof TEXTS | (string & {})} key
 * @param {(string | number)[]} values
 */
export function say(key, ...values) {
  const versions = /** @type {Record<string, string[]>} */ (TEXTS)[key];
  const text = versions?.[Object.keys(LANGUAGES).indexOf(preferences.language)] ?? key;
  return text.replace(/\{(\d)\}/g, (_, place) => String(values[place]));
}
