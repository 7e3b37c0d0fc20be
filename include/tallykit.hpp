// tallykit for C++17: value types over tallykit.h, which documents each call in full.
// Nothing here allocates or throws. MIT OR Apache-2.0.
#ifndef TALLY_HPP
#define TALLY_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "tallykit.hpp needs C++17. Older C++ can use tallykit.h."
#endif

#include "tallykit.h"

// Engines define these names as macros, and some standard libraries fail to compile with them.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <cassert>
#include <cstdlib>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#pragma pop_macro("max")
#pragma pop_macro("min")

// A misuse, such as reading a failed Result, stops the program in every build. That prints nothing,
// so firmware links no printf. For a message first, define TALLY_ASSERT as assert, or as your
// engine's own check, before including this header.
#ifndef TALLY_ASSERT
#define TALLY_ASSERT(condition) void()
#endif

// Marks a parameter or an object that the returned value points into. Clang then warns if the value
// outlives it.
#if __has_cpp_attribute(clang::lifetimebound)
#define TALLY_BORROWED [[clang::lifetimebound]]
#else
#define TALLY_BORROWED
#endif

namespace tallykit {

namespace detail {

struct Call;

/// Stops the program unless `is_valid_use`, whatever TALLY_ASSERT does.
inline void require(bool is_valid_use) {
    TALLY_ASSERT(is_valid_use);
#if defined(__GNUC__) || defined(__clang__)
    if (!is_valid_use) __builtin_trap();
#else
    if (!is_valid_use) std::abort();
#endif
}

/// A parameter for UTF-8 text: whatever converts to std::string_view, or C++20's u8 strings.
class Text : public std::string_view {
    template <class S> static constexpr bool is_text = std::is_convertible_v<S, std::string_view>;
    template <class S>
    static constexpr bool owns_it = !std::is_trivially_destructible_v<std::remove_reference_t<S>>;

public:
    using std::string_view::basic_string_view;
    template <class S, std::enable_if_t<is_text<S> && owns_it<S>, int> = 0>
    constexpr Text(S &&text TALLY_BORROWED) : std::string_view(viewed(std::forward<S>(text))) {}
    template <class S, std::enable_if_t<is_text<S> && !owns_it<S>, long> = 0>
    constexpr Text(S &&text) : std::string_view(viewed(std::forward<S>(text))) {}
#ifdef __cpp_lib_char8_t
    Text(const char8_t *text) : Text(std::u8string_view(text)) {}
    Text(std::u8string_view text)
        : std::string_view(reinterpret_cast<const char *>(text.data()), text.size()) {}
    template <class S, std::enable_if_t<std::is_convertible_v<S, std::u8string_view> && owns_it<S>,
                                        char> = 0>
    Text(S &&text TALLY_BORROWED) : Text(std::u8string_view(text)) {}
#endif

private:
    static constexpr std::string_view viewed(std::string_view text) { return text; }
};

} // namespace detail

/// Text that a call only reads. From C++20 on, it also takes u8 strings, and so is not the same
/// type as std::string_view. Use this name in the type of a pointer to a function that takes text.
#ifdef __cpp_lib_char8_t
using TextView = detail::Text;
#else
using TextView = std::string_view;
#endif

/// Whether a call succeeded, and if not, why and where it failed. A failed call changes nothing.
class [[nodiscard]] Outcome {
public:
    /// Whether the call succeeded.
    explicit operator bool() const { return code_ == TALLY_OK; }
    /// `TALLY_OK` or a `TALLY_ERR_` code.
    tally_status code() const { return code_; }
    /// An English sentence for the code.
    const char *message() const { return tally_status_message(code_); }
    /// Where the call failed, if its C function reports that. Otherwise every field is 0.
    const tally_error &error() const { return error_; }

protected:
    Outcome() {}

private:
    friend detail::Call;
    tally_status code_ = TALLY_OK;
    tally_error error_{};
};

/// An Outcome, with a value if it is a success.
///
///     if (auto score = game.score()) show(*score); else warn(score.message());
template <class T> class [[nodiscard]] Result : public Outcome {
public:
    /// The value. Test the result first: reading a failed one stops the program.
    T &operator*() & { return *operator->(); }
    const T &operator*() const & { return *operator->(); }
    T operator*() && { return *operator->(); }
    T *operator->() {
        detail::require(code() == TALLY_OK);
        return &value_;
    }
    const T *operator->() const {
        detail::require(code() == TALLY_OK);
        return &value_;
    }

private:
    friend detail::Call;
    Result() : value_() {}
    std::remove_const_t<T> value_;
};

/// An array to read, in place of C++20's std::span: a container, a braced list, or {data, size}.
/// It borrows the items, so it is for parameters only.
template <class T> class View {
public:
    // This is a template so that {0, 5} is two rolls, and never a null pointer and a size.
    template <class U> View(const U *data, size_t size) : data_(data), size_(size) {
        static_assert(sizeof(U) == sizeof(T), "copy these larger items to their base type first");
    }
    View(std::initializer_list<T> items) : View(items.begin(), items.size()) {}
    template <size_t N> View(const T (&items)[N]) : View(items, N) {}
    template <class Items, class = decltype(std::declval<const Items &>().data())>
    View(const Items &items) : View(items.data(), items.size()) {}

    const T *data() const { return data_; }
    size_t size() const { return size_; }

private:
    const T *data_;
    size_t size_;
};

/// Up to N items that a call returns by value, read like a std::array. Text also ends in NUL, and
/// converts to a string_view, which lasts only as long as the Buffer does.
template <class T, size_t N> class Buffer {
public:
    const T *data() const TALLY_BORROWED { return items_; }
    size_t size() const { return size_; }
    const T *begin() const TALLY_BORROWED { return items_; }
    const T *end() const TALLY_BORROWED { return items_ + size_; }
    /// An index past the end stops the program. That of a text's closing NUL is not past it.
    const T &operator[](size_t index) const TALLY_BORROWED {
        detail::require(index < size_ + std::is_same_v<T, char>);
        return items_[index];
    }
    template <class U = T, class = std::enable_if_t<std::is_same_v<U, char>>>
    operator std::string_view() const TALLY_BORROWED {
        return {items_, size_};
    }

private:
    friend detail::Call;
    T items_[N]{};
    size_t size_ = 0;
};

namespace detail {

/// Whether a container's items end with it, as a span's do not. The last is for std::array.
template <class C, class = void>
inline constexpr bool owns_its_items = !std::is_trivially_destructible_v<C> || std::is_array_v<C>;
template <class T, size_t N> inline constexpr bool owns_its_items<Buffer<T, N>> = true;
template <class C>
inline constexpr bool owns_its_items<C, std::void_t<decltype(std::tuple_size<C>::value)>> = true;

/// Calls C functions. Each helper passes on the given arguments, and adds the output parameters.
struct Call {
    /// Calls `function(arguments...)`, and adds `&error` if the function takes one.
    template <class F, class... A> static Outcome status(F function, A... arguments) {
        Outcome status;
        if constexpr (std::is_invocable_v<F, A..., tally_error *>)
            status.code_ = function(arguments..., &status.error_);
        else
            status.code_ = function(arguments...);
        return status;
    }

