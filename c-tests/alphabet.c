// Alphabets.
#include "harness.h"

static failure scores_words(tally_alphabet *alphabet) {
    int32_t score;
    tally_error error;
    OK(tally_alphabet_init(alphabet, TEXT("el")));
    OK(tally_alphabet_score(alphabet, TEXT("λόγος"), &score, NULL));
    CHECK(score == 10);
    OK(tally_alphabet_init(alphabet, TEXT("nb-NO")));
    CHECK(tally_alphabet_init(alphabet, TEXT("tlh")) == TALLY_ERR_UNKNOWN_LANGUAGE);
    OK(tally_alphabet_score(alphabet,
                            TEXT("bla\xCC\x8A"
                                 "bær"),
                            &score, NULL));
    CHECK(tally_alphabet_score(alphabet, TEXT("ÅQ"), &score, &error) == TALLY_ERR_UNKNOWN_LETTER);
    CHECK(error.index == 2 && error.value == 'Q' && error.line == 0 && score == 20);
    return NULL;
}

static failure splits_and_plays(tally_alphabet *alphabet) {
    tally_tile tiles[6];
    tally_play play;
    tally_error error;
    size_t count;
    OK(tally_alphabet_init(alphabet, TEXT("ca")));
    CHECK(tally_alphabet_split(alphabet, TEXT("col.legi"), NULL, 0, &count, NULL) ==
          TALLY_ERR_BUFFER_TOO_SMALL);
    OK(tally_alphabet_split(alphabet, TEXT("col.legi"), tiles, count, &count, NULL));
    CHECK(count == 6 && strcmp(tiles[2].letters, "l·l") == 0 && tiles[2].points == 10);
    OK(tally_alphabet_get(alphabet, TEXT("Ç"), tiles));
    CHECK(tally_alphabet_get(alphabet, TEXT("AB"), tiles) == TALLY_ERR_UNKNOWN_LETTER);
    CHECK(tally_alphabet_get(alphabet, TEXT("\xC7"), tiles) == TALLY_ERR_NOT_UTF8);
    CHECK(strcmp(tiles[0].letters, "ç") == 0);

    OK(tally_alphabet_play(alphabet, TEXT("any"), TEXT("NY ?"), &play, NULL));
    CHECK(play.spelled == 1 && play.score == 10);
    OK(tally_alphabet_play(alphabet, TEXT("any"), TEXT("A N"), &play, NULL));
    CHECK(play.spelled == 0 && play.index == 1 && strcmp(play.lacks.letters, "ny") == 0);
    CHECK(tally_alphabet_play(alphabet, TEXT("any"), TEXT("A Y"), &play, &error) ==
          TALLY_ERR_BAD_HAND);
    CHECK(error.index == 2 && error.value == 'Y');
    return NULL;
}

static failure deals_and_lays(tally_alphabet *alphabet) {
    tally_tile bag[4], word[2];
    tally_laid_tile laid[2];
    tally_language first;
    tally_error error;
    char text[64];
    size_t count;
    int32_t number;
    CHECK(tally_alphabet_languages(&first, 1, &count) == TALLY_ERR_BUFFER_TOO_SMALL && count == 24);
    OK(tally_alphabet_parse(alphabet, TEXT("Tile,Count,Points\nİ,2,1\nI,1,2\nQ,0,0\n?,1,0"), NULL));
    OK(tally_alphabet_format_whole(alphabet, text, sizeof text, &count));
    CHECK(strcmp(text, "i: 1 ×2\nq: 0 ×0\nı: 2 ×1\n?: 0 ×1\n") == 0);

    OK(tally_alphabet_blank_choices(alphabet, bag, 4, &count));
    CHECK(count == 3 && strcmp(bag[1].letters, "q") == 0);
    word[0] = bag[2], word[1] = bag[1];
    OK(tally_alphabet_bag(alphabet, bag, 4, &count));
    CHECK(count == 4 && strcmp(bag[3].letters, "?") == 0);
    CHECK(tally_alphabet_face(alphabet, bag, text, 16, &count) == 0 && strcmp(text, "İ") == 0);
    CHECK(tally_alphabet_count_of(alphabet, bag, &number) == TALLY_OK && number == 2);
    CHECK(tally_alphabet_blank_count(alphabet, &number) == TALLY_OK && number == 1);

    OK(tally_alphabet_lay_tiles(alphabet, word, 2, bag, 4, laid, 2, &count, NULL));
    CHECK(strcmp(laid[0].face, "I") == 0 && laid[0].score == 2 && laid[0].hand_index == 2);
    CHECK(strcmp(laid[1].tile.letters, "q") == 0 && laid[1].is_blank && laid[1].hand_index == 3);
    CHECK(tally_alphabet_lay_tiles(alphabet, word, 1, word, 2, laid, 2, &count, &error) ==
              TALLY_ERR_BAD_HAND &&
          error.index == 1);
    OK(tally_alphabet_lay(alphabet, TEXT("ıi"), TEXT("? İ"), laid, 2, &count, NULL));
    CHECK(count == 2 && laid[0].is_blank && laid[0].score == 0 && laid[1].score == 1);
    CHECK(tally_alphabet_lay(alphabet, TEXT("ıi"), TEXT("I"), laid, 2, &count, &error) ==
              TALLY_ERR_NOT_IN_HAND &&
          error.index == 2 && error.value == 'i');

    OK(tally_alphabet_parse(alphabet, TEXT("i: 1"), NULL));
    CHECK(tally_alphabet_count_of(alphabet, bag, &number) == TALLY_OK && number == TALLY_NO_COUNT);
    CHECK(tally_alphabet_bag(alphabet, bag, 4, &count) == TALLY_ERR_NO_COUNT);
    return NULL;
}

