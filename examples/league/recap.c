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

static bool is_seated(const tally_match *in, int32_t seat) {
    tally_bowler bowler;
    return tally_match_bowler(in, seat, &bowler) == TALLY_OK;
}

// Prints everyone who had the seat, and returns the width of that.
static int print_names(const tally_match ended[GAMES], int32_t seat) {
    tally_bowler bowler, last = {.name = ""};
    int width = 0;
    for (int game = 0; game < GAMES; game++) {
        if (tally_match_bowler(&ended[game], seat, &bowler) != TALLY_OK) continue;
        if (strcmp(bowler.name, last.name) != 0)
            width += printf(width ? ", %s" : "%s", bowler.name);
        last = bowler;
    }
    return width;
}

static void print_seat(const tally_match ended[GAMES], int32_t seat) {
    const int width = print_names(ended, seat);
    if (width == 0) return;
    printf("%*s", 14 - width, "");

    int series = 0;
    for (uint32_t game = 1; game <= GAMES; game++) {
        const tally_match *copy = &ended[game - 1];
        if (!is_seated(copy, seat)) {
            printf("%7s", "");
            continue;
        }
        tally_totals totals;
        int32_t counts;
        // The match forgets a bowler who leaves, so only the copy has their game.
        must(is_seated(&match, seat) ? tally_match_recap(&match, seat, game, &totals)
                                     : tally_match_totals(copy, seat, &totals));
        must(tally_match_counts_for_average(copy, seat, &counts));
        printf("%6d%c", (int)totals.with_handicap, counts ? '*' : ' ');
        series += (int)totals.with_handicap;
    }
    printf("%6d\n", series);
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
