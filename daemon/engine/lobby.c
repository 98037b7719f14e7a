/* Keeps the seats in step with the dongles, and turns them into a match's lineup. */
#include "engine/internal.h"

void lobby_players_changed(struct engine *engine)
{
    engine->state_changed = true;
    /* A session names its players once, at its start. */
    if (engine->session == SESSION_PRACTICE)
        session_end(engine, NULL);
}

void lobby_greet(struct engine *engine, uint64_t dongle_id, const json_t *name)
{
    struct lineup *lobby = &engine->lobby;
    if (lobby->count == GAME_MAX_PLAYERS || lineup_of_dongle(lobby, dongle_id))
        return;
    struct player *player = &lobby->players[lobby->count++];
    *player = (struct player){.kind = PLAYER_DONGLE, .dongle_id = dongle_id};
    lineup_name(player, name);
    lobby_players_changed(engine);
}

void lobby_unseat_absent(struct engine *engine)
{
    for (int i = engine->lobby.count - 1; i >= 0; i--) {
        const struct player *player = &engine->lobby.players[i];
        if (player->kind != PLAYER_DONGLE || dongle_slot(engine, player->dongle_id) >= 0)
            continue;
        if (match_is_on(engine) && lineup_of_dongle(&engine->match.lineup, player->dongle_id))
            continue; /* their place is kept */
        lineup_unseat(&engine->lobby, i);
        lobby_players_changed(engine);
    }
}

const char *lobby_request_start(struct engine *engine, const json_t *screen)
{
    struct lineup lineup = engine->lobby;
    /* Seated for this match only, so that a dongle plugged in later is player one. */
    bool nobody = lineup_of_kind(&lineup, PLAYER_CPU) == (1U << lineup.count) - 1;
    if (screen && nobody) {
        json_t *player = json_pack("{s:s, s:O}", "kind", "screen", "screen", screen);
        const char *refusal = lineup_seat(&lineup, player);
        json_decref(player);
        if (refusal)
            return refusal;
        struct player person = lineup.players[lineup.count - 1];
        lineup.players[lineup.count - 1] = lineup.players[0];
        lineup.players[0] = person;
    }
    lineup_fit_to_sport(&lineup);
    engine->starting = lineup;
    engine->start_wanted = true;
    engine->start_with_first_dongle = false;
    return NULL;
}