static failure reads_legacy_data(tally_alphabet *alphabet) {
    static const struct {
        const char *text;
        tally_status status;
        tally_error error;
    } faults[] = {
        {"1: A\n2: A", TALLY_ERR_TWO_SCORES, {8, 'A', 2}},
        {"300: A", TALLY_ERR_SCORE_OUT_OF_RANGE, {0, 300, 1}},
        {"1: AEIOU Y", TALLY_ERR_RUN_TOGETHER, {3, 'A', 1}},
        {"1: A E\n8: JX", TALLY_ERR_RUN_TOGETHER, {10, 'J', 2}},
        {"1: ?", TALLY_ERR_NOT_A_LETTER, {3, '?', 1}},
        {"1: A B\nA = B", TALLY_ERR_BAD_SPELLING, {7, 'A', 2}},
        {"\nl: A E", TALLY_ERR_UNREADABLE_LINE, {1, 0, 2}},
        {"Title", TALLY_ERR_NO_TILES, {0, 0, 0}},
    };
    tally_letter_group groups[] = {
        {100, TEXT("\"CH\"")}, {0, TEXT("A")}, {29, TEXT("Æ, B")}, {1, NULL, 1}};
    tally_letter_group together[] = {{1, TEXT("AEIO")}, {2, TEXT("DG")}};
    tally_error error;
    tally_tile tiles[4];
    char text[32];
    size_t count;

    OK(tally_alphabet_parse(alphabet, TEXT("Values\r\n255;A"), &error));
    OK(tally_alphabet_format(alphabet, text, sizeof text, &count));
    CHECK(strcmp(text, "a: 255\n") == 0 && count == 7);
    OK(tally_alphabet_from_groups(alphabet, together, 2, &error));
    OK(tally_alphabet_format(alphabet, text, sizeof text, &count));
    CHECK(strcmp(text, "a: 1\nd: 2\ne: 1\ng: 2\ni: 1\no: 1\n") == 0);
    OK(tally_alphabet_from_groups(alphabet, groups, 3, &error));
    CHECK(tally_alphabet_from_groups(alphabet, groups, 4, &error) == TALLY_ERR_NULL_POINTER &&
          error.index == 3);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        const char *fault = faults[i].text;
        CHECK(tally_alphabet_parse(alphabet, fault, strlen(fault), &error) == faults[i].status);
        CHECK(SAME(error, faults[i].error));
    }
    OK(tally_alphabet_format(alphabet, text, sizeof text, &count));
    CHECK(strcmp(text, "a: 0\nb: 29\nch: 100\næ: 29\n") == 0);
    OK(tally_alphabet_tiles(alphabet, tiles, 4, &count));
    CHECK(count == 4 && strcmp(tiles[2].letters, "ch") == 0 && tiles[2].points == 100);
    return NULL;
}

failure test_alphabet(void) {
    tally_alphabet alphabet;
    RUN(scores_words(&alphabet));
    RUN(splits_and_plays(&alphabet));
    RUN(deals_and_lays(&alphabet));
    return reads_legacy_data(&alphabet);
}
