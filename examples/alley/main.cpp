// A game of bowling. Box2D knocks the pins down, SDL2 draws, and tallykit does all the scoring.
//
// `alley` plays: up and down to move, left and right to aim, and space to bowl.
// `alley --demo SEED [SHOT.bmp]` bowls a seeded game with no display, and prints its score line.
#include <tallykit.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

#include "canvas.hpp"
#include "deck.hpp"

using std::to_string;
using tallykit::bowling::Game;

constexpr int width = 880, height = 500, scale = 20;
constexpr Uint32 night = 0x141A26, panel = 0x26324A, white = 0xF4F1E8, dim = 0x8794AD,
                 gold = 0xF2B94B, red = 0xD1453B;

struct Alley {
    Game game;
    Deck deck;
    float stance = 1.5f, angle = 0;

    Alley() { deck.set_pins(TALLY_PINS_ALL); }

    bool over() const { return !game.next_ball(); }

    void bowl() {
        if (!deck.ball && !over()) deck.release(stance, angle);
    }

    void tick() {
        if (!deck.ball || !deck.step()) return;
        // This is all the bowling that the program knows: report what stands, and set what is due.
        if (auto rolled = game.roll_standing(deck.standing()); !rolled) {
            std::fprintf(stderr, "alley: %s\n", rolled.message());
            std::exit(1);
        }
        deck.set_pins(over() ? 0 : game.next_ball()->standing);
    }

    void undo() {
        if (!deck.ball && game.undo()) deck.set_pins(game.next_ball()->standing);
    }
};

void draw_scoreboard(const Canvas &canvas, const Game &game) {
    const auto sheet = game.scoresheet();
    const auto next = game.next_ball();
    for (int i = 0; i < TALLY_FRAMES; i++) {
        const auto &frame = sheet.frames[i];
        const int x = 20 + 82 * i, across = i + 1 < TALLY_FRAMES ? 78 : 102;
        const bool current = next && int(next->frame) == i + 1;
        canvas.box(x, 16, across, 22, current ? gold : 0x34446B);
        canvas.text(x + 8, 22, 2, to_string(i + 1), current ? night : white);
        canvas.box(x, 38, across, 74, panel);
        for (int ball = 0; frame.marks[ball]; ball++) {
            if (frame.splits >> ball & 1) canvas.disc(x + 22 + 28 * ball, 57, 15, red);
            canvas.text(x + 16 + 28 * ball, 47, 4, {&frame.marks[ball], 1}, white);
        }
        if (frame.state == TALLY_FRAME_SCORED)
            canvas.text(x + 16, 82, 4, to_string(frame.total), gold);
    }
    const std::string best = "   BEST POSSIBLE " + to_string(game.max_score());
    canvas.text(20, 126, 3, "SCORE " + to_string(game.total()) + (next ? best : "   GAME OVER"),
                white);
}

void draw(const Canvas &canvas, const Alley &alley) {
    const auto disc = [&](b2Vec2 at, float radius, Uint32 rgb) {
        if (at.x < Deck::length)
            canvas.disc(20 + int(at.x * scale), 310 + int(at.y * scale), int(radius * scale), rgb);
    };
    canvas.box(0, 0, width, height, night);
    draw_scoreboard(canvas, alley.game);
    canvas.box(20, 160, 840, 300, 0x39404F);
    for (int board = 0; board < 13; board++)
        canvas.box(20, 206 + 16 * board, 840, 16, board % 2 ? 0xD2A166 : 0xC8955A);
    const uint32_t standing = alley.deck.standing();
    for (int i = 0; i < 10; i++) disc(Deck::spot(i), 0.2f, 0x8A6238);
    for (int i = 0; i < 10; i++) {
        if (!alley.deck.pins[i]) continue;
        disc(alley.deck.pins[i]->GetPosition(), Deck::pin_radius, white);
        disc(alley.deck.pins[i]->GetPosition(), 0.3f, standing >> i & 1 ? red : dim);
    }
    for (float x = 4; x < 20 && !alley.deck.ball; x += 2)
        disc({x, alley.stance + x * alley.angle}, 0.15f, night);
    disc(alley.deck.ball ? alley.deck.ball->GetPosition() : b2Vec2{1.1f, alley.stance},
         Deck::ball_radius, 0x2749A8);
    canvas.text(20, 474, 2,
                "UP/DOWN: MOVE    LEFT/RIGHT: AIM    SPACE: BOWL    U: UNDO    R: RESTART", dim);
}

int fail() { return std::fprintf(stderr, "alley: %s\n", SDL_GetError()), 1; }

int demo(unsigned seed, const char *screenshot) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    const Canvas canvas{SDL_CreateSoftwareRenderer(surface)};
    if (!canvas.renderer) return fail();
    Alley alley;
    std::mt19937 random(seed);
    while (!alley.over()) {
        int nearest = 0;
        while (!alley.deck.pins[nearest]) nearest++;
        const b2Vec2 target = Deck::spot(nearest);
        const float pocket = nearest == 0 ? 0.6f : 0, error = float(random() % 201) / 100 - 1;
        alley.angle = (target.y + pocket + error - alley.stance) / target.x;
        alley.bowl();
        for (int step = 0; alley.deck.ball; step++) {
            // The picture that is kept is of the tenth frame's first hit.
            const auto next = *alley.game.next_ball();
            if (step == 68 && next.ball == 1) draw(canvas, alley);
            alley.tick();
        }
    }
    SDL_RenderPresent(canvas.renderer);
    std::printf("%s = %d\n", alley.game.format().data(), int(*alley.game.score()));
    return screenshot && SDL_SaveBMP(surface, screenshot) != 0 ? fail() : 0;
}

int play() {
    SDL_Window *window;
    Canvas canvas;
    if (SDL_CreateWindowAndRenderer(width, height, 0, &window, &canvas.renderer) != 0)
        return fail();
    SDL_SetWindowTitle(window, "tallykit alley");
    for (Alley alley;; SDL_Delay(16)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return 0;
            switch (event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN) {
            case SDLK_ESCAPE: return 0;
            case SDLK_UP: alley.stance = std::max(alley.stance - 0.2f, -4.5f); break;
            case SDLK_DOWN: alley.stance = std::min(alley.stance + 0.2f, 4.5f); break;
            case SDLK_LEFT: alley.angle = std::max(alley.angle - 0.01f, -0.3f); break;
            case SDLK_RIGHT: alley.angle = std::min(alley.angle + 0.01f, 0.3f); break;
            case SDLK_SPACE: alley.bowl(); break;
            case SDLK_u: alley.undo(); break;
            case SDLK_r: alley.game = Game(), alley.deck.set_pins(TALLY_PINS_ALL); break;
            }
        }
        alley.tick();
        draw(canvas, alley);
        SDL_RenderPresent(canvas.renderer);
    }
}

int main(int argc, char **argv) {
    if (argc == 1) return play();
    unsigned seed;
    char extra;
    if ((argc == 3 || argc == 4) && argv[1] == std::string("--demo") &&
        std::sscanf(argv[2], "%u%c", &seed, &extra) == 1)
        return demo(seed, argv[3]);
    return std::fputs("usage: alley [--demo SEED [SHOT.bmp]]\n", stderr), 2;
}
