// Takes games, lanes and matches to their costliest points under every rule set, and counts calls
// there. It needs a micro:bit that has been given more RAM, to stand in for flash.
//
// To count another function, add a COUNT to count_game or count_lane, and a row to budgets.py.
#include <stdbool.h>
#include <string.h>

#include "dice.h"
#include "stopwatch.h"

// A way to bowl: a kind of ball, and how its value follows from what stands.
typedef struct {
    uint32_t kind;
    enum { ZERO, WHOLE_COUNT, SOME_COUNT, WHOLE_MASK, SOME_MASK } value;
} style;

static const style STYLES[] = {
    {TALLY_BALL_COUNT, ZERO},
    {TALLY_BALL_COUNT, SOME_COUNT},
    {TALLY_BALL_COUNT, WHOLE_COUNT},
    {TALLY_BALL_STANDING, ZERO},
    {TALLY_BALL_STANDING, SOME_MASK},
    {TALLY_BALL_STANDING, WHOLE_MASK},
    {TALLY_BALL_SPLIT, SOME_COUNT},
    {TALLY_BALL_FOUL, ZERO},
    {TALLY_BALL_FOUL_STANDING, SOME_MASK},
};

// Valid whenever a ball is due.
static const tally_ball MISS = {TALLY_BALL_COUNT, 0};

static tally_next_ball next_ball(const tally_game *game) {
    tally_next_ball next;
    MUST(tally_game_next_ball(game, &next) == TALLY_OK);
    return next;
}

static tally_ball ball_in(const style *style, tally_next_ball next) {
    const int32_t values[] = {
        [ZERO] = 0,
        [WHOLE_COUNT] = next.standing_count,
        [SOME_COUNT] = below(next.standing_count),
        [WHOLE_MASK] = (int32_t)next.standing,
        [SOME_MASK] = (int32_t)next.standing & below(0x10000),
    };
    return (tally_ball){style->kind, values[style->value]};
}

// Games.

// Bowls `ball` on copies of the game, through each call that can take it.
static void count_game_ball(const tally_game *game, tally_ball ball) {
    tally_game copy = *game;
    COUNT(tally_game_bowl, &copy, ball);
    copy = *game;
    switch (ball.kind) {
    case TALLY_BALL_COUNT: COUNT(tally_game_roll, &copy, ball.value); break;
    case TALLY_BALL_STANDING: COUNT(tally_game_roll_standing, &copy, (uint32_t)ball.value); break;
    case TALLY_BALL_FOUL: COUNT(tally_game_foul, &copy); break;
    }
}

static void count_game(const tally_game *game) {
    tally_scoresheet sheet;
    COUNT(tally_game_scoresheet, game, &sheet);

    const tally_next_ball next = next_ball(game);
    for (size_t i = 0; i < LENGTH(STYLES); i++) count_game_ball(game, ball_in(&STYLES[i], next));
    for (int32_t pins = -1; pins <= next.standing_count + 1; pins++)
        count_game_ball(game, (tally_ball){TALLY_BALL_COUNT, pins});
}

// Mixing two styles gives runs of strikes, spares and open frames, and the fullest games.
static void play_game(tally_game game, const style *one, const style *other) {
    for (count_game(&game); next_ball(&game).frame != 0; count_game(&game)) {
        const tally_ball ball = ball_in(one_in(2) ? one : other, next_ball(&game));
        MUST(tally_game_bowl(&game, ball) == TALLY_OK || tally_game_bowl(&game, MISS) == TALLY_OK);
    }
}

// Lanes.

static tally_next_ball next_ball_of(const tally_lane *lane, int32_t seat) {
    tally_game game;
    MUST(tally_lane_game(lane, seat, &game) == TALLY_OK);
    return next_ball(&game);
}

// Bowls `ball` on copies of the lane, through each call that can take it.
static void count_lane_ball(const tally_lane *lane, tally_ball ball) {
    tally_lane copy = *lane;
    COUNT(tally_lane_bowl, &copy, ball);
    copy = *lane;
    switch (ball.kind) {
    case TALLY_BALL_COUNT: COUNT(tally_lane_roll, &copy, ball.value); break;
    case TALLY_BALL_STANDING: COUNT(tally_lane_roll_standing, &copy, (uint32_t)ball.value); break;
    case TALLY_BALL_FOUL: COUNT(tally_lane_foul, &copy); break;
    }
}