    /// Makes a Result. `fill` writes its value, and returns its Outcome.
    template <class T, class Fill> static Result<T> make(Fill fill) {
        Result<T> result;
        static_cast<Outcome &>(result) = fill(result.value_);
        return result;
    }

    /// Calls `function(arguments..., &value)`.
    template <class T, class F, class... A> static Result<T> value(F function, A... arguments) {
        return make<T>([&](T &value) { return status(function, arguments..., &value); });
    }

    /// Calls `function(arguments..., items, capacity, &size)` to fill a Buffer.
    template <class B, class F, class... A> static Result<B> buffer(F function, A... arguments) {
        return make<B>([&](B &out) {
            const size_t capacity = sizeof out.items_ / sizeof *out.items_;
            size_t size = 0;
            const Outcome filled = status(function, arguments..., out.items_, capacity, &size);
            if (filled) out.size_ = size; // After a failure it is the size that is needed.
            return filled;
        });
    }

    /// Calls `function(state, &value)`, for a query that fails only if the state is invalid.
    template <class T, class F, class State> static T answer(F function, const State *state) {
        return *value<T>(function, state);
    }
};

} // namespace detail

namespace bowling {

/// A way to score a game.
enum class Rules : uint32_t {
    TenPin = TALLY_RULES_TEN_PIN,
    CurrentFrame = TALLY_RULES_CURRENT_FRAME,
    NoTap9 = TALLY_RULES_NO_TAP_9,
    NoTap8 = TALLY_RULES_NO_TAP_8,
    NoTap7 = TALLY_RULES_NO_TAP_7,
    Candlepin = TALLY_RULES_CANDLEPIN,
    Duckpin = TALLY_RULES_DUCKPIN,
    FivePin = TALLY_RULES_FIVE_PIN,
};

/// A rule set for a game of 1 to 10 frames. The call that is given the rules checks `count`.
constexpr Rules with_frames(Rules rules, int32_t count) {
    const uint32_t others = static_cast<uint32_t>(rules) & ~TALLY_RULES_FRAMES(0);
    return static_cast<Rules>(others | TALLY_RULES_FRAMES(count));
}

/// A rule set with a strike given in just these frames, counted from 1, such as {3, 6, 9}.
constexpr Rules with_free_strikes(Rules rules, std::initializer_list<int32_t> frames) {
    uint32_t mask = 0;
    for (int32_t frame : frames)
        mask |= frame >= 1 && frame <= TALLY_FRAMES ? 1u << (frame - 1) : ~0u;
    const uint32_t others = static_cast<uint32_t>(rules) & (TALLY_RULES_FREE_STRIKES(1) - 1);
    return static_cast<Rules>(others | TALLY_RULES_FREE_STRIKES(mask));
}

/// How many frames a game has.
inline Result<uint32_t> frames(Rules rules) {
    return detail::Call::value<uint32_t>(tally_bowling_frames, static_cast<uint32_t>(rules));
}

/// How many boxes for balls a scoresheet has in `frame`, counted from 1.
inline Result<uint32_t> boxes(Rules rules, uint32_t frame) {
    return detail::Call::value<uint32_t>(tally_bowling_boxes, static_cast<uint32_t>(rules), frame);
}

/// What the pinsetter does before the next ball.
enum class Pinsetter : uint32_t {
    FreshRack = TALLY_PINSETTER_FRESH_RACK,
    KeepPins = TALLY_PINSETTER_KEEP_PINS,
    Respot = TALLY_PINSETTER_RESPOT,
};

/// One ball, as a sensor or a keypad reports it.
struct Ball : tally_ball {
    /// A miss.
    constexpr Ball() : Ball(TALLY_BALL_COUNT, 0) {}
    /// This many pins fell.
    static constexpr Ball count(int32_t pins) { return {TALLY_BALL_COUNT, pins}; }
    /// The pins in this mask still stand.
    static constexpr Ball standing(uint32_t mask) {
        return {TALLY_BALL_STANDING, static_cast<int32_t>(mask)};
    }
    /// A foul.
    static constexpr Ball foul() { return {TALLY_BALL_FOUL, 0}; }
    /// This many pins fell to a first ball, and left a split of unknown pins.
    static constexpr Ball split(int32_t pins) { return {TALLY_BALL_SPLIT, pins}; }
    /// A foul that left the pins in this mask. In five-pin, the pins that fell still score.
    static constexpr Ball foul_standing(uint32_t mask) {
        return {TALLY_BALL_FOUL_STANDING, static_cast<int32_t>(mask)};
    }
    /// Like foul_standing(), with the pins given as in count().
    static constexpr Ball foul_count(int32_t pins) { return {TALLY_BALL_FOUL_COUNT, pins}; }
    /// Like foul_standing(), with the pins given as in split().
    static constexpr Ball foul_split(int32_t pins) { return {TALLY_BALL_FOUL_SPLIT, pins}; }

private:
    constexpr Ball(uint32_t which, int32_t number) : tally_ball{which, number} {}
};
static_assert(sizeof(Ball) == sizeof(tally_ball), "C reads an array of these");

// These are the plain structs of tallykit.h.
using Bowler = tally_bowler;
using Frame = tally_frame;
using FrameBall = tally_frame_ball;
using LastBall = tally_last_ball;
using NextBall = tally_next_ball;
using Scoresheet = tally_scoresheet;
using Statistics = tally_statistics;
using Totals = tally_totals;

/// Scores a whole game of ten-pin from its pin counts.
inline Result<int32_t> score(View<int32_t> rolls) {
    return detail::Call::value<int32_t>(tally_bowling_score, rolls.data(), rolls.size());
}

/// Whether the pins in the mask, left by a first ball, are a split. Bit 0 is pin 1.
[[nodiscard]] inline bool is_split(uint32_t standing) {
    return tally_bowling_is_split(standing) != 0;
}

/// A handicap of `percent` percent of `basis - average`. It is rounded down, and is from 0 to
/// `cap`.
inline Result<int32_t> handicap(int32_t basis, int32_t average, int32_t percent,
                                int32_t cap = TALLY_NO_CAP) {
    return detail::Call::value<int32_t>(tally_bowling_handicap, basis, average, percent, cap);
}

/// One bowler's game.
///
///     Game game(Rules::Duckpin);
///     if (auto rolled = game.roll(7); !rolled) warn(rolled.message());
class Game {
    using Call = detail::Call;

public:
    /// A score line.
    using Line = Buffer<char, TALLY_GAME_MAX_FORMAT_SIZE>;
    /// A game's balls.
    using Balls = Buffer<Ball, TALLY_GAME_MAX_BALLS>;
    /// A frame's balls.
    using FrameBalls = Buffer<FrameBall, TALLY_FRAME_MAX_BALLS>;
    /// A saved game.
    using Saved = Buffer<uint8_t, TALLY_GAME_MAX_SAVE_LENGTH>;

