// Calls everything in tallykit.hpp, with macros defined as engines define them.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define check(condition) engine_check(condition)
#define verify(condition) engine_verify(condition)
#define Status int // As X11 does.
#include <tallykit.hpp>

#include <stdio.h>

#include "harness.h"
#include "lexicon_bytes.h"

using namespace tallykit;
using namespace tallykit::bowling;
using namespace std::string_view_literals;

static_assert(min(1, max(2, 3)) == 1, "the engine's macros survive the header");
static_assert(std::is_trivially_copyable_v<Game> && std::is_trivially_copyable_v<Lane>);

static failure test_scores() {
    const int32_t perfect[] = {10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10};
    CHECK(*score(perfect) == 300);
    CHECK(score({perfect, 11}).code() == TALLY_ERR_INCOMPLETE_GAME);
    CHECK(score({0, 5}).code() == TALLY_ERR_INCOMPLETE_GAME);
    const auto bad = score({5, 6});
    CHECK(!bad && bad.error().index == 1 && bad.error().value == 6);
    CHECK(bad.message() == std::string_view(tally_status_message(TALLY_ERR_INVALID_ROLL)));
    CHECK(is_split(0x240) && !is_split(1) && *handicap(220, 153, 90) == 60);
    return nullptr;
}

static failure test_a_game() {
    Game game(Rules::Duckpin);
    CHECK(game.roll(10) && game.roll_standing(0x240) && game.foul() && !game.roll(3));
    CHECK(game.format() == "X (8)F"sv && game.pinsetter() == Pinsetter::Respot);
    CHECK(game.undo() && game.bowl(Ball::count(2)));
    CHECK(game.correct(1, {Ball::count(9), Ball::count(1)}));
    CHECK(game.correct_marks(2, "7?").error().index == 1);
    CHECK(game.total() == 28 && game.max_score() == 278 && !game.score());
    CHECK(game.scoresheet().frames[0].total == 18 && game.next_ball()->frame == 3);
    CHECK(game.statistics().splits_converted == 1 && game.balls()[2].value == 0x240);

    const Game loaded = *Game::load(game.save());
    CHECK(loaded.rules() == Rules::Duckpin && SAME(*loaded.c(), *game.c()));
    CHECK(*Game::parse(Rules::TenPin, "X 7/ 9- X -8 8/ -6 X X X81")->score() == 167);
    CHECK(Game::start(static_cast<Rules>(99)).code() == TALLY_ERR_UNKNOWN_RULES);
    CHECK(Game::parse(Rules::TenPin, "X")->roll(1));
    return nullptr;
}

static failure test_formats_in_cpp() {
    constexpr Rules party = with_free_strikes(with_frames(with_frames(Rules::FivePin, 4), 3), {2});
    CHECK(*frames(party) == 3 && *boxes(party, 3) == 3 &&
          with_frames(with_free_strikes(party, {}), 10) == Rules::FivePin);
    CHECK(Game::start(with_frames(party, 2)).code() == TALLY_ERR_FREE_STRIKE_OUT_OF_RANGE);
    CHECK(Game::start(with_free_strikes(party, {33})).code() == TALLY_ERR_FREE_STRIKE_OUT_OF_RANGE);
    Game game = *Game::start(party);
    CHECK(game.bowl(Ball::foul_split(10)) && game.bowl(Ball::foul_count(3)) &&
          game.bowl(Ball::foul_standing(0)));
    CHECK(game.format() == "CF3F2F X"sv && game.penalty() == 30);
    CHECK(game.frame_balls(1).size() == 3 && game.frame_balls(2)[0].free_strike);
    return nullptr;
}

static failure test_a_lane() {
    Lane lane;
    CHECK(lane.join(0, Rules::TenPin, 0) && lane.join(4, Rules::NoTap9, 0) &&
          lane.set_handicap(4, 20));
    CHECK(lane.roll(7) && lane.foul() && lane.roll_standing(1) && *lane.turn() == 0);
    CHECK(lane.bowl(Ball::split(8)) && lane.pinsetter() == Pinsetter::KeepPins && lane.undo());
    CHECK(lane.correct(0, 1, {Ball::count(10)}) &&
          lane.correct(4, 1, {Ball::foul(), Ball::standing(0)}) && lane.correct_marks(4, 1, "81"));
    CHECK(lane.totals(4)->with_handicap == 29 && lane.team_totals().scratch == 19);
    CHECK(lane.leave(0) && lane.game(0).code() == TALLY_ERR_SEAT_EMPTY);
    CHECK(!Lane().turn() && !Game::parse(Rules::TenPin, "XXXXXXXXXXXX")->next_ball());
    CHECK(Lane::load(lane.save())->game(4)->format() == "81"sv);
    return nullptr;
}