// `seat` is whose turn it is, or was last.
static void count_lane(const tally_lane *lane, int32_t seat) {
    int32_t turn;
    uint32_t action;
    tally_game game;
    tally_totals totals;
    COUNT(tally_lane_turn, lane, &turn);
    COUNT(tally_lane_pinsetter, lane, &action);
    COUNT(tally_lane_game, lane, seat, &game);
    COUNT(tally_lane_totals, lane, seat, &totals);
    COUNT(tally_lane_team_totals, lane, &totals);

    const tally_next_ball next = next_ball(&game);
    for (size_t i = 0; i < LENGTH(STYLES); i++) count_lane_ball(lane, ball_in(&STYLES[i], next));
}

// Bowls until everyone has finished `frame`. In the tenth, it counts before and after each ball.
static void finish_frame(tally_lane *lane, uint32_t frame, const style *style) {
    for (int32_t seat, last = 0;; last = seat) {
        MUST(tally_lane_turn(lane, &seat) == TALLY_OK);
        if (frame == TALLY_FRAMES) count_lane(lane, seat == TALLY_NO_SEAT ? last : seat);
        if (seat == TALLY_NO_SEAT) return;
        const tally_next_ball next = next_ball_of(lane, seat);
        if (next.frame > frame) return;
        const tally_ball ball = ball_in(style, next);
        MUST(tally_lane_bowl(lane, ball) == TALLY_OK || tally_lane_bowl(lane, MISS) == TALLY_OK);
    }
}

// Cuts a frame back to one ball: in `style`, unless that finishes it.
static void reopen(tally_lane *lane, int32_t seat, uint32_t frame, const style *style) {
    tally_game game;
    uint32_t rules;
    MUST(tally_lane_game(lane, seat, &game) == TALLY_OK);
    MUST(tally_game_rules(&game, &rules) == TALLY_OK && tally_game_init(&game, rules) == TALLY_OK);
    tally_ball ball = ball_in(style, next_ball(&game));
    if (tally_game_bowl(&game, ball) != TALLY_OK || next_ball(&game).frame > 1) ball = MISS;
    MUST(tally_lane_correct(lane, seat, frame, &ball, 1, NULL) == TALLY_OK);
}

// Every frame is reopened and finished again, which makes the longest list of turns.
static void play_lane(uint32_t rules, const style *style) {
    tally_lane lane;
    MUST(tally_lane_init(&lane) == TALLY_OK);
    for (int32_t seat = 0; seat < TALLY_LANE_SEATS; seat++)
        MUST(tally_lane_join(&lane, seat, rules, 100) == TALLY_OK);

    for (uint32_t frame = 1; frame <= TALLY_FRAMES; frame++) {
        finish_frame(&lane, frame, style);
        // The last seat is still at the deck, so it has to wait for the others to get a new turn.
        for (int32_t seat = 0; seat < TALLY_LANE_SEATS - 1; seat++)
            reopen(&lane, seat, frame, style);
        finish_frame(&lane, frame, style);
        reopen(&lane, TALLY_LANE_SEATS - 1, frame, style);
        finish_frame(&lane, frame, style);
    }

    // Ten-pin is saved in format 1, whose fourth byte is the number of turns.
    uint8_t saved[TALLY_LANE_MAX_SAVE_LENGTH];
    size_t length;
    MUST(tally_lane_save(&lane, saved, sizeof saved, &length) == TALLY_OK);
    MUST(rules != TALLY_RULES_TEN_PIN || saved[3] == 2 * TALLY_FRAMES * TALLY_LANE_SEATS);
}

// Matches.

static tally_match match;

enum { PAGE_SIZE = 2048, PAGE_COUNT = 64, LARGEST_UNIT = 512, ERASED = 0xFF };
static uint8_t memory[PAGE_COUNT * PAGE_SIZE];
static uint32_t units_written;
static bool has_written_a_guard;

static int32_t read_bytes(void *context, uint32_t address, uint8_t *bytes, uint32_t length) {
    stopwatch_pause();
    memcpy(bytes, memory + address, length);
    stopwatch_resume();
    return (void)context, 0;
}