    /// A game of ten-pin.
    Game() : Game(Rules::TenPin) {}
    /// A game under rules that are known to be valid: any others stop the program. For rules from
    /// a file or a player, start() returns the error.
    explicit Game(Rules rules) {
        detail::require(tally_game_init(&c_, static_cast<uint32_t>(rules)) == TALLY_OK);
    }
    /// A game with no ball bowled, or what is wrong with the rules.
    static Result<Game> start(Rules rules) {
        return Call::make<Game>([&](Game &game) {
            return Call::status(tally_game_init, &game.c_, static_cast<uint32_t>(rules));
        });
    }
    /// Reads a score line, which may stop mid-game.
    static Result<Game> parse(Rules rules, TextView line) {
        return Call::make<Game>([&](Game &game) {
            return Call::status(tally_game_parse, &game.c_, static_cast<uint32_t>(rules),
                                line.data(), line.size());
        });
    }
    /// Loads what save() gave.
    static Result<Game> load(View<uint8_t> bytes) {
        return Call::make<Game>([&](Game &game) {
            return Call::status(tally_game_load, &game.c_, bytes.data(), bytes.size());
        });
    }

    /// Bowls a ball that knocks down `pins` pins.
    Outcome roll(int32_t pins) { return Call::status(tally_game_roll, &c_, pins); }
    /// Bowls a ball that leaves the pins in the mask.
    Outcome roll_standing(uint32_t standing) {
        return Call::status(tally_game_roll_standing, &c_, standing);
    }
    /// Bowls a foul.
    Outcome foul() { return Call::status(tally_game_foul, &c_); }
    /// Bowls a ball of any kind.
    Outcome bowl(Ball ball) { return Call::status(tally_game_bowl, &c_, ball); }
    /// Takes back the last ball.
    Outcome undo() { return Call::status(tally_game_undo, &c_); }
    /// Replaces the balls of `frame`, counted from 1.
    Outcome correct(uint32_t frame, View<Ball> balls) {
        return Call::status(tally_game_correct, &c_, frame, balls.data(), balls.size());
    }
    /// Replaces the balls of `frame` from marks, such as "9/".
    Outcome correct_marks(uint32_t frame, TextView marks) {
        return Call::status(tally_game_correct_marks, &c_, frame, marks.data(), marks.size());
    }

    /// The final score. It fails while balls are due.
    Result<int32_t> score() const { return Call::value<int32_t>(tally_game_score, &c_); }
    /// The points earned so far.
    [[nodiscard]] int32_t total() const { return Call::answer<int32_t>(tally_game_total, &c_); }
    /// What five-pin's fouls have taken from the total.
    [[nodiscard]] int32_t penalty() const { return Call::answer<int32_t>(tally_game_penalty, &c_); }
    /// The best finish still possible.
    [[nodiscard]] int32_t max_score() const {
        return Call::answer<int32_t>(tally_game_max_score, &c_);
    }
    /// The rules that the game is played under.
    [[nodiscard]] Rules rules() const {
        return static_cast<Rules>(Call::answer<uint32_t>(tally_game_rules, &c_));
    }
    /// The ten frames as a display shows them now.
    [[nodiscard]] Scoresheet scoresheet() const {
        return Call::answer<Scoresheet>(tally_game_scoresheet, &c_);
    }
    /// The balls of `frame`, counted from 1. A frame that has not begun has none.
    [[nodiscard]] FrameBalls frame_balls(uint32_t frame) const {
        return *Call::buffer<FrameBalls>(tally_game_frame_balls, &c_, frame);
    }
    /// The ball that is due, or nothing once the game is over.
    [[nodiscard]] std::optional<NextBall> next_ball() const {
        const auto next = Call::value<NextBall>(tally_game_next_ball, &c_);
        return next && next->frame ? std::optional(*next) : std::nullopt;
    }
    /// What the last ball did, or nothing before the first.
    [[nodiscard]] std::optional<LastBall> last_ball() const {
        const auto last = Call::answer<LastBall>(tally_game_last_ball, &c_);
        return last.frame ? std::optional(last) : std::nullopt;
    }
    /// What the pinsetter does now.
    [[nodiscard]] Pinsetter pinsetter() const {
        return static_cast<Pinsetter>(Call::answer<uint32_t>(tally_game_pinsetter, &c_));
    }
    /// The game's counts so far.
    [[nodiscard]] Statistics statistics() const {
        return Call::answer<Statistics>(tally_game_statistics, &c_);
    }
    /// The balls so far, as they were reported.
    [[nodiscard]] Balls balls() const { return *Call::buffer<Balls>(tally_game_balls, &c_); }
    /// The score line, such as "X 72 (8)/ F9".
    [[nodiscard]] Line format() const { return *Call::buffer<Line>(tally_game_format, &c_); }
    /// Saves it as bytes that are the same on every target.
    [[nodiscard]] Saved save() const { return *Call::buffer<Saved>(tally_game_save, &c_); }

