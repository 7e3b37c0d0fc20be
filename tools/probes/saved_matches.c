// `write FILE` plays seeded matches, and saves each after every event that it accepts.
// `read FILE` loads each of those, and prints a transcript of its answers.
//
// It avoids no event, so the file also has the states that only the release can reach.
#include "changed_events.h"
#include "match_answers.h"

static void write_a_match(FILE *file, uint32_t lanes, int32_t bowlers) {
    tally_match match;
    start_match(&match, lanes, bowlers);
    for (int step = 0; step < 1500; step++) {
        const tally_event event = any_event(&match, bowlers);
        if (tally_match_apply(&match, &event, NULL) != TALLY_OK) continue;
        const saved_match save = save_match(&match);
        MUST(fwrite(&bowlers, sizeof bowlers, 1, file) == 1);
        MUST(fwrite(&save.length, sizeof save.length, 1, file) == 1);
        MUST(fwrite(save.bytes, save.length, 1, file) == 1);
    }
}

static void write_matches(FILE *file) {
    static const int32_t line_ups[] = {1, 2, 3, 6, TALLY_MATCH_SEATS};
    for (size_t i = 0; i < LENGTH(line_ups); i++)
        for (uint32_t lanes = 1; lanes <= 2; lanes++) write_a_match(file, lanes, line_ups[i]);
}

static void read_matches(FILE *file) {
    int32_t bowlers;
    for (int number = 1; fread(&bowlers, sizeof bowlers, 1, file) == 1; number++) {
        saved_match save;
        tally_match match;
        MUST(fread(&save.length, sizeof save.length, 1, file) == 1);
        MUST(fread(save.bytes, save.length, 1, file) == 1);
        printf("\nmatch %d", number);
        print_bytes(save.bytes, save.length);
        MUST(tally_match_load(&match, save.bytes, save.length) == TALLY_OK);

        const int32_t seat = any_seat(bowlers);
        describe_lanes(&match);
        describe_seat(&match, seat);
        describe_teams(&match);
        describe_recap(&match, seat, any_game(&match));
        // 1.1 may count a game with no ball in the series, and its bytes say so.
        if (SINCE_1_2 || has_a_ball(&match)) {
            describe_recap(&match, seat, TALLY_MATCH_SERIES);
            describe_save(&match);
        }
    }
}

int main(int argc, char **argv) {
    MUST(argc == 3);
    const int writes = strcmp(argv[1], "write") == 0;
    FILE *file = fopen(argv[2], writes ? "wb" : "rb");
    MUST(file != NULL);
    writes ? write_matches(file) : read_matches(file);
    MUST(fclose(file) == 0);
    return puts("") == EOF;
}