static int32_t write_unit(void *context, uint32_t address, const uint8_t *bytes, uint32_t length) {
    stopwatch_pause();
    memcpy(memory + address, bytes, length);
    units_written++;
    has_written_a_guard |=
        address % PAGE_SIZE == 0 && memcmp(bytes, "TS", 2) == 0 && bytes[3] >= 0x80;
    stopwatch_resume();
    return (void)context, 0;
}

static int32_t erase_page(void *context, uint32_t page) {
    stopwatch_pause();
    memset(memory + page * PAGE_SIZE, ERASED, PAGE_SIZE);
    stopwatch_resume();
    return (void)context, 0;
}

static tally_flash flash = {NULL,      read_bytes, write_unit, erase_page,
                            PAGE_SIZE, PAGE_COUNT, 0,          ERASED};
static tally_store store;

static void apply(tally_event event) {
    MUST(tally_match_apply(&match, &event, NULL) == TALLY_OK);
    MUST(tally_store_save(&store, &flash, &match) == TALLY_OK);
}

// A ball's record takes one unit, or three with a page's header. Any more is a snapshot. A record
// is counted apart if the store also wrote a guard, which it does when the next page looks damaged.
// On healthy flash that happens once, as a new region first comes to its last page.
static void count_save(void) {
    units_written = 0, has_written_a_guard = false;
    stopwatch_start();
    const tally_status status = tally_store_save(&store, &flash, &match);
    stopwatch_stop(status, units_written > 3     ? "snapshot"
                           : has_written_a_guard ? "guard"
                                                 : "tally_store_save");
    MUST(status == TALLY_OK);
}

// Sixteen bowlers. Every other one is skipped in mid-frame, so that the list of turns overflows.
static void play_match(uint32_t rules, uint32_t lanes, const style *style) {
    MUST(tally_match_init(&match, lanes) == TALLY_OK);
    flash.write_size = lanes == 1 ? 8 : LARGEST_UNIT;
    memset(memory, ERASED, sizeof memory);
    MUST(tally_store_init(&store, &flash) == TALLY_OK);
    tally_event join = {
        .kind = TALLY_EVENT_JOIN, .rules = rules, .text = "twenty-four bytes long.."};
    for (join.length = strlen(join.text); join.seat < TALLY_MATCH_SEATS; join.seat++) apply(join);
    for (int game = 0; game < 8; game++) {
        apply((tally_event){.kind = TALLY_EVENT_BALL});
        apply((tally_event){.kind = TALLY_EVENT_NEXT_GAME});
    }
    int32_t skipped = TALLY_NO_SEAT;
    for (int idle = 0; idle < 64; idle++) {
        const uint32_t lane = (uint32_t)below((int32_t)lanes);
        tally_next_ball next;
        int32_t seat;
        MUST(!tally_match_next_ball(&match, lane, &next) && !tally_match_turn(&match, lane, &seat));
        if (next.ball > 1 && skipped == TALLY_NO_SEAT && seat % 2) {
            apply((tally_event){.kind = TALLY_EVENT_SKIP, .seat = skipped = seat});
            continue;
        }
        tally_event ball = {.kind = TALLY_EVENT_BALL, .lane = lane, .ball = ball_in(style, next)};
        if (COUNT(tally_match_apply, &match, &ball, NULL) == TALLY_OK)
            count_save();
        else if (next.frame)
            ball.ball = MISS, apply(ball);
        if (next.frame) idle = 0;
        if (skipped != TALLY_NO_SEAT)
            apply((tally_event){.kind = TALLY_EVENT_RESUME, .seat = skipped});
        skipped = TALLY_NO_SEAT;
    }
}

int main(void) {
    tally_game game;
    stopwatch_init();
    for (uint32_t rules = 0; tally_game_init(&game, rules) == TALLY_OK; rules++) {
        for (size_t i = 0; i < LENGTH(STYLES); i++) {
            for (size_t j = 0; j <= i; j++) play_game(game, &STYLES[i], &STYLES[j]);
            play_lane(rules, &STYLES[i]);
            for (uint32_t lanes = 1; lanes <= 2; lanes++) play_match(rules, lanes, &STYLES[i]);
        }
        stopwatch_report(rules);
    }
    return 0;
}
