// Lexiconia in a terminal: make words from a hand of 13 tiles, until the bag or your patience ends.
//
//     lexiconia LETTERS LEXICON SEED
//
// LETTERS is a file of letter values with counts, or the code of a built-in language. LEXICON is
// what `tallykit lexicon` built for those letters. "?" asks for a hint, and an empty line ends the
// game.
#include <charconv>
#include <fstream>
#include <iostream>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <tallykit.hpp>
#include <vector>

using tallykit::letters::Alphabet;
using tallykit::letters::LaidTile;
using tallykit::letters::Lexicon;
using tallykit::letters::Tile;

constexpr size_t HAND_SIZE = 13;
constexpr size_t MAX_BAG_SIZE = 4096;

static std::optional<std::string> read_file(const std::string &path) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    for (char block[4096]; file.read(block, sizeof block) || file.gcount() > 0;)
        bytes.append(block, static_cast<size_t>(file.gcount()));
    return file.eof() ? std::optional(bytes) : std::nullopt;
}

template <class Numbers>
static std::string faces_of(const Alphabet &alphabet, const Numbers &word) {
    std::string faces;
    for (const uint8_t number : word) faces.append(*alphabet.face(*alphabet.decode_tile(number)));
    return faces;
}

static int refuse(const std::string &why) {
    std::cerr << why << "\nUsage: lexiconia LETTERS LEXICON SEED\n"
              << "LETTERS is a file of letter values, or one of:";
    for (const auto &language : Alphabet::languages()) std::cerr << ' ' << language.code;
    std::cerr << '\n';
    return 2;
}

int main(int argc, char **argv) {
    if (argc != 4) return refuse("Give the letters, a lexicon and a seed.");
    const std::string letters = argv[1], words = argv[2];
    const auto table = read_file(letters);
    // A missing "en.txt" must not be taken for English in some encoding.
    if (!table && letters.find_first_of("./") != letters.npos)
        return refuse("Cannot read " + letters);
    const auto alphabet = table ? Alphabet::parse(*table) : Alphabet::for_language(letters);
    if (!alphabet) {
        const uint32_t line = alphabet.error().line;
        return refuse(letters + (line ? ", line " + std::to_string(line) : "") + ": " +
                      alphabet.message());
    }
    const auto tiles = alphabet->bag<MAX_BAG_SIZE>();
    if (!tiles) return refuse(letters + " gives no bag: " + tiles.message());

    const auto bytes = read_file(words); // The lexicon borrows these.
    if (!bytes) return refuse("Cannot read " + words);
    const auto lexicon =
        Lexicon::open(*alphabet, {reinterpret_cast<const uint8_t *>(bytes->data()), bytes->size()});
    if (!lexicon) return refuse(words + ": " + lexicon.message());

    uint32_t seed;
    const char *const seed_end = argv[3] + std::string_view(argv[3]).size();
    const auto parsed = std::from_chars(argv[3], seed_end, seed);
    if (parsed.ec != std::errc() || parsed.ptr != seed_end) return refuse("The seed is no number.");

    std::vector<Tile> bag(tiles->begin(), tiles->end()), hand;
    std::mt19937 random(seed); // Unlike std::shuffle, it deals the same everywhere.
    int32_t total = 0;
    for (;;) {
        while (hand.size() < HAND_SIZE && !bag.empty()) {
            std::swap(bag[random() % bag.size()], bag.back());
            hand.push_back(bag.back());
            bag.pop_back();
        }
        std::string shown, word;
        for (const Tile &tile : hand) shown.append(" ").append(*alphabet->face(tile));
        if (hand.empty()) break;
        std::cout << "Hand:" << shown << "\n> " << std::flush;
        if (!std::getline(std::cin, word) || word.empty()) break;
        if (word == "?") {
            const auto best = lexicon->best_play(*alphabet->encode(shown));
            if (!best) return refuse(words + ": " + best.message());
            if (best->word.size() == 0)
                std::cout << "This hand spells no word\n";
            else
                std::cout << "Try " << faces_of(*alphabet, best->word) << " for " << best->score
                          << '\n';
            continue;
        }

        const auto move = alphabet->lay(word, shown);
        if (!move) {
            std::cout << "At \"" << word.substr(move.error().index) << "\": " << move.message()
                      << '\n';
        } else if (const auto numbers = *alphabet->encode(word); !lexicon->contains(numbers)) {
            std::cout << faces_of(*alphabet, numbers) << " is not in the lexicon\n";
        } else {
            std::set<uint32_t, std::greater<>> used;
            for (const LaidTile &laid : *move) {
                std::cout << laid.face << (laid.is_blank ? " (blank) " : " ") << laid.score << ", ";
                total += laid.score;
                used.insert(laid.hand_index);
            }
            for (const uint32_t index : used) hand.erase(hand.begin() + index);
            std::cout << "total " << total << '\n';
        }
    }
    std::cout << "Final score: " << total << '\n';
}