    /// The game, for C functions.
    tally_game *c() { return &c_; }
    const tally_game *c() const { return &c_; }

private:
    tally_game c_{};
};

/// Up to eight bowlers who take turns frame by frame, each in a seat numbered from 0.
///
///     Lane lane;
///     if (lane.join(0, Rules::TenPin, 0) && lane.roll_standing(mask)) draw(*lane.game(0));
class Lane {
    using Call = detail::Call;

public:
    /// A saved lane.
    using Saved = Buffer<uint8_t, TALLY_LANE_MAX_SAVE_LENGTH>;

    /// A lane with every seat empty.
    Lane() { tally_lane_init(&c_); }
    /// Loads what save() gave.
    static Result<Lane> load(View<uint8_t> bytes) {
        return Call::make<Lane>([&](Lane &lane) {
            return Call::status(tally_lane_load, &lane.c_, bytes.data(), bytes.size());
        });
    }

    /// Puts a bowler in an empty seat.
    Outcome join(int32_t seat, Rules rules, int32_t handicap) {
        return Call::status(tally_lane_join, &c_, seat, static_cast<uint32_t>(rules), handicap);
    }
    /// Empties a seat. No other seat moves.
    Outcome leave(int32_t seat) { return Call::status(tally_lane_leave, &c_, seat); }
    /// Changes a bowler's handicap.
    Outcome set_handicap(int32_t seat, int32_t handicap) {
        return Call::status(tally_lane_set_handicap, &c_, seat, handicap);
    }

    /// Game::roll for the bowler whose turn it is.
    Outcome roll(int32_t pins) { return Call::status(tally_lane_roll, &c_, pins); }
    /// Game::roll_standing for the bowler whose turn it is.
    Outcome roll_standing(uint32_t standing) {
        return Call::status(tally_lane_roll_standing, &c_, standing);
    }
    /// Game::foul for the bowler whose turn it is.
    Outcome foul() { return Call::status(tally_lane_foul, &c_); }
    /// Game::bowl for the bowler whose turn it is.
    Outcome bowl(Ball ball) { return Call::status(tally_lane_bowl, &c_, ball); }
    /// Takes back the lane's last ball, whoever bowled it.
    Outcome undo() { return Call::status(tally_lane_undo, &c_); }
    /// Game::correct for the bowler in `seat`.
    Outcome correct(int32_t seat, uint32_t frame, View<Ball> balls) {
        return Call::status(tally_lane_correct, &c_, seat, frame, balls.data(), balls.size());
    }
    /// Game::correct_marks for the bowler in `seat`.
    Outcome correct_marks(int32_t seat, uint32_t frame, TextView marks) {
        return Call::status(tally_lane_correct_marks, &c_, seat, frame, marks.data(), marks.size());
    }

    /// The seat that bowls next, or nothing if nobody has a ball to bowl.
    [[nodiscard]] std::optional<int32_t> turn() const {
        const auto seat = Call::answer<int32_t>(tally_lane_turn, &c_);
        return seat != TALLY_NO_SEAT ? std::optional(seat) : std::nullopt;
    }
    /// What the pinsetter does now.
    [[nodiscard]] Pinsetter pinsetter() const {
        return static_cast<Pinsetter>(Call::answer<uint32_t>(tally_lane_pinsetter, &c_));
    }
    /// A copy of the game of the bowler in `seat`, to read. To change it, call the lane.
    Result<const Game> game(int32_t seat) const {
        return Call::make<const Game>(
            [&](Game &game) { return Call::status(tally_lane_game, &c_, seat, game.c()); });
    }
    /// The points so far of the bowler in `seat`.
    Result<Totals> totals(int32_t seat) const {
        return Call::value<Totals>(tally_lane_totals, &c_, seat);
    }
    /// The points so far of all the lane's bowlers together.
    [[nodiscard]] Totals team_totals() const {
        return Call::answer<Totals>(tally_lane_team_totals, &c_);
    }
    /// Saves it as bytes that are the same on every target.
    [[nodiscard]] Saved save() const { return *Call::buffer<Saved>(tally_lane_save, &c_); }

    /// The lane, for C functions.
    tally_lane *c() { return &c_; }
    const tally_lane *c() const { return &c_; }

private:
    tally_lane c_;
};

/// A change to a Match. tallykit.h says what each does. It keeps its own copy of its text.
struct Event : tally_event {
    /// A saved event.
    using Saved = Buffer<uint8_t, TALLY_EVENT_MAX_SAVE_LENGTH>;

    /// An event of no kind, which every match refuses.
    Event() : tally_event{} {}
    Event(const Event &other) : tally_event(other) { keep_text(); }
    Event &operator=(const Event &other) {
        tally_event::operator=(other);
        keep_text();
        return *this;
    }

