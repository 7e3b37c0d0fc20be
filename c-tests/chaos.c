// Random calls on state that is overwritten now and then. Nothing may crash or hang, a failed call
// must change nothing, and whatever is saved must load.
#include "harness.h"

static const uint8_t *script, *script_end;

static uint8_t byte(void) { return script < script_end ? *script++ : 0; }

// Mostly small, so that calls often succeed.
static int32_t number(int32_t limit) {
    uint8_t first = byte();
    return first < 240 ? first % limit : (first - 248) * (1 << byte() % 28);
}

static const char *text(size_t *length) {
    const uint8_t *start = script;
    for (uint8_t count = byte() % 12; count > 0; count--) byte();
    *length = script > start ? (size_t)(script - start) - 1 : 0;
    return *length ? (const char *)start + 1 : NULL;
}

static tally_ball ball(void) {
    tally_ball made = {(uint32_t)number(4), 0};
    if (byte() % 8 == 0) made.kind += 8; // A foul, with pins.
    made.value = number(16);
    return made;
}

static uint32_t rules(void) {
    uint32_t made = (uint32_t)number(9);
    const int32_t frames = number(11), mask = number(240);
    if (byte() % 4 == 0) made |= TALLY_RULES_FRAMES(frames);
    return byte() % 4 ? made : made | TALLY_RULES_FREE_STRIKES(mask);
}

// Most state is near the front, so most hits land there.
static void overwrite(void *state, size_t size) {
    size_t at = byte();
    at = byte() % 4 ? at % 48 : (at * 251 + byte()) % size;
    ((uint8_t *)state)[at] = byte();
}

static failure shake_game(tally_game *game) {
    tally_game before = *game, loaded;
    const tally_ball balls[] = {ball(), {TALLY_BALL_COUNT, 1}, {TALLY_BALL_FOUL, 0}};
    const uint32_t frame = (uint32_t)number(11);
    union {
        tally_scoresheet sheet;
        tally_statistics statistics;
        tally_next_ball next;
        tally_last_ball last;
        tally_frame_ball frame[TALLY_FRAME_MAX_BALLS];
        tally_ball balls[TALLY_GAME_MAX_BALLS];
        char line[TALLY_GAME_MAX_FORMAT_SIZE];
        uint8_t bytes[TALLY_GAME_MAX_SAVE_LENGTH];
        int32_t score;
        uint32_t action;
    } out;
    size_t length;
    const char *marks = text(&length);
    tally_status status;
    switch (byte() % 24) {
    case 0: overwrite(game, sizeof *game); return NULL;
    case 1: status = tally_game_init(game, rules()); break;
    case 2: status = tally_game_parse(game, rules(), marks, length, NULL); break;
    case 3: status = tally_game_undo(game); break;
    case 4: status = tally_game_correct(game, frame, balls, length % 4, NULL); break;
    case 5: status = tally_game_correct_marks(game, frame, marks, length, NULL); break;
    case 6: status = tally_game_score(game, &out.score); break;
    case 7: status = tally_game_max_score(game, &out.score); break;
    case 8: status = tally_game_scoresheet(game, &out.sheet); break;
    case 9: status = tally_game_statistics(game, &out.statistics); break;
    case 10: status = tally_game_next_ball(game, &out.next); break;
    case 11: status = tally_game_pinsetter(game, &out.action); break;
    case 12: status = tally_game_balls(game, out.balls, TALLY_GAME_MAX_BALLS, &length); break;
    case 13: status = tally_game_format(game, out.line, sizeof out.line, &length); break;
    case 15: status = tally_game_frame_balls(game, frame, out.frame, 3, &length); break;
    case 16: status = tally_game_total(game, &out.score); break;
    case 17: status = tally_game_roll(game, balls[0].value); break;
    case 18: status = tally_game_last_ball(game, &out.last); break;
    case 14: status = tally_game_roll_standing(game, byte() * 4u); break;
    default: status = tally_game_bowl(game, balls[0]); break;
    }
    CHECK(status != TALLY_ERR_BUFFER_TOO_SMALL && (status == TALLY_OK || SAME(*game, before)));
    if (tally_game_save(game, out.bytes, sizeof out.bytes, &length) == TALLY_OK)
        OK(tally_game_load(&loaded, out.bytes, length));
    return NULL;
}

