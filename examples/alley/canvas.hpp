// Boxes, discs and a small font, drawn with SDL2.
#pragma once

#include <SDL.h>

#include <cmath>
#include <string_view>

struct Canvas {
    SDL_Renderer *renderer;

    void box(int x, int y, int width, int height, Uint32 rgb) const {
        SDL_SetRenderDrawColor(renderer, Uint8(rgb >> 16), Uint8(rgb >> 8), Uint8(rgb), 255);
        const SDL_Rect rect{x, y, width, height};
        SDL_RenderFillRect(renderer, &rect);
    }

    void disc(int x, int y, int radius, Uint32 rgb) const {
        for (int row = -radius; row < radius; row++) {
            const int half =
                int(std::lround(std::sqrt(radius * radius - (row + 0.5) * (row + 0.5))));
            box(x - half, y + row, 2 * half, 1, rgb);
        }
    }

    // An X in three dots by five looks like an H, so it is drawn as two strokes.
    void cross(int x, int y, int dot, Uint32 rgb) const {
        const int stroke = (3 * dot + 3) / 4, rows = 5 * dot;
        for (int row = 0; row < rows; row++) {
            const int across = (3 * dot - stroke + 1) * row / rows;
            box(x + across, y + row, stroke, 1, rgb);
            box(x + 3 * dot - stroke - across, y + row, stroke, 1, rgb);
        }
    }

    // Each character is three dots by five, and takes four across with its gap.
    void text(int x, int y, int dot, std::string_view text, Uint32 rgb) const {
        constexpr std::string_view characters = "0123456789ABCDEFGHIKLMNOPRSTUVWY/-:";
        // One octal digit is one row of dots.
        constexpr int glyphs[] = {
            075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757,
            075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
            072227, 055655, 044447, 057755, 065555, 025552, 065644, 065655, 034216,
            072222, 055557, 055552, 055775, 055222, 011244, 000700, 002020,
        };
        for (char character : text) {
            if (character == 'X') cross(x, y, dot, rgb);
            const size_t index = characters.find(character);
            for (int bit = 0; index != characters.npos && bit < 15; bit++)
                if (glyphs[index] >> (14 - bit) & 1)
                    box(x + bit % 3 * dot, y + bit / 3 * dot, dot, dot, rgb);
            x += 4 * dot;
        }
    }
};