    /// Puts a bowler in an empty seat.
    static Event join(int32_t at_seat, TextView name, Rules rule_set, int32_t handicap) {
        Event event(TALLY_EVENT_JOIN, at_seat);
        event.set_text(name);
        event.rules = static_cast<uint32_t>(rule_set);
        event.value = handicap;
        return event;
    }
    /// Empties a seat.
    static Event leave(int32_t at_seat) { return Event(TALLY_EVENT_LEAVE, at_seat); }
    /// Changes a bowler's name.
    static Event set_name(int32_t at_seat, TextView name) {
        Event event(TALLY_EVENT_NAME, at_seat);
        event.set_text(name);
        return event;
    }
    /// Changes a bowler's handicap.
    static Event set_handicap(int32_t at_seat, int32_t handicap) {
        Event event(TALLY_EVENT_HANDICAP, at_seat);
        event.value = handicap;
        return event;
    }
    /// Changes a bowler's rules, until their first ball of a game.
    static Event set_rules(int32_t at_seat, Rules rule_set) {
        Event event(TALLY_EVENT_RULES, at_seat);
        event.rules = static_cast<uint32_t>(rule_set);
        return event;
    }
    /// A ball by whoever is up on a lane.
    static Event bowl(uint32_t on_lane, Ball thrown) {
        Event event(TALLY_EVENT_BALL);
        event.lane = on_lane;
        event.ball = thrown;
        return event;
    }
    /// Takes back a lane's last ball.
    static Event undo(uint32_t on_lane) {
        Event event(TALLY_EVENT_UNDO);
        event.lane = on_lane;
        return event;
    }
    /// Passes over a bowler.
    static Event skip(int32_t at_seat) { return Event(TALLY_EVENT_SKIP, at_seat); }
    /// Ends a skip. If the seat is not skipped, this makes a blind seat or a pacer active, so check
    /// the Bowler's `skipped` first.
    static Event resume(int32_t at_seat) { return Event(TALLY_EVENT_RESUME, at_seat); }
    /// Lets a seat bowl its next frame first.
    static Event give_turn(int32_t at_seat) { return Event(TALLY_EVENT_GIVE_TURN, at_seat); }
    /// Scores the frames that a seat does not bowl with a share of `score`.
    static Event blind(int32_t at_seat, int32_t score) {
        Event event(TALLY_EVENT_BLIND, at_seat);
        event.value = score;
        return event;
    }
    /// Lets a seat take turns, and count in no team total, until it is resumed.
    static Event pacer(int32_t at_seat) { return Event(TALLY_EVENT_PACER, at_seat); }
    /// Replaces a frame from marks such as "9/". It can also enter the seat's next frame, or a
    /// frame that was scored blind.
    static Event correct_marks(int32_t at_seat, uint32_t in_frame, TextView marks) {
        Event event(TALLY_EVENT_CORRECT_MARKS, at_seat);
        event.frame = in_frame;
        event.set_text(marks);
        return event;
    }
    /// Removes the seat's latest frame.
    static Event remove_frame(int32_t at_seat, uint32_t in_frame) {
        Event event(TALLY_EVENT_REMOVE_FRAME, at_seat);
        event.frame = in_frame;
        return event;
    }
    /// Says whether a pin was standing after one ball.
    static Event change_pin(int32_t at_seat, uint32_t in_frame, uint32_t nth_ball,
                            uint32_t pin_number, bool standing) {
        Event event(TALLY_EVENT_CHANGE_PIN, at_seat);
        event.frame = in_frame;
        event.ball_number = nth_ball;
        event.pin = pin_number;
        event.value = standing;
        return event;
    }
    /// Ends the game as it stands, and starts the next.
    static Event next_game() { return Event(TALLY_EVENT_NEXT_GAME); }

    /// Loads what save() gave.
    static Result<Event> load(View<uint8_t> bytes) {
        return detail::Call::make<Event>([&](Event &event) {
            const Outcome loaded =
                detail::Call::status(tally_event_load, &event, bytes.data(), bytes.size());
            event.keep_text();
            return loaded;
        });
    }
    /// Saves it as bytes that are the same on every target. To keep a follower in step, use
    /// Match::update().
    Result<Saved> save() const { return detail::Call::buffer<Saved>(tally_event_save, this); }

private:
    explicit Event(uint32_t which, int32_t who = 0) : tally_event{} {
        kind = which;
        seat = who;
    }
    void set_text(std::string_view given) {
        text = given.data();
        length = given.size();
        keep_text();
    }
    /// Copies the bytes that `text` points to, and points it to the copy.
    void keep_text() {
        if (!text) return;
        if (length > sizeof kept_) length = sizeof kept_;
        for (size_t index = 0; index < length; index++) kept_[index] = text[index];
        text = kept_;
    }

    /// One byte more than an event may have, so that longer text is still refused.
    char kept_[TALLY_MATCH_MAX_NAME_LENGTH + 1]{};
};

/// Up to 16 bowlers in two teams, on one lane or a pair, over a series of games.
///
///     auto match = Match::start(2);
///     if (auto done = match->apply(Event::skip(3)); !done) warn(done.message());
class Match {
    using Call = detail::Call;

public:
    /// A saved match.
    using Saved = Buffer<uint8_t, TALLY_MATCH_MAX_SAVE_LENGTH>;
    /// Pass this as the game's number to recap() or team_recap() for the total of all games.
    static constexpr uint32_t series = TALLY_MATCH_SERIES;

    /// A match on one lane, with every seat empty.
    Match() { tally_match_init(&c_, 1); }
    /// A match on 1 or 2 lanes, with every seat empty.
    static Result<Match> start(uint32_t lanes) {
        return Call::make<Match>(
            [&](Match &match) { return Call::status(tally_match_init, &match.c_, lanes); });
    }
    /// Loads what save() gave.
    static Result<Match> load(View<uint8_t> bytes) {
        return Call::make<Match>([&](Match &match) {
            return Call::status(tally_match_load, &match.c_, bytes.data(), bytes.size());
        });
    }

    /// Makes one change. Then ask each lane's pinsetter() what to do.
    Outcome apply(const Event &event) { return Call::status(tally_match_apply, &c_, &event); }

    // Repairs. After each one, ask each lane's pinsetter() what to do, as after an event.

