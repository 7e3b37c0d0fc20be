// Applies seeded random events to matches, and prints a transcript with the answers after each.
#include "changed_events.h"
#include "match_answers.h"

// Prints an event's bytes, which also show what it was, and what they load as.
static void describe_event(const tally_event *event) {
    uint8_t bytes[TALLY_EVENT_MAX_SAVE_LENGTH];
    size_t length = 0;
    tally_event loaded = {0};
    CALL(tally_event_save(event, bytes, sizeof bytes, &length));
    print_bytes(bytes, length);
    CALL(tally_event_load(&loaded, bytes, length));
    printf(" %u %u %u %d %d", loaded.kind, loaded.lane, loaded.rules, loaded.seat, loaded.value);
    printf(" %u %u %u", loaded.frame, loaded.ball_number, loaded.pin);
    print_bytes(&loaded.ball, sizeof loaded.ball);
    print_bytes(loaded.text, loaded.length);
}

static void describe_match(const tally_match *match, int32_t seat) {
    describe_lanes(match);
    describe_seat(match, seat);
    describe_teams(match);
    describe_recap(match, seat, TALLY_MATCH_SERIES);
    describe_recap(match, seat, any_game(match));
}

static void play_a_match(uint32_t lanes, int32_t bowlers, int events) {
    tally_match match;
    CALL(tally_match_init(&match, lanes)), GIVEN(lanes);
    start_match(&match, lanes, bowlers);
    for (int step = 0; step < events; step++) {
        const tally_event event = any_lasting_event(&match, bowlers);
        int32_t seat = event.seat;
        if (event.kind == TALLY_EVENT_BALL) tally_match_turn(&match, event.lane, &seat);
        describe_event(&event);

        tally_error error;
        memset(&error, 0x55, sizeof error);
        const tally_status status = tally_match_apply(&match, &event, &error);
        printf("\ntally_match_apply() = %d", (int)status);
        print_bytes(&error, sizeof error);
        GIVEN(event.kind), GIVEN(event.lane), GIVEN(event.seat), GIVEN(event.frame);
        if (status == TALLY_OK) printf("\naccepted kind %u, lanes %u", event.kind, lanes);

        describe_match(&match, seat);
        const saved_match save = describe_save(&match);
        if (one_in(16)) CALL(tally_match_load(&match, save.bytes, save.length));
    }
}

int main(void) {
    static const int32_t line_ups[] = {1, 2, 3, 4, 6, 10, TALLY_MATCH_SEATS};
    for (size_t i = 0; i < LENGTH(line_ups); i++) {
        for (uint32_t lanes = 1; lanes <= 2; lanes++) {
            play_a_match(lanes, line_ups[i], 2000);
            for (int round = 0; round < 10; round++) play_a_match(lanes, line_ups[i], 50);
        }
    }
    return puts("") == EOF;
}
