"""Every route of the tournaments, by who may call it. The value is the JSON body."""

# In this order each gets the organiser past the check of who is asking.
FOR_ORGANISER = {
    "list_seat_links": None,
    "change_tournament": {"name": "Моё"},
    "enter_players": {"players": ["Чужой"]},
    "change_player": {"attendance": "withdrawn"},
    "remove_player": None,
    "pair_round": {"number": 1},
    "set_board_result": {"result": "black"},
    "set_board_moves": {"text": "c3-d4"},
    "unpair_round": None,
    "delete_tournament": None,
}
WITH_THE_LINK = ("get_tournament", "export_tournament")
WITH_A_KEY = ("get_tournament_seat", "take_tournament_seat")
OWN = ("create_tournament", "list_tournaments")

TOURNAMENT_OPERATIONS = [*FOR_ORGANISER, *WITH_THE_LINK, *WITH_A_KEY, *OWN]