    /// Starts a blind seat at `frame`, from 1, or at the frame that its team is bowling.
    Outcome arrive(int32_t seat, uint32_t frame = TALLY_MATCH_ARRIVE_NOW) {
        return Call::status(tally_match_arrive, &c_, seat, frame);
    }
    /// Changes the score that the blind frames of `seat` share in this game.
    Outcome set_blind_score(int32_t seat, int32_t score) {
        return Call::status(tally_match_set_blind_score, &c_, seat, score);
    }
    /// Exchanges everything in two seats, including their earlier games.
    Outcome swap(int32_t seat, int32_t other) {
        return Call::status(tally_match_swap, &c_, seat, other);
    }
    /// Exchanges frames `first` to `last` of this game, from 1, with their pins.
    Outcome exchange_frames(int32_t seat, int32_t other, uint32_t first, uint32_t last) {
        return Call::status(tally_match_exchange_frames, &c_, seat, other, first, last);
    }
    /// Gives `seat` to another bowler. It keeps its role, its frames and its series.
    Outcome substitute(int32_t seat, TextView name, int32_t handicap) {
        return Call::status(tally_match_substitute, &c_, seat, name.data(), name.size(), handicap);
    }
    /// Like substitute(), but the frames from `frame` on are the substitute's.
    Outcome substitute_at(int32_t seat, uint32_t frame, TextView name, int32_t handicap) {
        return Call::status(tally_match_substitute_at, &c_, seat, frame, name.data(), name.size(),
                            handicap);
    }
    /// Moves the match to 1 or 2 lanes. Team 0 bowls frame 1 of this game on `first_lane`.
    Outcome set_lanes(uint32_t count, uint32_t first_lane) {
        return Call::status(tally_match_set_lanes, &c_, count, first_lane);
    }
    /// Sets the points of `seat` in an earlier game. The points of `team` change by the same
    /// amount, unless it is TALLY_NO_TEAM.
    Outcome amend(int32_t seat, uint32_t game, int32_t team, int32_t scratch, int32_t handicap) {
        return Call::status(tally_match_amend, &c_, seat, game, team, scratch, handicap);
    }
    /// Sets the points of `team` in an earlier game, and changes no seat.
    Outcome amend_team(int32_t team, uint32_t game, int32_t scratch, int32_t handicap) {
        return Call::status(tally_match_amend_team, &c_, team, game, scratch, handicap);
    }

    /// How many lanes it is bowled on.
    [[nodiscard]] uint32_t lanes() const { return progress().lanes; }
    /// The lane on which team 0 bowls frame 1 of this game, as set_lanes() takes it.
    [[nodiscard]] uint32_t first_lane() const {
        return Call::answer<uint32_t>(tally_match_first_lane, &c_);
    }
    /// The number of this game, from 1.
    [[nodiscard]] uint32_t game_number() const { return progress().game_number; }
    /// Whether there are bowlers, and none has a ball left to bowl.
    [[nodiscard]] bool is_game_over() const { return progress().is_game_over != 0; }
    /// The seat that is up on `lane`. If there is none, it fails with TALLY_ERR_NOBODY_UP.
    Result<int32_t> turn(uint32_t lane) const {
        const auto seat = Call::value<int32_t>(tally_match_turn, &c_, lane);
        return seat && *seat == TALLY_NO_SEAT ? nobody_up<int32_t>() : seat;
    }
    /// The ball that is due on `lane`. It fails as turn() does.
    Result<NextBall> next_ball(uint32_t lane) const {
        const auto next = Call::value<NextBall>(tally_match_next_ball, &c_, lane);
        return next && next->frame == 0 ? nobody_up<NextBall>() : next;
    }
    /// What the pinsetter of `lane` must do because of the latest event or repair.
    Result<Pinsetter> pinsetter(uint32_t lane) const {
        return Call::make<Pinsetter>([&](Pinsetter &action) {
            const auto number = Call::value<uint32_t>(tally_match_pinsetter, &c_, lane);
            if (number) action = static_cast<Pinsetter>(*number);
            return Outcome(number);
        });
    }
    /// Who is in `seat`.
    Result<Bowler> bowler(int32_t seat) const {
        return Call::value<Bowler>(tally_match_bowler, &c_, seat);
    }
    /// A copy of this game of the bowler in `seat`, to read. To change it, apply an event.
    Result<const Game> game(int32_t seat) const {
        return Call::make<const Game>(
            [&](Game &game) { return Call::status(tally_match_game, &c_, seat, game.c()); });
    }
    /// The points so far in this game of the bowler in `seat`.
    Result<Totals> totals(int32_t seat) const {
        return Call::value<Totals>(tally_match_totals, &c_, seat);
    }
    /// The points so far in this game of `team`, 0 or 1.
    Result<Totals> team_totals(uint32_t team) const {
        return Call::value<Totals>(tally_match_team_totals, &c_, team);
    }
    /// A team's points as an overhead display shows them: without blind frames that play has not
    /// reached.
    Result<Totals> team_display_totals(uint32_t team) const {
        return Call::value<Totals>(tally_match_team_display_totals, &c_, team);
    }
    /// The own handicap of the present bowler in `seat`. The one in totals() may be shared.
    Result<int32_t> handicap(int32_t seat) const {
        return Call::value<int32_t>(tally_match_handicap, &c_, seat);
    }
    /// The score that the blind frames of `seat` share.
    Result<int32_t> blind_score(int32_t seat) const {
        return Call::value<int32_t>(tally_match_blind_score, &c_, seat);
    }
    /// Whether this game of `seat` counts for an average. It is false for an empty seat.
    [[nodiscard]] bool counts_for_average(int32_t seat) const {
        const auto counts = Call::value<int32_t>(tally_match_counts_for_average, &c_, seat);
        return counts && *counts != 0;
    }
    /// A bowler's points in this game or one of the eight before, from 1, or in the `series`.
    Result<Totals> recap(int32_t seat, uint32_t game) const {
        return Call::value<Totals>(tally_match_recap, &c_, seat, game);
    }
    /// Like recap(), for a team.
    Result<Totals> team_recap(uint32_t team, uint32_t game) const {
        return Call::value<Totals>(tally_match_team_recap, &c_, team, game);
    }
    /// Saves it as bytes that are the same on every target.
    [[nodiscard]] Saved save() const { return *Call::buffer<Saved>(tally_match_save, &c_); }
    /// What a follower needs to hold this match: nothing, one event or the whole match. `mark` is 0
    /// at first, or to send the whole match. The call sets it to this match's mark.
    [[nodiscard]] Saved update(uint32_t &mark) const {
        return *Call::buffer<Saved>(tally_match_update, &c_, &mark);
    }
    /// Takes what update() gave. After a failure, have the leader send the whole match.
    Outcome follow(View<uint8_t> bytes) {
        return Call::status(tally_match_follow, &c_, bytes.data(), bytes.size());
    }

