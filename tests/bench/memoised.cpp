// `memoised wythoff N` and `memoised chomp N`: the obvious C++, recursion memoised in an
// unordered_map, with positions packed into one word. Each prints the value of the largest
// position.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

using Key = std::uint64_t;

template <class Options>
int value(Key position, std::unordered_map<Key, int>& known, const Options& options) {
  if (const auto found = known.find(position); found != known.end()) return found->second;
  std::vector<int> values;
  options(position, [&](Key option) { values.push_back(value(option, known, options)); });
  std::vector<char> seen(values.size() + 1);
  for (const int v : values) seen[std::min(static_cast<std::size_t>(v), values.size())] = 1;
  seen.back() = 0;
  return known[position] = static_cast<int>(std::ranges::find(seen, 0) - seen.begin());
}

int wythoff(Key size) {
  std::unordered_map<Key, int> known;
  return value(size << 32 | size, known, [](Key position, auto visit) {
    const Key a = position >> 32;
    const Key b = position & 0xffffffff;
    for (Key k = 1; k <= a; ++k) visit((a - k) << 32 | b);
    for (Key k = 1; k <= b; ++k) visit(a << 32 | (b - k));
    for (Key k = 1; k <= std::min(a, b); ++k) visit((a - k) << 32 | (b - k));
  });
}

/// Four bits for the length of each row.
int chomp(Key size) {
  std::unordered_map<Key, int> known;
  Key start = 0;
  for (Key row = 0; row < size; ++row) start |= size << 4 * row;
  return value(start, known, [size](Key position, auto visit) {
    for (Key row = 0; row < size; ++row) {
      for (Key k = row == 0 ? 1 : 0; k < (position >> 4 * row & 15); ++k) {
        Key option = 0;
        for (Key i = 0; i < size; ++i)
          option |= std::min(position >> 4 * i & 15, i < row ? 15 : k) << 4 * i;
        visit(option);
      }
    }
  });
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: memoised wythoff|chomp SIZE");
  std::cout << (std::string(argv[1]) == "wythoff" ? wythoff : chomp)(std::stoul(argv[2])) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
