// Makes seeded random calls on games and lanes, and prints a transcript of them.
//
// Saved bytes are printed, loaded and played on. So where two transcripts agree, today's library
// has loaded the very bytes that the release saves.
#include "random_input.h"
#include "transcript.h"

typedef struct {
    uint8_t bytes[TALLY_LANE_MAX_SAVE_LENGTH];
    size_t length;
} saved;

// Now and then, flips a bit or cuts the end off.
static void wear(saved *save) {
    const int32_t at = below((int32_t)save->length);
    if (one_in(8)) save->bytes[at] ^= (uint8_t)(1 << below(8));
    if (one_in(8)) save->length = (size_t)at;
}

// Mostly all of a buffer.
static size_t room(size_t size) { return one_in(16) ? (size_t)below((int32_t)size) : size; }

static void describe_game(const tally_game *game) {
    int32_t points;
    uint32_t rules, action;
    tally_scoresheet sheet;
    tally_next_ball next;
    tally_statistics statistics;
    ASK(points, tally_game_score(game, &points));
    ASK(points, tally_game_total(game, &points));
    ASK(points, tally_game_max_score(game, &points));
    ASK(rules, tally_game_rules(game, &rules));
    ASK(sheet, tally_game_scoresheet(game, &sheet));
    ASK(next, tally_game_next_ball(game, &next));
    ASK(action, tally_game_pinsetter(game, &action));
    ASK(statistics, tally_game_statistics(game, &statistics));

    char line[TALLY_GAME_MAX_FORMAT_SIZE] = "";
    tally_ball balls[TALLY_GAME_MAX_BALLS] = {{0}};
    size_t length, count = 0;
    ASK(length, tally_game_format(game, line, room(sizeof line), &length));
    printf(" \"%s\"", line);
    CALL(tally_game_balls(game, balls, room(LENGTH(balls)), &count));
    print_bytes(balls, count * sizeof *balls);

#if SINCE_1_1
    tally_frame_ball shown[TALLY_FRAME_MAX_BALLS];
    const uint32_t frame = any_frame(&next);
    ASK(points, tally_game_penalty(game, &points));
    ASK(shown, tally_game_frame_balls(game, frame, shown, LENGTH(shown), &count));
    GIVEN(frame), GIVEN(count);
#endif
}

static saved save_game(const tally_game *game) {
    saved save = {{0}, 0};
    CALL(tally_game_save(game, save.bytes, TALLY_GAME_MAX_SAVE_LENGTH, &save.length));
    print_bytes(save.bytes, save.length);
    return save;
}

static void change_game(tally_game *game) {
    uint32_t rules;
    tally_next_ball next;
    tally_error error;
    tally_game_rules(game, &rules);
    tally_game_next_ball(game, &next);
    const int32_t pins = any_count(&next);
    const uint32_t mask = any_mask(&next), frame = any_frame(&next);
    const tally_ball ball = any_ball(&next);

    const int32_t choice = below(100);
    if (choice < 15) {
        CALL(tally_game_roll(game, pins)), GIVEN(pins);
    } else if (choice < 30) {
        CALL(tally_game_roll_standing(game, mask)), GIVEN(mask);
    } else if (choice < 34) {
        CALL(tally_game_foul(game));
    } else if (choice < 60) {
        CALL(tally_game_bowl(game, ball)), GIVEN(ball.kind), GIVEN(ball.value);
    } else if (choice < 68) {
        CALL(tally_game_undo(game));
    } else if (choice < 80) {
        const frame_balls with = any_balls(rules);
        ASK(error, tally_game_correct(game, frame, with.balls, with.count, &error)), GIVEN(frame);
        print_bytes(with.balls, with.count * sizeof *with.balls);
    } else if (choice < 90) {
        const char *marks = any_line(rules, below(6));
        ASK(error, tally_game_correct_marks(game, frame, marks, strlen(marks), &error));
        GIVEN(frame), print_bytes(marks, strlen(marks));
    } else if (choice < 94) {
        rules = any_rules();
        const char *line = any_line(rules, below(80));
        ASK(error, tally_game_parse(game, rules, line, strlen(line), &error));
        GIVEN(rules), print_bytes(line, strlen(line));
    } else {
        saved save = save_game(game);
        wear(&save);
        CALL(tally_game_init(game, any_rules()));
        CALL(tally_game_load(game, save.bytes, save.length));
    }
}

static void describe_lane(const tally_lane *lane) {
    int32_t seat;
    uint32_t action;
    tally_totals totals;
    tally_game game;
    ASK(seat, tally_lane_turn(lane, &seat));
    ASK(action, tally_lane_pinsetter(lane, &action));
    ASK(totals, tally_lane_team_totals(lane, &totals));

    seat = number(TALLY_LANE_SEATS);
    ASK(totals, tally_lane_totals(lane, seat, &totals)), GIVEN(seat);
    CALL(tally_lane_game(lane, seat, &game));
    if (one_in(8) && tally_lane_game(lane, seat, &game) == TALLY_OK) describe_game(&game);
}

