"""What the bundled variants say of themselves, listed here so that it gets into the catalogues."""

from kortdomino._common.language import say

TRANSLATABLE: dict[str, str] = {
    text: text
    for text in [
        say("Lets a jack block the next player, and a queen reverse the direction of play."),
        say("Lets the cards of a match be subtracted, multiplied or divided as well as added."),
        say("Makes twos wild as well."),
        say("Uses a double-nine set, less its 0-0."),
        say("Plays the round to its end. Everyone who has finished by then shares the win."),
        say("Gives one seat more or fewer cards and dominoes."),
        say("Changes simple settings, such as the hand size; the rest stay as they are."),
        say("Adds jokers to each deck, as wild cards."),
        say("Makes nothing wild: a king is a plain 13."),
        say("Shows everyone's cards, or one seat's, to the whole table."),
        say("Makes a team of each two seats that sit opposite each other. They win together."),
        say("Gives each winner the pips left on the other teams' dominoes."),
        say("Seats one player, who tries to finish in few turns."),
        say("Lets a king be played only alone or with exactly one other card."),
        say("Lets a player lay a card to take the top discard."),
        say("Makes exactly the ranks that you choose wild, and can limit them in a match."),
        say("Keeps only some ranks in the deck. By default it leaves the 32-card pack."),
        say("Uses only the cards from ace to ten, and no domino above 10, for small children."),
        say("Puts everyone on one team, which must clear all its dominoes in a few rounds."),
        say("Gives a blocked or timed-out game to the team with the fewest pips left."),
        say("lay a jack; the next player misses a turn"),
        say("lay a queen; play changes direction"),
        say("lay a card, and take the top discard"),
    ]
}
