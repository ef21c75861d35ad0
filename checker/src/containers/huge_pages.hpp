// std::malloc, with a request for huge pages. Large arrays are read at random, and huge pages spare
// the misses of the TLB. Only the program nimcert-check allocates this way; the library does not.
#pragma once

#include <cstddef>

namespace nimcert::checker {

/// A block for std::free. Throws std::bad_alloc if there is none.
void* allocate_on_huge_pages(std::size_t size);

}  // namespace nimcert::checker