static failure test_a_copy_of_a_lanes_game() {
    Lane lane;
    CHECK(lane.join(0, Rules::TenPin, 0) && lane.roll(7));
    Game what_if = *lane.game(0);
    CHECK(what_if.roll(3) && what_if.total() == 10 && lane.game(0)->total() == 7);
    return nullptr;
}

static failure test_an_event_keeps_its_text() {
    char typed[] = "Ann";
    Event join = Event::join(0, typed, Rules::TenPin, 0);
    const Event copied = join;
    Event assigned;
    assigned = join;
    typed[0] = '?';
    join = Event::set_name(0, "Zed");
    for (const Event &event : {copied, assigned}) {
        Match match;
        CHECK(match.apply(event) && match.bowler(0)->name == "Ann"sv);
    }

    uint8_t received[] = {0x02, 0x20, 2, 'B', 'o'};
    const auto loaded = Event::load(received);
    received[3] = '?';
    CHECK(std::string_view(loaded->text, loaded->length) == "Bo");

    const auto longest = "twenty-four bytes of it.", longer = "twenty-four bytes of it, and more";
    CHECK(Match().apply(Event::join(0, longest, Rules::TenPin, 0)));
    CHECK(Match().apply(Event::join(0, longer, Rules::TenPin, 0)).code() ==
          TALLY_ERR_TEXT_TOO_LONG);
    CHECK(Event::correct_marks(0, 1, longer).save().code() == TALLY_ERR_TEXT_TOO_LONG);
    return nullptr;
}

static failure test_text_of_any_kind() {
    struct Name {
        operator std::string_view() { return "no"; }
    } code;
    const auto norwegian = *letters::Alphabet::for_language(code);
    constexpr letters::Group braced(1, {"AE", 1}), viewed(2, "D"sv);
    CHECK(braced.length == 1 && viewed.length == 1 && *norwegian.score({"øl", 2}) == 5);
    // From C++20 on, these are char8_t.
    CHECK(*norwegian.score(u8"blåbær") == 20 && norwegian.play(u8"øl"sv, "Ø L")->score == 6);
    CHECK(letters::Alphabet::from_groups({{6, u8"Æ"}})->get(u8"æ")->points == 6);
    CHECK(Event::set_name(0, u8"Åse").length == 4);
    return nullptr;
}

static failure test_a_match() {
    Match match = *Match::start(2), follower = match;
    for (const Event &event : {Event::join(0, "Al", Rules::TenPin, 5),
                               Event::join(8, "", Rules::Duckpin, 0),
                               Event::join(9, "", Rules::TenPin, 0),
                               Event::leave(9),
                               Event::set_name(8, "Bo"),
                               Event::set_handicap(8, -2),
                               Event::set_rules(8, Rules::TenPin),
                               Event::correct_marks(8, 1, "72"),
                               Event::next_game(),
                               Event::blind(8, 150),
                               Event::pacer(0),
                               Event::skip(0),
                               Event::resume(0),
                               Event::give_turn(0),
                               Event::bowl(1, Ball::count(10)),
                               Event::remove_frame(0, 1),
                               Event::bowl(1, Ball::standing(0x40)),
                               Event::bowl(1, Ball::foul()),
                               Event::undo(1),
                               Event::change_pin(0, 1, 1, 10, true)}) {
        const Event::Saved bytes = *event.save();
        CHECK(match.apply(event) && follower.apply(*Event::load(bytes)));
    }
    CHECK(SAME(*match.c(), *follower.c()) && SAME(*match.c(), *Match::load(match.save())->c()));
    uint32_t mark = 0;
    Match overhead;
    CHECK(overhead.follow(match.update(mark)) && SAME(*match.c(), *overhead.c()));
    CHECK(match.update(mark).size() == 0 && follower.apply(Event::next_game()));
    CHECK(Match().follow(follower.update(mark)).code() == TALLY_ERR_OUT_OF_STEP);
    CHECK(match.lanes() == 2 && match.game_number() == 2 && !match.is_game_over());
    CHECK(*match.turn(1) == 0 && match.next_ball(1)->standing == 0x240 &&
          *match.pinsetter(1) == Pinsetter::Respot);
    CHECK(match.bowler(8)->name == "Bo"sv && match.game(0)->total() == 8);
    CHECK(match.totals(0)->with_handicap == 13 && match.team_totals(1)->with_handicap == 148);
    CHECK(match.recap(8, 1)->scratch == 9 && match.team_recap(1, Match::series)->scratch == 159);
    CHECK(match.turn(0).code() == TALLY_ERR_NOBODY_UP && !match.next_ball(0) &&
          match.turn(2).code() == TALLY_ERR_NO_SUCH_LANE);
    CHECK(match.apply(Event()).code() == TALLY_ERR_UNKNOWN_EVENT && !Match::start(3) &&
          !Match().pinsetter(1));
    return nullptr;
}

