// Calls tally_game_roll from every kind of point in a game, for budgets.py to trace.
//
// A roll reads only the rule set, the bonuses owed, the frame, and the balls in it. So the probe
// plays through a first frame, a third and a tenth, with each kind of bonus owed.
#include <tallykit.h>

static void roll_every_way(const tally_game *game, uint32_t frame) {
    // A refusal, a miss, an open ball, each no-tap strike and a cleared rack.
    static const int32_t rolls[] = {-1, 0, 3, 7, 8, 9, 10, 11};
    tally_next_ball next;
    tally_game_next_ball(game, &next);
    for (size_t i = 0; i < sizeof rolls / sizeof *rolls; i++) {
        tally_game after = *game;
        if (next.frame > frame) return;
        if (tally_game_roll(&after, rolls[i]) == TALLY_OK) roll_every_way(&after, frame);
    }
}

int main(void) {
    static const char *const lines[] = {"XX", "X5/", "5/X", "XXXXXXXXX", "XXXXXXXX5/"};
    for (uint32_t rules = 0;; rules++) {
        tally_game game;
        if (tally_game_init(&game, rules) != TALLY_OK) return 0;
        roll_every_way(&game, 1);
        for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
            size_t length = 0;
            while (lines[i][length]) length++;
            if (tally_game_parse(&game, rules, lines[i], length, NULL) != TALLY_OK) return 1;
            roll_every_way(&game, length < 9 ? 3 : 10);
        }
    }
}
