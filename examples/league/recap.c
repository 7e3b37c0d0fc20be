// The recap sheet. Totals come from the match, and who bowled what from its copy of each game.
#include "league.h"
#include <stdio.h>
#include <string.h>

static const uint32_t columns[GAMES + 1] = {1, 2, 3, TALLY_MATCH_SERIES};

static int team_total(uint32_t team, uint32_t game) {
    tally_totals totals;
    must(tally_match_team_recap(&match, team, game, &totals));
    return (int)totals.with_handicap;
}

// This league gives two points for a game and one for the series, and shares them in a tie.
static double points_won(uint32_t team, uint32_t game) {
    const double at_stake = game == TALLY_MATCH_SERIES ? 1 : 2;
    const int lead = team_total(team, game) - team_total(team == HOME ? AWAY : HOME, game);
    return lead > 0 ? at_stake : lead == 0 ? at_stake / 2 : 0;
}

static void print_seat(const tally_match ended[GAMES], int32_t seat) {
    tally_bowler first, last;
    if (tally_match_bowler(&match, seat, &last) == TALLY_ERR_SEAT_EMPTY) return;
    must(tally_match_bowler(&ended[0], seat, &first));
    int width = printf("%s", first.name);
    if (strcmp(first.name, last.name) != 0) width += printf(", %s", last.name);
    printf("%*s", 14 - width, "");

    tally_totals totals;
    for (uint32_t game = 1; game <= GAMES; game++) {
        int32_t counts;
        must(tally_match_recap(&match, seat, game, &totals));
        must(tally_match_counts_for_average(&ended[game - 1], seat, &counts));
        printf("%6d%c", (int)totals.with_handicap, counts ? '*' : ' ');
    }
    must(tally_match_recap(&match, seat, TALLY_MATCH_SERIES, &totals));
    printf("%6d\n", (int)totals.with_handicap);
}

void print_recap(const tally_match ended[GAMES]) {
    printf("\n%-13s%7d%7d%7d%7s\n", "With handicap", 1, 2, 3, "Series");
    for (uint32_t team = HOME; team < TEAMS; team++) {
        for (int32_t position = 0; position < TEAM_SEATS; position++)
            print_seat(ended, (int32_t)team * TEAM_SEATS + position);
        printf("%-13s", team == HOME ? "Home" : "Away");
        for (int i = 0; i <= GAMES; i++) printf("%7d", team_total(team, columns[i]));
        printf("\n%-13s", "Points won");
        for (int i = 0; i <= GAMES; i++) printf("%7g", points_won(team, columns[i]));
        printf("\n\n");
    }
    puts("* Counts for the bowler's average.");
}