static failure shake_lane(tally_lane *lane) {
    tally_lane before = *lane;
    const tally_ball balls[] = {ball(), {TALLY_BALL_COUNT, 1}, {TALLY_BALL_FOUL, 0}};
    const int32_t seat = number(4);
    const uint32_t frame = (uint32_t)number(7);
    union {
        tally_game game;
        tally_totals totals;
        uint8_t bytes[TALLY_LANE_MAX_SAVE_LENGTH];
        uint32_t action;
    } out;
    size_t length;
    const char *marks = text(&length);
    tally_status status;
    switch (byte() % 32) {
    case 0: overwrite(lane, sizeof *lane); return NULL;
    case 1: status = tally_lane_init(lane); break;
    case 2:
    case 3:
    case 4:
    case 5: status = tally_lane_join(lane, seat, rules(), (int32_t)frame); break;
    case 6: status = tally_lane_leave(lane, seat); break;
    case 7: status = tally_lane_undo(lane); break;
    case 8:
    case 9: status = tally_lane_correct(lane, seat, frame, balls, length % 4, NULL); break;
    case 10: status = tally_lane_correct_marks(lane, seat, frame, marks, length, NULL); break;
    case 11: status = tally_lane_game(lane, seat, &out.game); break;
    case 12: status = tally_lane_team_totals(lane, &out.totals); break;
    case 13: status = tally_lane_pinsetter(lane, &out.action); break;
    default: status = tally_lane_bowl(lane, balls[0]); break;
    }
    CHECK(status == TALLY_OK || SAME(*lane, before));
    if (status == TALLY_OK) {
        OK(tally_lane_save(lane, out.bytes, sizeof out.bytes, &length));
        OK(tally_lane_load(&before, out.bytes, length));
    }
    return NULL;
}

static uint32_t digest(const tally_match *match) {
    uint32_t sum = 0;
    for (size_t at = 0; at < sizeof match->opaque / 4; at++)
        sum = (sum ^ match->opaque[at]) * 16777619 + (sum >> 24);
    return sum;
}

// Any repair, with the seat, frame, value and text that were drawn for an event.
static tally_status repair(tally_match *match, const tally_event *drawn) {
    const int32_t seat = drawn->seat, value = drawn->value;
    const int32_t other = number(16), team = number(3) - 1, handicap = number(99);
    const uint32_t last = drawn->frame + (uint32_t)number(8);
    switch (byte() % 9) {
    case 0: return tally_match_arrive(match, seat, drawn->frame);
    case 1: return tally_match_set_blind_score(match, seat, value);
    case 2: return tally_match_swap(match, seat, other);
    case 3: return tally_match_substitute(match, seat, drawn->text, drawn->length % 3, handicap);
    case 4: return tally_match_set_lanes(match, drawn->frame, drawn->lane);
    case 5: return tally_match_exchange_frames(match, seat, other, drawn->frame, last);
    case 6:
        return tally_match_substitute_at(match, seat, drawn->frame, drawn->text, drawn->length % 3,
                                         handicap);
    case 7: return tally_match_amend_team(match, team, drawn->frame, value, handicap);
    default: return tally_match_amend(match, seat, drawn->frame, team, value, handicap);
    }
}

static failure shake_match(tally_match *match) {
    const uint32_t before = digest(match); // A small board has no room for a copy.
    tally_event event = {.kind = byte() % 3 ? TALLY_EVENT_BALL : (uint32_t)number(17)};
    event.lane = (uint32_t)number(2), event.rules = rules(),
    event.seat = byte() % 2 ? byte() % 4 * 5 : number(16);
    event.value = number(99), event.ball = ball(), event.text = text(&event.length);
    event.frame = (uint32_t)number(4), event.ball_number = byte() % 4, event.pin = byte() % 11;
    union {
        tally_game game;
        tally_totals totals;
        tally_bowler bowler;
        tally_next_ball next;
        tally_progress progress;
        int32_t answer;
        uint32_t lane;
    } out;
    size_t length;
    switch (byte() % 32) {
    case 0: overwrite(match, sizeof *match); return NULL;
    case 1: tally_match_game(match, event.seat, &out.game); break;
    case 2: tally_match_recap(match, event.seat, event.frame, &out.totals); break;
    case 3: tally_match_team_recap(match, event.lane, event.frame, &out.totals); break;
    case 4: tally_match_bowler(match, event.seat, &out.bowler); break;
    case 5: tally_match_next_ball(match, event.lane, &out.next); break;
    case 6: tally_match_progress(match, &out.progress); break;
    case 7: CHECK(tally_match_save(match, NULL, 0, &length) != TALLY_OK); break;
    case 9: {
        uint32_t mark = 0;
        CHECK(tally_match_update(match, &mark, NULL, 0, &length) != TALLY_OK && mark == 0);
        break;
    }
    case 10: tally_match_blind_score(match, event.seat, &out.answer); break;
    case 11: tally_match_counts_for_average(match, event.seat, &out.answer); break;
    case 12: tally_match_team_display_totals(match, event.lane, &out.totals); break;
    case 13: tally_match_handicap(match, event.seat, &out.answer); break;
    case 14: tally_match_first_lane(match, &out.lane); break;
    case 15:
    case 16:
    case 17:
    case 18:
    case 19:
    case 20:
        if (repair(match, &event) == TALLY_OK) return NULL;
        break;
    case 8: event.kind = TALLY_EVENT_JOIN, event.length = 0; // fall through
    default:
        if (tally_match_apply(match, &event, NULL) == TALLY_OK) return NULL;
    }
    CHECK(digest(match) == before);
    return NULL;
}

