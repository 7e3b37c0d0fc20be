// An overhead display. It has a match of its own, which follows the lane's over a bad link.
#include "league.h"
#include <stdio.h>

// The lane's end of the link.
static uint32_t mark;
static uint8_t update[TALLY_MATCH_MAX_SAVE_LENGTH];
static size_t update_length;

// The overhead's end.
static tally_match shown;

// The link drops every seventh message.
static void send_update(void) {
    static unsigned sent;
    if (++sent % 7 == 0) return;
    if (tally_match_follow(&shown, update, update_length) == TALLY_OK) {
        check(same_match(&shown, &match), "an update brings the overhead level with the lane");
    } else {
        mark = 0; // The overhead has missed something, and asks for the whole match.
        update_overhead();
    }
}

void update_overhead(void) {
    size_t length;
    must(tally_match_update(&match, &mark, update, sizeof update, &length));
    if (length == 0) return;
    update_length = length;
    send_update();
}

// A lost update is noticed only at the next one, so repeat the last while play pauses. Twice is
// enough for this link.
void repeat_last_update(void) {
    send_update();
    send_update();
    check(same_match(&shown, &match), "the overhead has caught up with the lane");
}

void print_overhead(void) {
    for (uint32_t team = HOME; team < TEAMS; team++) {
        for (int32_t position = 0; position < TEAM_SEATS; position++) {
            const int32_t seat = (int32_t)team * TEAM_SEATS + position;
            tally_bowler bowler;
            tally_game game;
            char line[TALLY_GAME_MAX_FORMAT_SIZE];
            size_t length;
            if (tally_match_bowler(&shown, seat, &bowler) == TALLY_ERR_SEAT_EMPTY) continue;
            must(tally_match_game(&shown, seat, &game));
            must(tally_game_format(&game, line, sizeof line, &length));
            printf("    %-5s %s\n", bowler.name, line);
        }
        tally_totals totals;
        must(tally_match_team_display_totals(&shown, team, &totals));
        printf("    %-5s %d\n", team == HOME ? "Home" : "Away", (int)totals.scratch);
    }
}
