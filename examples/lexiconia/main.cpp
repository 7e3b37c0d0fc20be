// Lexiconia in a terminal: make words from a hand of 13 tiles, until the bag or your patience ends.
//
//     lexiconia LANGUAGE SEED [WORD_LIST]
//
// A word list is UTF-8, with a word on each line. With one, "?" asks for a hint.
// An empty line ends the game.
#include <charconv>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <string>
#include <tallykit.hpp>
#include <vector>

using tallykit::letters::Alphabet;
using tallykit::letters::LaidTile;
using tallykit::letters::Tile;

constexpr size_t HAND_SIZE = 13;

// A word or a hand as tile numbers. Every spelling of a word has the same.
using Numbers = std::vector<uint8_t>;

// `text` is a hand, or a word that a hand can play.
static Numbers numbers_of(const Alphabet &alphabet, const std::string &text) {
    const auto numbers = *alphabet.encode<HAND_SIZE>(text);
    return {numbers.begin(), numbers.end()};
}

static std::string faces_of(const Alphabet &alphabet, const Numbers &word) {
    std::string faces;
    for (const uint8_t number : word) faces.append(*alphabet.face(*alphabet.decode_tile(number)));
    return faces;
}

struct WordList {
    std::set<Numbers> words;
    std::map<std::string, size_t> left_out; // How many words, by the reason.
    std::string fault;                      // Why the list cannot be used, if it cannot.
};

// Keeps the words that some hand could play, as one of blanks alone can.
static WordList read_words(const Alphabet &alphabet, const std::string &path) {
    WordList list;
    const std::string blanks(HAND_SIZE, '?');
    std::ifstream file(path);
    std::string word;
    for (size_t line = 1; std::getline(file, word); line++) {
        word.erase(word.find_last_not_of(" \t\r") + 1);
        if (word.empty()) continue;
        const auto play = alphabet.play(word, blanks);
        if (play.code() == TALLY_ERR_NOT_UTF8) {
            list.fault = path + ", line " + std::to_string(line) + ": " + play.message();
            return list;
        }
        if (!play)
            list.left_out[play.message()]++;
        else if (!play->spelled)
            list.left_out["more tiles than a hand holds"]++;
        else
            list.words.insert(numbers_of(alphabet, word));
    }
    if (list.words.empty()) list.fault = path + " is missing, or has no word to play.";
    return list;
}

// Names the word that scores most from this hand.
static std::string hint(const Alphabet &alphabet, const WordList &list, const Numbers &hand) {
    if (list.words.empty()) return "A hint needs a word list";
    const Numbers *best = nullptr;
    int32_t best_score = -1;
    for (const Numbers &word : list.words) {
        const auto play = alphabet.play_encoded(word, hand);
        if (play && play->spelled && play->score > best_score) {
            best = &word;
            best_score = play->score;
        }
    }
    if (!best) return "This hand spells no word in the list";
    return "Try " + faces_of(alphabet, *best) + " for " + std::to_string(best_score);
}

static int refuse(const std::string &why) {
    std::cerr << why << "\nUsage: lexiconia LANGUAGE SEED [WORD_LIST]\nLanguages:";
    for (const auto &language : Alphabet::languages()) std::cerr << ' ' << language.code;
    std::cerr << '\n';
    return 2;
}

int main(int argc, char **argv) {
    if (argc < 3 || argc > 4) return refuse("Give a language and a seed.");
    const auto alphabet = Alphabet::for_language(argv[1]);
    if (!alphabet) return refuse(alphabet.message());
    uint32_t seed;
    const char *const seed_end = argv[2] + std::string_view(argv[2]).size();
    const auto parsed = std::from_chars(argv[2], seed_end, seed);
    if (parsed.ec != std::errc() || parsed.ptr != seed_end) return refuse("The seed is no number.");
    const WordList list = argc == 4 ? read_words(*alphabet, argv[3]) : WordList();
    if (!list.fault.empty()) return refuse(list.fault);
    for (const auto &[reason, count] : list.left_out)
        std::cerr << "Left out " << count << " of the list's words: " << reason << '\n';

    const auto tiles = alphabet->bag();
    if (!tiles) return refuse(tiles.message());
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
            std::cout << hint(*alphabet, list, numbers_of(*alphabet, shown)) << '\n';
            continue;
        }

        const auto move = alphabet->lay(word, shown);
        if (!move) {
            std::cout << "At \"" << word.substr(move.error().index) << "\": " << move.message()
                      << '\n';
        } else if (!list.words.empty() && !list.words.count(numbers_of(*alphabet, word))) {
            std::cout << faces_of(*alphabet, numbers_of(*alphabet, word))
                      << " is not in the word list\n";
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