    /// The match, for C functions such as tally_store_save.
    tally_match *c() { return &c_; }
    const tally_match *c() const { return &c_; }

private:
    template <class T> static Result<T> nobody_up() {
        return Call::value<T>([](T *) -> tally_status { return TALLY_ERR_NOBODY_UP; });
    }
    tally_progress progress() const {
        return Call::answer<tally_progress>(tally_match_progress, &c_);
    }

    tally_match c_;
};

} // namespace bowling

namespace letters {

// These are the plain structs of tallykit.h.
using LaidTile = tally_laid_tile;
using Language = tally_language;
using LetterTable = tally_letter_table;
using Play = tally_play;
using Tile = tally_tile;

/// A score, and the letters that have it: "DG" for a table, "D G CH" for an alphabet.
/// It borrows its text.
struct Group : tally_letter_group {
    constexpr Group(int32_t score, detail::Text text TALLY_BORROWED)
        : tally_letter_group{score, text.data(), text.size()} {}
};
static_assert(sizeof(Group) == sizeof(tally_letter_group), "C reads an array of these");

/// Turns groups of the letters A to Z into a table indexed by `letter - 'a'`.
inline Result<LetterTable> transform(View<Group> groups) {
    return detail::Call::value<LetterTable>(tally_letters_transform, groups.data(), groups.size());
}

/// A language's tiles and their points.
///
///     if (auto spanish = Alphabet::for_language("es")) show(spanish->score("Chocho"));
class Alphabet {
    using Call = detail::Call;

public:
    /// All of an alphabet's tiles.
    using Tiles = Buffer<Tile, TALLY_ALPHABET_MAX_TILES>;
    /// The text that format() writes, with a line for each tile.
    using Text = Buffer<char, TALLY_ALPHABET_MAX_FORMAT_SIZE>;
    /// All of an alphabet, as text.
    using WholeText = Buffer<char, TALLY_ALPHABET_MAX_WHOLE_SIZE>;
    /// What is printed on a tile.
    using Face = Buffer<char, sizeof(Tile::letters)>;
    /// The built-in languages, with room for those of later releases.
    using Languages = Buffer<Language, 256>;
    /// A saved alphabet.
    using Saved = Buffer<uint8_t, TALLY_ALPHABET_MAX_SAVE_LENGTH>;

    /// Uninitialised, until an alphabet is assigned to it.
    Alphabet() = default;
    /// A built-in alphabet, such as "no" or "nb-NO".
    static Result<Alphabet> for_language(TextView code) { return make(tally_alphabet_init, code); }
    /// The built-in languages, in the order of their codes.
    static Languages languages() { return *Call::buffer<Languages>(tally_alphabet_languages); }
    /// Reads groups, entries, or rows under a header.
    static Result<Alphabet> parse(TextView text) { return make(tally_alphabet_parse, text); }
    /// Makes an alphabet from groups.
    static Result<Alphabet> from_groups(View<Group> groups) {
        return make(tally_alphabet_from_groups, groups);
    }
    /// Loads what save() gave.
    static Result<Alphabet> load(View<uint8_t> bytes) { return make(tally_alphabet_load, bytes); }

    /// The points of a word's tiles together.
    Result<int32_t> score(TextView word) const {
        return Call::value<int32_t>(tally_alphabet_score, &c_, word.data(), word.size());
    }
    /// The tiles of a word. With more than N, it fails with TALLY_ERR_BUFFER_TOO_SMALL.
    template <size_t N = 64> Result<Buffer<Tile, N>> split(TextView word) const {
        return Call::buffer<Buffer<Tile, N>>(tally_alphabet_split, &c_, word.data(), word.size());
    }
    /// Plays a word from a hand, such as "A CH ?". Success means only that both could be read:
    /// see the Play's `spelled`.
    Result<Play> play(TextView word, TextView hand) const {
        return Call::value<Play>(tally_alphabet_play, &c_, word.data(), word.size(), hand.data(),
                                 hand.size());
    }
    /// The move that play() scores, tile by tile. It fails as split() does with more than N tiles.
    template <size_t N = 64> Result<Buffer<LaidTile, N>> lay(TextView word, TextView hand) const {
        return Call::buffer<Buffer<LaidTile, N>>(tally_alphabet_lay, &c_, word.data(), word.size(),
                                                 hand.data(), hand.size());
    }
    /// Like lay(), for a word that is already split into tiles, such as Hungarian Z and S.
    template <size_t N = 64>
    Result<Buffer<LaidTile, N>> lay_tiles(View<Tile> word, View<Tile> hand) const {
        return Call::buffer<Buffer<LaidTile, N>>(tally_alphabet_lay_tiles, &c_, word.data(),
                                                 word.size(), hand.data(), hand.size());
    }
    /// The tile numbers of a word or a hand, in which a blank is TALLY_ALPHABET_ENCODED_BLANK.
    /// Every spelling of a word has the same numbers. It fails as split() does with more than N
    /// tiles.
    template <size_t N = 64> Result<Buffer<uint8_t, N>> encode(TextView text) const {
        return Call::buffer<Buffer<uint8_t, N>>(tally_alphabet_encode, &c_, text.data(),
                                                text.size());
    }
    /// The tile that has this number.
    Result<Tile> decode_tile(uint8_t number) const {
        return Call::value<Tile>(tally_alphabet_decode_tile, &c_, number);
    }
    /// Like play(), for a word and a hand that encode() gave. It reads no text, so it suits
    /// trying one hand against a whole word list.
    Result<Play> play_encoded(View<uint8_t> word, View<uint8_t> hand) const {
        return Call::value<Play>(tally_alphabet_play_encoded, &c_, word.data(), word.size(),
                                 hand.data(), hand.size());
    }
    /// A full bag, ready to shuffle. It fails as split() does with more than N tiles.
    template <size_t N = 256> Result<Buffer<Tile, N>> bag() const {
        return Call::buffer<Buffer<Tile, N>>(tally_alphabet_bag, &c_);
    }
    /// What to print on a tile, in upper case.
    Result<Face> face(const Tile &tile) const {
        return Call::buffer<Face>(tally_alphabet_face, &c_, &tile);
    }
    /// How many of a tile the bag holds, or TALLY_NO_COUNT.
    Result<int32_t> count_of(const Tile &tile) const {
        return Call::value<int32_t>(tally_alphabet_count_of, &c_, &tile);
    }
    /// How many blanks the bag holds, or TALLY_NO_COUNT.
    Result<int32_t> blank_count() const {
        return Call::value<int32_t>(tally_alphabet_blank_count, &c_);
    }
    /// All that a blank may stand for: the tiles, and any letters whose count is 0.
    Result<Tiles> blank_choices() const {
        return Call::buffer<Tiles>(tally_alphabet_blank_choices, &c_);
    }
    /// The one tile that `letters` spell.
    Result<Tile> get(TextView letters) const {
        return Call::value<Tile>(tally_alphabet_get, &c_, letters.data(), letters.size());
    }
    /// Every tile, in the order of its letters' code points.
    Result<Tiles> tiles() const { return Call::buffer<Tiles>(tally_alphabet_tiles, &c_); }
    /// A line such as "ch: 5" for each tile.
    Result<Text> format() const { return Call::buffer<Text>(tally_alphabet_format, &c_); }
    /// Text with the counts, blanks and spellings too, which parse reads back equal.
    Result<WholeText> format_whole() const {
        return Call::buffer<WholeText>(tally_alphabet_format_whole, &c_);
    }
    /// The alphabet as versioned bytes with a checksum. Equal alphabets give the same bytes.
    Result<Saved> save() const { return Call::buffer<Saved>(tally_alphabet_save, &c_); }

