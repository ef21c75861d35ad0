// The table as a file. It has a line of text, and then words of 64 bits, the lowest byte first:
//
//   the hashes of its owner and of its game; the nodes so far;
//   for each part, the length of its key, its facts, and the key;
//   0; and a hash of all these words.
#pragma once

#include <iosfwd>
#include <string>

#include "search/table.hpp"

namespace nimcert::search {

struct Label {
  std::string owner;
  std::string game;
};

void write_checkpoint(std::ostream& out, const Table& table, const Label& label,
                      std::uint64_t nodes);

/// Adds the parts to the table, and returns the nodes; or 0 for another game of the same owner. It
/// throws InputError, and then the table must not be used.
std::uint64_t read_checkpoint(std::istream& in, const std::string& source, Table& table,
                              const Label& label);

}  // namespace nimcert::search