static failure test_repairs_in_cpp() {
    Match match;
    CHECK(match.apply(Event::join(0, "Al", with_frames(Rules::TenPin, 2), 10)));
    CHECK(match.apply(Event::blind(0, 15)) && match.set_blind_score(0, 50) && match.arrive(0));
    CHECK(match.swap(0, 8) && match.set_lanes(2, 1) && *match.turn(0) == 8);
    CHECK(!match.game(8)->last_ball() && match.apply(Event::bowl(0, Ball::count(10))));
    CHECK(match.game(8)->last_ball()->strikes_in_a_row == 1 && match.substitute(8, "Bo", 20));
    CHECK(match.team_display_totals(1)->with_handicap == 25 && *match.blind_score(8) == 50);
    CHECK(!match.counts_for_average(8) && !match.counts_for_average(0));
    Match finished = *Match::start(1);
    CHECK(finished.apply(Event::join(0, "Al", with_frames(Rules::TenPin, 1), 0)));
    CHECK(finished.apply(Event::correct_marks(0, 1, "9-")) && finished.counts_for_average(0));
    CHECK(match.apply(Event::next_game()) && match.amend(8, 1, 1, 30, 0));
    CHECK(match.team_recap(1, 1)->with_handicap == 30);
    return nullptr;
}

static failure test_frames_that_change_hands() {
    Match match = *Match::start(2);
    CHECK(match.apply(Event::join(0, "Al", Rules::TenPin, 19)));
    CHECK(match.apply(Event::join(8, "Bo", Rules::TenPin, 0)));
    for (uint32_t frame = 1; frame <= 8; frame++)
        CHECK(match.apply(Event::correct_marks(8, frame, "9-")));
    CHECK(match.exchange_frames(0, 8, 2, 8).code() == TALLY_ERR_LEAVES_A_GAP);
    CHECK(match.exchange_frames(0, 8, 1, 8) && match.totals(0)->scratch == 72);
    CHECK(match.substitute_at(0, 7, "Cy", 22) && match.bowler(0)->name == "Cy"sv);
    CHECK(match.substitute_at(0, 6, "Di", 0).code() == TALLY_ERR_BEFORE_SUBSTITUTE);
    CHECK(match.totals(0)->handicap == 11 + 8 && *match.handicap(0) == 22 && !match.handicap(1));
    CHECK(match.first_lane() == 0 && match.apply(Event::next_game()) && match.first_lane() == 1);
    CHECK(match.apply(Event::next_game()).code() == TALLY_ERR_GAME_NOT_BEGUN);
    CHECK(match.amend(0, 1, 1, 100, 40).code() == TALLY_ERR_WRONG_TEAM);
    CHECK(match.amend_team(0, 1, 100, 40) && match.recap(0, 1)->scratch == 72);
    CHECK(match.team_recap(0, 1)->scratch == 100 && match.team_recap(0, 1)->handicap == 40);
    return nullptr;
}

// These are several functions because an unoptimised build keeps each temporary alphabet on the
// stack until its function returns, and Emscripten's stack has 64 KiB.
using letters::Alphabet;

static failure test_words_in_cpp() {
    CHECK(letters::transform({{1, "AE"}, {10, "Z"}})->points[25] == 10);
    CHECK(*Alphabet::from_groups({{5, "\"CH\""}})->format() == "ch: 5\n"sv);
    CHECK(Alphabet::parse("1: A\n2: A").error().line == 2 && !Alphabet().score("a"));

    const Alphabet spanish = *Alphabet::for_language("es");
    CHECK(*spanish.score("Chocho") == 12 && spanish.get("Ñ")->points == 8);
    CHECK(spanish.play("ocho", "O CH ?")->score == 6 && spanish.tiles()->size() == 28);
    int32_t points = 0;
    for (const letters::Tile &tile : *spanish.split("ocho")) points += tile.points;
    CHECK(points == 7 && spanish.split<2>("ocho").code() == TALLY_ERR_BUFFER_TOO_SMALL);
    return nullptr;
}