static failure shake_alphabet(tally_alphabet *alphabet) {
    size_t length, hand_length, count;
    const char *word = text(&length), *hand = text(&hand_length);
    tally_tile tiles[8];
    tally_play play;
    char table[64];
    int32_t score = -1;

    overwrite(alphabet, sizeof *alphabet);
    tally_status status = tally_alphabet_score(alphabet, word, length, &score, NULL);
    CHECK((status == TALLY_OK) == (score >= 0));
    tally_alphabet_split(alphabet, word, length, tiles, 8, &count, NULL);
    tally_alphabet_get(alphabet, word, length, tiles);
    tally_alphabet_play(alphabet, word, length, hand, hand_length, &play, NULL);
    tally_alphabet_tiles(alphabet, tiles, 8, &count);
    tally_alphabet_format(alphabet, table, sizeof table, &count);
    tally_alphabet_format_whole(alphabet, table, sizeof table, &count);
    tally_alphabet_bag(alphabet, tiles, 8, &count);
    uint8_t bytes[128];
    tally_alphabet_save(alphabet, bytes, sizeof bytes, &count);
    tally_alphabet_decode_tile(alphabet, byte(), tiles);
    if (tally_alphabet_encode(alphabet, word, length, bytes, 8, &count, NULL) == TALLY_OK)
        tally_alphabet_play_encoded(alphabet, bytes, count, bytes, count, &play);
    tally_laid_tile laid[2];
    tally_alphabet_lay(alphabet, word, length, hand, hand_length, laid, 2, &count, NULL);
    if (tally_alphabet_blank_choices(alphabet, tiles, 8, &count) == TALLY_OK && count > 0) {
        tally_alphabet_face(alphabet, tiles, table, sizeof table, &length);
        tally_alphabet_lay_tiles(alphabet, tiles, 1, tiles, count, laid, 2, &count, NULL);
    }
    return NULL;
}

static failure shake_the_rest(const uint8_t *bytes, size_t length) {
    static tally_alphabet alphabet;
    tally_game game;
    tally_lane lane;
    script = bytes, script_end = bytes + length;
    OK(tally_game_init(&game, TALLY_RULES_TEN_PIN));
    OK(tally_lane_init(&lane));
    OK(tally_alphabet_parse(&alphabet, TEXT("1: A B C S\n2: CH L·L\nß = S S"), NULL));
    while (script < script_end) {
        uint8_t which = byte() % 8;
        RUN(which < 4   ? shake_game(&game)
            : which < 7 ? shake_lane(&lane)
                        : shake_alphabet(&alphabet));
    }
    return NULL;
}

static failure shake_a_match(const uint8_t *bytes, size_t length) {
    tally_match match;
    script = bytes, script_end = bytes + length;
    OK(tally_match_init(&match, 1 + byte() % 2u));
    while (script < script_end) RUN(shake_match(&match));
    return NULL;
}

failure run_chaos(const uint8_t *bytes, size_t length) {
    RUN(shake_the_rest(bytes, length));
    return shake_a_match(bytes, length);
}

failure test_chaos(void) {
    uint8_t bytes[1500];
    uint32_t seed = 1;
    for (int round = 0; round < 200; round++) {
        for (size_t i = 0; i < sizeof bytes; i++) {
            seed = seed * 1664525 + 1013904223;
            bytes[i] = (uint8_t)(seed >> 24);
        }
        RUN(run_chaos(bytes, sizeof bytes));
    }
    return NULL;
}