static saved save_lane(const tally_lane *lane) {
    saved save = {{0}, 0};
    CALL(tally_lane_save(lane, save.bytes, sizeof save.bytes, &save.length));
    print_bytes(save.bytes, save.length);
    return save;
}

// Whether a correction reopened the frame and its bowler came back to it, by format 1's turns.
static int has_two_turns(const saved *lane, int32_t seat, uint32_t frame) {
    const uint8_t count = lane->bytes[3], *turns = lane->bytes + 4;
    uint32_t frames_begun = 0;
    for (const uint8_t *turn = turns; turn < turns + count; turn++) {
        if (*turn % 16 != seat) continue;
        const int resumes = *turn / 16 > 0;
        frames_begun += !resumes;
        if (resumes && frames_begun == frame) return 1;
    }
    return 0;
}

// The game in `seat`, or a new one if there is none.
static tally_game game_in(const tally_lane *lane, int32_t seat) {
    tally_game game;
    tally_game_init(&game, TALLY_RULES_TEN_PIN);
    tally_lane_game(lane, seat, &game);
    return game;
}

static void bowl_on_lane(tally_lane *lane) {
    int32_t seat;
    tally_next_ball next;
    tally_lane_turn(lane, &seat);
    const tally_game game = game_in(lane, seat);
    tally_game_next_ball(&game, &next);
    const int32_t pins = any_count(&next);
    const uint32_t mask = any_mask(&next);
    const tally_ball ball = any_ball(&next);

    const int32_t choice = below(100);
    if (choice < 25) {
        CALL(tally_lane_roll(lane, pins)), GIVEN(pins);
    } else if (choice < 50) {
        CALL(tally_lane_roll_standing(lane, mask)), GIVEN(mask);
    } else if (choice < 55) {
        CALL(tally_lane_foul(lane));
    } else {
        CALL(tally_lane_bowl(lane, ball)), GIVEN(ball.kind), GIVEN(ball.value);
    }
}

static void correct_on_lane(tally_lane *lane, const saved *save, int32_t seat) {
    const tally_game game = game_in(lane, seat);
    uint32_t rules;
    tally_next_ball next;
    tally_error error;
    tally_game_rules(&game, &rules);
    tally_game_next_ball(&game, &next);
    const uint32_t frame = any_frame(&next);

    // When 1.0 corrects such a frame it forgets the second turn, so that undo takes another
    // bowler's ball, or the turn passes in mid-frame. Later releases differ on purpose.
    if (!SINCE_1_1 && has_two_turns(save, seat, frame)) return;

    if (one_in(2)) {
        const frame_balls with = any_balls(rules);
        ASK(error, tally_lane_correct(lane, seat, frame, with.balls, with.count, &error));
        print_bytes(with.balls, with.count * sizeof *with.balls);
    } else {
        const char *marks = any_line(rules, below(6));
        ASK(error, tally_lane_correct_marks(lane, seat, frame, marks, strlen(marks), &error));
        print_bytes(marks, strlen(marks));
    }
    GIVEN(seat), GIVEN(frame);
}

// Makes one change, in or around the first `seats` seats.
static void change_lane(tally_lane *lane, int32_t seats) {
    saved save = save_lane(lane);
    const int32_t seat = number(seats), handicap = number(65536);
    const uint32_t rules = any_rules();

    const int32_t choice = below(200);
    if (choice < 115) {
        bowl_on_lane(lane);
    } else if (choice < 160) {
        correct_on_lane(lane, &save, seat);
    } else if (choice < 180) {
        CALL(tally_lane_undo(lane));
    } else if (choice < 190) {
        CALL(tally_lane_join(lane, seat, rules, handicap)), GIVEN(seat), GIVEN(rules);
    } else if (choice < 191) {
        CALL(tally_lane_leave(lane, seat)), GIVEN(seat);
    } else if (choice < 194) {
        CALL(tally_lane_set_handicap(lane, seat, handicap)), GIVEN(seat), GIVEN(handicap);
    } else {
        tally_lane loaded;
        CALL(tally_lane_init(&loaded));
        CALL(tally_lane_load(&loaded, save.bytes, save.length));
        *lane = loaded;
        wear(&save);
        CALL(tally_lane_load(lane, save.bytes, save.length));
    }
}

static void play_a_game(void) {
    tally_game game;
    CALL(tally_game_init(&game, valid_rules()));
    for (int step = 0; step < 60; step++) {
        change_game(&game);
        describe_game(&game);
        save_game(&game);
    }
}

static void play_a_lane(int32_t seats) {
    tally_lane lane;
    CALL(tally_lane_init(&lane));
    for (int32_t seat = 0; seat < seats; seat++) CALL(tally_lane_join(&lane, seat, any_rules(), 0));
    for (int32_t step = 0; step < 100 * seats; step++) {
        change_lane(&lane, seats);
        describe_lane(&lane);
    }
}

int main(void) {
    for (int round = 0; round < 400; round++) play_a_game();
    for (int round = 0; round < 120; round++) play_a_lane(1 + round % TALLY_LANE_SEATS);
    return puts("") == EOF;
}