static failure test_tiles_in_cpp() {
    const Alphabet spanish = *Alphabet::for_language("es");
    const letters::Tile c = *spanish.get("c"), h = *spanish.get("h");
    CHECK(spanish.lay("ch", "C H").code() == TALLY_ERR_NOT_IN_HAND);
    CHECK((*spanish.lay_tiles({c, h}, {h, c}))[0].hand_index == 1 && *spanish.face(c) == "C"sv);
    CHECK(spanish.bag()->size() == 100 && *spanish.count_of(c) == 4 && *spanish.blank_count() == 2);
    CHECK(Alphabet::parse(*spanish.format_whole())->blank_choices()->size() == 28);
    CHECK(Alphabet::languages()[0].code == "ca"sv);
    return nullptr;
}

static failure test_a_saved_alphabet() {
    const Alphabet spanish = *Alphabet::for_language("es");
    const Alphabet::Saved saved = *spanish.save();
    const auto before = spanish.format_whole(), after = Alphabet::load(saved)->format_whole();
    CHECK(*after == std::string_view(*before));
    CHECK(!Alphabet::load({saved.data(), saved.size() - 1}) && !Alphabet().save());
    return nullptr;
}

static failure test_numbers_in_cpp() {
    const Alphabet spanish = *Alphabet::for_language("es");
    const auto word = *spanish.encode("Ocho"), hand = *spanish.encode("O CH ?");
    CHECK(word.size() == 3 && word[1] == hand[1] && hand[2] == TALLY_ALPHABET_ENCODED_BLANK);
    CHECK(spanish.decode_tile(word[1])->letters == "ch"sv && !spanish.decode_tile(28));
    CHECK(spanish.play_encoded(word, hand)->score == 6);
    CHECK(spanish.play_encoded(word, {word[0], word[2]})->lacks.letters == "ch"sv);
    CHECK(spanish.encode<2>("ocho").code() == TALLY_ERR_BUFFER_TOO_SMALL);
    CHECK(spanish.encode("oc!").error().index == 2 && !spanish.play_encoded({28}, hand));
    return nullptr;
}

using letters::Lexicon;

static failure test_a_lexicon() {
    const Alphabet english = *Alphabet::for_language("en");
    const Lexicon lexicon = *Lexicon::open(english, LEXICON_BYTES);
    CHECK(lexicon.contains(*english.encode("Cats")) && !lexicon.contains(*english.encode("ca")));
    CHECK(!lexicon.contains(*english.encode("c?t")) && !lexicon.contains({26}));

    const auto hand = *english.encode("T ? C H");
    const letters::BestPlay best = *lexicon.best_play(hand);
    CHECK(best.score == 5 && best.word.size() == 3 && best.word[0] == hand[3]);
    CHECK(lexicon.contains(best.word) && english.play_encoded(best.word, hand)->score == 5);
    const letters::BestPlay none = *lexicon.best_play(*english.encode("Q Z"));
    CHECK(none.word.size() == 0 && none.score == 0);
    const uint8_t too_many[TALLY_LEXICON_MAX_TILES + 1] = {};
    CHECK(lexicon.best_play(too_many).code() == TALLY_ERR_TOO_LONG);

    int32_t found = 0;
    CHECK(tally_lexicon_contains(lexicon.c(), best.word.data(), 3, &found) == TALLY_OK && found);
    return nullptr;
}

static failure test_a_refused_lexicon() {
    const Alphabet german = *Alphabet::for_language("de");
    CHECK(Lexicon::open(german, LEXICON_BYTES).code() == TALLY_ERR_OTHER_TILES);
    CHECK(Lexicon::open(german, {LEXICON_BYTES, 20}).code() == TALLY_ERR_DAMAGED_SAVE);
    CHECK(Lexicon().best_play({0, 19}).code() == TALLY_ERR_UNINITIALIZED);
    return nullptr;
}

static failure test_stealth_in_cpp() {
    CHECK(stealth::can_fast_attack(false) && !stealth::can_spy(false, false, false));
    CHECK(stealth::can_signal_prisoner(false, true) &&
          stealth::can_free_prisoner(true, false, false, true));
    CHECK(stealth::actions(true, true, false, false) == TALLY_ACTION_SPY);
    return nullptr;
}

// Cargo renames main, and calls it from Rust.
#ifdef main
extern "C" int main();
#endif

int main() {
    for (auto test :
         {test_scores, test_a_game, test_formats_in_cpp, test_a_lane, test_a_copy_of_a_lanes_game,
          test_an_event_keeps_its_text, test_text_of_any_kind, test_a_match, test_repairs_in_cpp,
          test_frames_that_change_hands, test_words_in_cpp, test_tiles_in_cpp,
          test_a_saved_alphabet, test_numbers_in_cpp, test_a_lexicon, test_a_refused_lexicon,
          test_stealth_in_cpp})
        if (failure message = test()) return puts(message), 1;
    return 0;
}
