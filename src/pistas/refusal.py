"""Every way in which the server says no. The codes are stable, and the client words each in both languages."""

REASONS: dict[str, tuple[int, str]] = {
    # The request itself
    "bad_json": (400, "The body is not valid JSON."),
    "bad_request": (400, "The request is not in the expected form."),
    "bad_options": (400, "These options cannot be used."),
    "no_token": (401, "This needs a player's token, in the Authorization header."),
    "bad_token": (401, "This token holds no seat at this table."),
    "bad_key": (401, "This browser's key is malformed, or its session has ended."),
    "bad_origin": (403, "This socket was opened from another site."),
    "not_found": (404, "There is nothing at this address."),
    "bad_method": (405, "This address does not take that method."),
    "too_large": (413, "The body is too large."),
    "too_fast": (429, "Too many requests; wait a moment."),
    "server_full": (503, "The server has no room for another connection."),
    "unavailable": (503, "The database cannot be reached; nothing was lost. Try again."),
    # Finding a table and a seat
    "no_such_table": (404, "No table has this code."),
    "no_such_player": (404, "Nobody at this table has that id."),
    "no_such_deck": (404, "No deck has this id."),
    "table_unreadable": (409, "This table's record is damaged, or was written by a newer release."),
    "table_full": (409, "This table has no free seat."),
    "table_spent": (409, "This table's record is full; open another."),
    "too_many_tables": (429, "You have too many public tables waiting for players."),
    "table_locked": (403, "The host has locked this table."),
    "banned": (403, "You may not join."),
    "claim_pending": (403, "The host has not handed over this seat yet."),
    "too_many_claims": (409, "Several requests for seats are already waiting for the host."),
    "needs_create_key": (403, "This server asks for a key to create tables and decks."),
    "public_play_off": (403, "This server has no public tables."),
    "joins_only": (403, "This link is only for joining a table that the host has opened."),
    "name_blank": (422, "A name needs at least one visible character."),
    "name_too_long": (422, "That name is too long."),
    "name_taken": (409, "Someone already has that name."),
    "name_rude": (422, "That name cannot be used in public."),
    # Profiles and records
    "no_key": (401, "This needs a browser's key, in the Pistas-Key header."),
    "profiles_off": (403, "This server has no profiles."),
    "not_signed_in": (401, "This needs the key of a session."),
    "bad_sign_in": (401, "That name and password do not match."),
    "bad_recovery_code": (401, "That name and recovery code do not match."),
    "wrong_password": (403, "That is not this profile's password."),
    "password_short": (422, "A password needs at least 8 characters."),
    "banned_in_public": (403, "You have been banned from this server's public tables."),
    "no_such_game": (404, "No finished game has this id."),
    # Decks and the daily card
    "bad_deck": (422, "This deck cannot be used."),
    "needs_deck_key": (403, "Changing a deck needs its key, in the header Pistas-Deck-Key."),
    "deck_changed": (409, "The deck has been saved since the version that you edited."),
    "decks_full": (409, "There is no room to save more decks."),
    "day_over": (409, "That day's card is not open."),
    "no_such_run": (404, "No endless run has this id."),
    # Starting
    "too_few": (409, "There are too few players."),
    "too_many": (409, "There are too many players for one table; split the room."),
    "empty_team": (409, "Each team needs a player."),
    "deck_empty": (409, "The chosen categories hold no card."),
    "deck_has_no_clues": (409, "This game needs cards with clues, or spoken play; this deck has none."),
    "bots_cannot_speak": (409, "Bots cannot join in spoken play."),
    # Moves
    "too_late": (409, "The game has moved on since that prompt."),
    "not_now": (409, "That move is not yours to make now."),
    "host_only": (403, "Only the host can do that."),
    "not_your_seat": (403, "That seat is not on your device."),
    "not_seated": (403, "You are no longer at this table."),
    "paused": (409, "The game is paused."),
    "already_guessed": (409, "You have spent your guess for this round."),
    "must_guess": (409, "There are no more clues to wait for."),
    "no_more_clues": (409, "All the clues are showing."),
    "captain_only": (409, "Only the captain answers for the team; send a suggestion."),
    "between_rounds_only": (409, "Seats and teams change between rounds only."),
    "vote_open": (409, "Another vote is under way."),
    "already_voted_on": (409, "That has been put to a vote already."),
    "chat_off": (409, "The host has turned chat off."),
    "text_empty": (422, "There is nothing in that text."),
    "clue_empty": (422, "A clue cannot be empty."),
    "clue_repeated": (422, "That clue has been given already."),
    "clue_vague": (422, "That clue is too vague to tell anything."),
    "clue_negative": (422, "A clue cannot just say what the secret is not."),
    "clue_rude": (422, "That word cannot be used in public."),
    "clue_spells_secret": (422, "That clue spells out the secret."),
}


class Refusal(Exception):
    """A request that changes nothing, and why. `about` is the word or the limit that a client should name."""

    def __init__(
        self, code: str, detail: str = "", *, about: str | None = None, retry_after: int | None = None
    ) -> None:
        self.code, self.about = code, about
        self.status, reason = REASONS[code]
        self.message = f"{reason} {detail}".rstrip()
        self.retry_after = retry_after
        super().__init__(self.message)