    /// The alphabet, for C functions.
    tally_alphabet *c() { return &c_; }
    const tally_alphabet *c() const { return &c_; }

private:
    template <class F, class Source> static Result<Alphabet> make(F function, Source source) {
        return Call::make<Alphabet>([&](Alphabet &made) {
            return Call::status(function, &made.c_, source.data(), source.size());
        });
    }

    tally_alphabet c_{};
};

/// The word that scores most from a hand.
struct BestPlay {
    /// Its tile numbers. It is empty if the hand spells no word.
    Buffer<uint8_t, TALLY_LEXICON_MAX_TILES> word;
    int32_t score = 0;
};

/// The words that may be played, in bytes that `tallykit lexicon` built. It borrows those bytes.
/// Words and hands are tile numbers, as Alphabet::encode() gives them.
class Lexicon {
    using Call = detail::Call;

public:
    /// Uninitialised, until a lexicon is assigned to it.
    Lexicon() = default;
    /// Checks `bytes`, which must stay as they are for as long as the lexicon is used.
    static Result<Lexicon> open(const Alphabet &alphabet, View<uint8_t> bytes) {
        return Call::make<Lexicon>([&](Lexicon &lexicon) {
            return Call::status(tally_lexicon_open, &lexicon.c_, alphabet.c(), bytes.data(),
                                bytes.size());
        });
    }
    /// A temporary container or a braced list would be gone before the lexicon is used.
    template <class Bytes, class = std::enable_if_t<detail::owns_its_items<Bytes>>>
    static Result<Lexicon> open(const Alphabet &, const Bytes &&) = delete;
    static Result<Lexicon> open(const Alphabet &, std::initializer_list<uint8_t>) = delete;

    /// Whether `word` is one of its words, which have no blanks. Asking a lexicon that is not open
    /// stops the program.
    [[nodiscard]] bool contains(View<uint8_t> word) const {
        const auto found =
            Call::value<int32_t>(tally_lexicon_contains, &c_, word.data(), word.size());
        return found.code() != TALLY_ERR_UNKNOWN_LETTER && *found != 0;
    }
    /// The best play from a hand of up to 32 tiles. Of equal plays, it is the first in the order of
    /// tile numbers.
    Result<BestPlay> best_play(View<uint8_t> hand) const {
        return Call::make<BestPlay>([&](BestPlay &best) {
            const auto search = [&](uint8_t *word, size_t capacity, size_t *count) {
                return tally_lexicon_best_play(&c_, hand.data(), hand.size(), word, capacity, count,
                                               &best.score);
            };
            const auto word = Call::buffer<decltype(best.word)>(search);
            if (word) best.word = *word;
            return Outcome(word);
        });
    }

    /// The lexicon, for C functions.
    const tally_lexicon *c() const { return &c_; }

private:
    tally_lexicon c_{};
};

} // namespace letters

namespace stealth {

/// A fast attack works while the knight sleeps.
[[nodiscard]] inline bool can_fast_attack(bool knight_awake) {
    return tally_stealth_can_fast_attack(knight_awake) != 0;
}

/// Spying is worth it while anyone is awake.
[[nodiscard]] inline bool can_spy(bool knight_awake, bool archer_awake, bool prisoner_awake) {
    return tally_stealth_can_spy(knight_awake, archer_awake, prisoner_awake) != 0;
}

/// A signal needs the prisoner awake to hear it, and the archer asleep.
[[nodiscard]] inline bool can_signal_prisoner(bool archer_awake, bool prisoner_awake) {
    return tally_stealth_can_signal_prisoner(archer_awake, prisoner_awake) != 0;
}

/// A rescue needs the archer asleep, and the dog or else the prisoner awake and the knight asleep.
[[nodiscard]] inline bool can_free_prisoner(bool knight_awake, bool archer_awake,
                                            bool prisoner_awake, bool dog_present) {
    return tally_stealth_can_free_prisoner(knight_awake, archer_awake, prisoner_awake,
                                           dog_present) != 0;
}

/// Every action that is possible now, as TALLY_ACTION_ bits.
[[nodiscard]] inline uint32_t actions(bool knight_awake, bool archer_awake, bool prisoner_awake,
                                      bool dog_present) {
    return tally_stealth_actions(knight_awake, archer_awake, prisoner_awake, dog_present);
}

} // namespace stealth
} // namespace tallykit

#undef TALLY_BORROWED

#endif
